//! Questions before something is lost. The harmless answer comes first, so that a key meant for
//! the screen beneath destroys nothing.

use core::fmt;

use super::menu::{Menu, Row, Rows};
use super::{Action, Source, Trigger};
use crate::console::game::{Game, GameName, Mode, Origin, Session};
use crate::console::shell::{Hardware, Request};
use crate::console::ui::list::HeaderKind;
use crate::console::ui::{Area, Canvas, page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    /// Whether this puzzle may replace the game in progress.
    Replace(Source),
    /// Whether the game in an imported save may.
    Import(GameName),
    ClearSaves,
}

impl Menu for Question {
    const NAME: &'static str = "question";
    const HEADER: HeaderKind = HeaderKind::Message;

    fn rows(&self, session: &Session, _: Hardware) -> Rows {
        let restore = Action::Request(Request::RestoreSave);
        let (no, yes, action) = match *self {
            Self::Replace(source) => {
                ("Keep my game", "Replace it", Action::Start(source, Mode::Play))
            }
            Self::Import(_) if session.unfinished_game().is_none() => {
                ("Not now", "Play it", restore)
            }
            Self::Import(_) => ("Keep my game", "Replace it", restore),
            Self::ClearSaves => ("Keep them", "Clear them", Action::Request(Request::ClearSaves)),
        };
        Rows::from_array([Row::new(no, Action::Back), Row::new(yes, action)])
    }

    fn draw_heading(&self, canvas: &mut Canvas, room: Area, session: &Session) {
        let is_cramped = canvas.layout.is_cramped();
        let brief = |game| if is_cramped { GameName { moves: 0, ..game } } else { game };
        let mut ask = |title: &str, text: fmt::Arguments| {
            page::warning(canvas, &title, &"");
            page::message(canvas, room, &text);
        };
        let mut replace = |own: GameName, other: &dyn fmt::Display| {
            ask("Replace your game?", format_args!("Lose: {}\nPlay: {other}", brief(own)));
        };
        match (*self, session.unfinished_game()) {
            (Self::Replace(source), Some(own)) => replace(own, &Offered(source, session)),
            (Self::Replace(_), None) => {}
            (Self::Import(other), Some(own)) => replace(own, &brief(other)),
            (Self::Import(other), None) => {
                ask("Play on?", format_args!("That save has {} unfinished.", brief(other)))
            }
            (Self::ClearSaves, _) => ask(
                "Clear all saves?",
                format_args!("Your stars, best scores and game would be lost for good."),
            ),
        }
    }

    /// A double click could land on the second answer, and any key on a question that came over USB.
    fn is_guarded(&self, trigger: Trigger) -> bool {
        trigger != Trigger::Press || *self == Self::Replace(Source::Usb)
    }
}

/// Names the game that would replace the one in progress.
struct Offered<'a>(Source, &'a Session);

impl fmt::Display for Offered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, origin) = match self.0 {
            Source::Named(Game::New(puzzle)) => return write!(f, "a new {} game", puzzle.title()),
            Source::Named(Game::Id(id)) => (id.puzzle(), Origin::Id(id)),
            Source::Named(Game::Level(level)) => (level.puzzle(), Origin::Level(level)),
            Source::File => return f.write_str("the puzzle you opened"),
            Source::Usb => return f.write_str("a puzzle from USB"),
            Source::Current(Mode::Play) | Source::Target => return f.write_str("a fresh start"),
            Source::Current(mode) => match self.1.status(mode) {
                Some(watch) => (watch.puzzle, watch.origin),
                None => return Ok(()),
            },
        };
        GameName { puzzle, origin, moves: 0 }.fmt(f)
    }
}
