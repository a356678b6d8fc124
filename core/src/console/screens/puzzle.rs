//! The menu of one puzzle.

use super::menu::{Menu, Row, Rows};
use super::{Action, Route, Source};
use crate::Puzzle;
use crate::console::game::{Game, Mode, Session};
use crate::console::shell::Hardware;
use crate::console::ui::list::{Detail, HeaderKind};
use crate::console::ui::{Area, Canvas, page, pictures};

pub(crate) struct PuzzleMenu(pub Puzzle);

impl Menu for PuzzleMenu {
    const HEADER: HeaderKind = HeaderKind::Picture;

    fn rows(&self, session: &Session, _: Hardware) -> Rows {
        let new = Source::Named(Game::New(self.0));
        let size = session.settings.preset(self.0);
        let stars = session.progress.levels.total(self.0);
        Rows::from_array([
            Row::new("Levels", Action::Open(Route::Levels(self.0))).with(Detail::Stars(stars)),
            Row::new("Free game", Action::Play(new)),
            Row::new("Watch the solver", Action::Start(new, Mode::Watch)),
            Row::new("Size", Action::None).with(Detail::Size(size)),
            Row::new("How to play", Action::Open(Route::Help(self.0))),
        ])
    }

    fn draw_heading(&self, canvas: &mut Canvas, room: Area, session: &Session) {
        let size = session.settings.preset(self.0);
        match session.progress.records.best(size, false) {
            0 => page::title(canvas, &self.0.title(), &""),
            best => page::title(canvas, &self.0.title(), &format_args!("Best {best}")),
        }
        let colours = format_args!("{} colours", size.variety);
        let numbers = format_args!("Numbers 1 to {}", size.variety);
        let caption = if self.0 == Puzzle::Shark { colours } else { numbers };
        let Some(room) = page::captioned(canvas, room, &caption) else { return };
        match self.0 {
            Puzzle::Shark => pictures::blocks(canvas, room, size.variety),
            Puzzle::Tetromino => pictures::pieces(canvas, room),
        }
    }
}
