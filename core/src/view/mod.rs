//! Draws a console's state. The picture depends on that state alone, and changes none of it.

mod blocks;
mod board;
mod canvas;
mod chrome;
mod heat;
mod help;
mod icons;
mod mark;
mod menu;
mod numbers;
mod numerals;
mod pages;
mod rotation;
mod shark;
mod tetromino;
mod text;
mod theme;
mod transfer;

use canvas::Canvas;
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

use crate::Puzzle;
use crate::console::layout::SCREEN;
use crate::console::screen::Screen;
use crate::console::{Console, Mode};

impl Console {
    /// Draws every pixel of the display. Some are drawn more than once, so use a frame buffer.
    ///
    /// Areas arrive through `fill_solid`, the marks on blocks through `fill_contiguous`, and only
    /// the ink of text through `draw_iter`. Any of them may reach past the display's edges.
    ///
    /// # Errors
    ///
    /// The first that `target` gives.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(&self, target: &mut D) -> Result<(), D::Error> {
        let mut canvas = Canvas::new(target);
        canvas.fill(SCREEN, theme::BACKGROUND);
        canvas.legend(&self.legend());
        match self.screens.top() {
            Screen::Menu(menu, selected) => canvas.menu(self, menu, selected),
            Screen::Game(Puzzle::Shark, Mode::Play) => {
                canvas.shark_game(&self.shark, &self.records)
            }
            Screen::Game(Puzzle::Shark, Mode::Watch) => canvas.shark_watch(&self.shark_watch),
            Screen::Game(Puzzle::Tetromino, Mode::Play) => {
                canvas.tetromino_game(&self.tetromino, &self.records)
            }
            Screen::Game(Puzzle::Tetromino, Mode::Watch) => {
                canvas.tetromino_watch(&self.tetromino_watch)
            }
            Screen::Survey => {
                self.survey().into_iter().for_each(|survey| canvas.large_grid(survey))
            }
            Screen::Transfer => canvas.transfer(self),
            Screen::IdEntry(entry) => canvas.id_entry(entry),
            Screen::Scores(puzzle) => canvas.scores(&self.records, puzzle),
            Screen::Help(page) => canvas.help(page),
            Screen::SelfTest(test) => {
                canvas.self_test(test, self);
                canvas.frame(SCREEN, 1, theme::WHITE);
            }
            Screen::Loader => canvas.loader(),
        }
        canvas.finish()
    }
}
