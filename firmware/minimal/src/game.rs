//! The game: keys in, pixels out. It knows no chip, so the tests run it on the desktop too.

use core::fmt::{Arguments, Write};

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, text::Text};
use heapless::String;
use sharkmino_core::Position;
use sharkmino_core::deals::GameId;
use sharkmino_core::graphics::{BoardView, GridView, Style};
use sharkmino_core::shark::{Board, Planner, Progress, Slot};
use sharkmino_core::tetromino::Grid;

const NUMBERS: [[i16; 6]; 4] =
    [[3, 14, 1, 5, 9, 2], [6, 5, 35, 8, -9, 7], [9, 32, 3, 8, 4, 6], [2, 6, 4, 33, 18, 3]];

const BUTTONS: [&str; 3] = ["Hint", "New game", "Tetromino"];
const HINT: usize = 0;
const NEW_GAME: usize = 1;

/// Each slot takes 3 KiB, and more of them give better hints.
pub type HintPlanner = Planner<[Slot; 2]>;

#[derive(Clone, Copy)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Select,
}

pub struct Game {
    pub number: u16,
    pub score: u32,
    board: Board,
    cursor: Position,
    /// Left or right of the board, the keys choose a button instead of a cell.
    pub button: Option<usize>,
    shows_tetromino: bool,
}

impl Game {
    /// The 6x6 board that the console gives for the same id, such as `S1-00001`.
    pub fn new(number: u16) -> Self {
        let mut id = String::<8>::new();
        write!(id, "S1-{number:05}").ok();
        let board = id.parse().ok().and_then(GameId::board).expect("the id names a board");
        let cursor = Position::default();
        Self { number, score: 0, board, cursor, button: None, shows_tetromino: false }
    }

    pub fn press(&mut self, key: Key, planner: &mut HintPlanner) {
        let last = self.board.side() - 1;
        let Position { row, column } = self.cursor;
        match (self.button, key) {
            _ if self.shows_tetromino => self.shows_tetromino = false,
            (None, Key::Up) => self.cursor.row = row.saturating_sub(1),
            (None, Key::Down) => self.cursor.row = last.min(row + 1),
            (None, Key::Left) if column > 0 => self.cursor.column -= 1,
            (None, Key::Right) if column < last => self.cursor.column += 1,
            (None, Key::Left | Key::Right) => self.button = Some(HINT),
            (None, Key::Select) => self.score += self.board.play(self.cursor).unwrap_or(0),
            (Some(button), Key::Up) => self.button = Some(button.saturating_sub(1)),
            (Some(button), Key::Down) => self.button = Some((button + 1).min(BUTTONS.len() - 1)),
            (Some(_), Key::Left | Key::Right) => self.button = None,
            (Some(HINT), Key::Select) => self.hint(planner),
            (Some(NEW_GAME), Key::Select) => *self = Self::new(self.number.wrapping_add(1)),
            (Some(_), Key::Select) => self.shows_tetromino = true,
        }
    }

    /// Moves the cursor to the first group of the planner's best game.
    fn hint(&mut self, planner: &mut HintPlanner) {
        planner.start(&self.board);
        while planner.think(100) == Progress::Thinking {
            // A larger program would read its keys or feed its watchdog here.
        }
        if let Some(first) = planner.best().moves().next() {
            self.cursor = first;
            self.button = None;
        }
    }

    pub fn draw<D: DrawTarget<Color = BinaryColor>>(
        &self,
        display: &mut D,
    ) -> Result<(), D::Error> {
        display.clear(BinaryColor::Off)?;
        if self.shows_tetromino {
            return draw_tetromino(display);
        }
        let cursor = self.button.is_none().then_some(self.cursor);
        let group = cursor.and_then(|cursor| self.board.group_at(cursor));
        BoardView::new(&self.board, Point::new(0, 2), 10, Style::MONOCHROME)
            .with_cursor(cursor)
            .with_highlight(group.as_ref())
            .draw(display)?;

        let state = if self.board.groups().next().is_some() { "" } else { "Game over" };
        let status = format_args!("S1-{:05}\nScore {}\n{state}", self.number, self.score);
        print(display, Point::new(68, 8), status)?;
        for (index, label) in BUTTONS.into_iter().enumerate() {
            let mark = if self.button == Some(index) { ">" } else { " " };
            print(display, Point::new(62, 41 + 10 * index as i32), format_args!("{mark}{label}"))?;
        }
        Ok(())
    }
}

fn draw_tetromino<D: DrawTarget<Color = BinaryColor>>(display: &mut D) -> Result<(), D::Error> {
    let Ok(grid) = &Grid::from_rows(&NUMBERS) else { return Ok(()) };
    let best = grid.best();
    GridView::new(grid, Point::new(1, 12), Size::new(21, 13), Style::MONOCHROME)
        .with_highlight(best)
        .draw(display)?;
    let sum = best.map_or(0, |piece| piece.sum());
    print(display, Point::new(2, 8), format_args!("Best piece: {sum}"))
}

fn print<D: DrawTarget<Color = BinaryColor>>(
    display: &mut D,
    at: Point,
    text: Arguments,
) -> Result<(), D::Error> {
    let mut line = String::<40>::new();
    // What does not fit in the buffer would not fit on the display.
    line.write_fmt(text).ok();
    Text::new(&line, at, MonoTextStyle::new(&FONT_6X10, BinaryColor::On)).draw(display).map(drop)
}
