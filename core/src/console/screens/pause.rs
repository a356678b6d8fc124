//! The menu of a game or a watch.

use super::menu::{Menu, Row, Rows};
use super::{Action, Route, Source};
use crate::Puzzle;
use crate::console::game::{Edit, Game, Mode, Origin, Playing, Session};
use crate::console::shell::Hardware;
use crate::console::ui::list::HeaderKind;
use crate::console::ui::{Area, Canvas, page};

pub(crate) struct Pause(pub Puzzle, pub Mode);

impl Menu for Pause {
    const HEADER: HeaderKind = HeaderKind::Title;

    fn rows(&self, session: &Session, _: Hardware) -> Rows {
        let &Self(puzzle, mode) = self;
        let new = Source::Named(Game::New(puzzle));
        let this = Source::Current(mode);
        let mut rows = Rows::from_array([Row::new("Resume", Action::Back)]);
        if mode == Mode::Play {
            rows.extend([match session.level() {
                Some(_) => Row::new("Levels", Action::Open(Route::Levels(puzzle))),
                None => Row::new("New game", Action::Play(new)),
            }]);
            let mut restart = Action::Play(this);
            if let Playing::Shark(game) = &session.playing {
                let can_redo = game.history.next_move().is_some();
                rows.extend([Row::new("Redo", Action::Edit(Edit::Redo)).when(can_redo)]);
                restart = Action::Edit(Edit::Rewind);
            }
            let watch = Action::Start(this, Mode::Watch);
            rows.extend([Row::new("Restart", restart), Row::new("Watch the solver", watch)]);
        } else {
            let again = if session.watch.is_of_target() { Source::Target } else { this };
            rows.extend([
                Row::new("Watch another", Action::Start(new, mode)),
                Row::new("Restart", Action::Start(again, mode)),
                if session.watches_own_game() {
                    Row::new("Back to my game", Action::Resume)
                } else {
                    Row::new("Play this one", Action::Play(this))
                },
            ]);
        }
        rows.extend([
            Row::new("How to play", Action::Open(Route::Help(puzzle))),
            Row::new("Main menu", Action::Home),
        ]);
        rows
    }

    fn draw_heading(&self, canvas: &mut Canvas, _: Area, session: &Session) {
        match session.origin(self.1) {
            Some(Origin::Id(id)) => {
                page::title(canvas, &self.0.title(), &format_args!("Game {id}"))
            }
            Some(Origin::Level(level)) => page::title(canvas, &self.0.title(), &level),
            Some(Origin::Loaded) | None => page::title(canvas, &self.0.title(), &"Loaded"),
        }
    }
}
