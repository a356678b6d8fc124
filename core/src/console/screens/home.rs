//! The main menu.

use super::menu::{Menu, Row, Rows};
use super::{Action, Route};
use crate::Puzzle;
use crate::console::game::{Mode, Session};
use crate::console::shell::Hardware;
use crate::console::ui::list::{Detail, HeaderKind};
use crate::console::ui::{Area, Canvas, pictures};

pub(crate) struct Home;

impl Menu for Home {
    const HEADER: HeaderKind = HeaderKind::Logo;
    const CAN_GO_BACK: bool = false;

    fn rows(&self, session: &Session, _: Hardware) -> Rows {
        let open = |text, route| Row::new(text, Action::Open(route));
        let resume = |puzzle: Puzzle| {
            Row::new("Continue", Action::Resume).with(Detail::Note(puzzle.title()))
        };
        let puzzle = |puzzle: Puzzle| {
            open(puzzle.title(), Route::Puzzle(puzzle))
                .with(Detail::Stars(session.progress.levels.total(puzzle)))
        };
        let rows = [
            puzzle(Puzzle::Shark),
            puzzle(Puzzle::Tetromino),
            open("Enter a game id", Route::IdEntry),
            open("Best scores", Route::Scores),
            open("How to play", Route::Help(Puzzle::Shark)),
            open("Device", Route::Device),
        ];
        session.puzzle(Mode::Play).map(resume).into_iter().chain(rows).collect()
    }

    fn draw_heading(&self, canvas: &mut Canvas, _: Area, _: &Session) {
        pictures::logo(canvas);
    }
}
