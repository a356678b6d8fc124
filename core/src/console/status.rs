//! The summary that a script ends with.

use super::menu::Menu;
use super::pace::Pace;
use super::screen::Screen;
use super::{Console, Mode, Status};
use crate::Puzzle;

impl Console {
    /// A summary of what is on the screen. Over a game or a watch, menus report its figures.
    pub fn status(&self) -> Status {
        let shown = self.screens.iter().find_map(|screen| match screen {
            Screen::Game(puzzle, mode) => Some(self.progress(puzzle, mode)),
            Screen::Survey => self.survey_result(),
            _ => None,
        });
        let figures =
            shown.or_else(|| self.playing.map(|puzzle| self.progress(puzzle, Mode::Play)));
        let screen = name(self.screens.top());
        figures.map_or(Status { screen, score: 0, moves: 0, over: false }, |figures| Status {
            screen,
            ..figures
        })
    }

    pub(crate) fn progress(&self, puzzle: Puzzle, mode: Mode) -> Status {
        let (score, moves) = match (puzzle, mode) {
            (Puzzle::Shark, Mode::Play) => {
                (self.shark.history.score() as i32, self.shark.history.played() as u32)
            }
            (Puzzle::Shark, Mode::Watch) => (self.shark_watch.score as i32, self.shark_watch.turns),
            (Puzzle::Tetromino, Mode::Play) => {
                (self.tetromino.score() as i32, self.tetromino.submitted().into())
            }
            (Puzzle::Tetromino, Mode::Watch) => {
                let watch = &self.tetromino_watch;
                (watch.search.best().map_or(0, |best| best.sum()), watch.tried)
            }
        };
        let over = match (puzzle, mode) {
            (Puzzle::Shark, Mode::Play) => self.shark.is_over(),
            (Puzzle::Tetromino, Mode::Play) => self.tetromino.is_over(),
            (_, Mode::Watch) => self.pace(puzzle) == Pace::Finished,
        };
        Status { screen: name(Screen::Game(puzzle, mode)), score, moves, over }
    }

    fn survey_result(&self) -> Option<Status> {
        Some(Status {
            screen: name(Screen::Survey),
            score: self.survey()?.best?.sum(),
            moves: 0,
            over: true,
        })
    }
}

fn name(screen: Screen) -> &'static str {
    match screen {
        Screen::Menu(Menu::Replace(_) | Menu::ClearSaves, _) => "question",
        Screen::Menu(Menu::Notice(_), _) => "notice",
        Screen::Menu(..) => "menu",
        Screen::Game(Puzzle::Shark, Mode::Play) => "shark",
        Screen::Game(Puzzle::Shark, Mode::Watch) => "shark-watch",
        Screen::Game(Puzzle::Tetromino, Mode::Play) => "tetromino",
        Screen::Game(Puzzle::Tetromino, Mode::Watch) => "tetromino-watch",
        Screen::Survey => "heat-map",
        Screen::Transfer => "transfer",
        Screen::IdEntry(_) => "game-id",
        Screen::Scores(_) => "scores",
        Screen::Help(_) => "help",
        Screen::SelfTest(_) => "self-test",
        Screen::Loader => "loader",
    }
}
