//! Questions before something is lost. The harmless answer comes first, so that a key meant for
//! the screen beneath destroys nothing.

use super::menu::{Menu, Row, Rows};
use super::screen::{Action, Context, Source, Trigger};
use crate::console::game::{Mode, Session};
use crate::console::shell::{Hardware, Request};
use crate::console::ui::list::HeaderKind;
use crate::console::ui::{Area, Canvas, page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Whether this puzzle may replace the game in progress.
    Replace(Source),
    ClearSaves,
}

impl Menu for Question {
    const NAME: &'static str = "question";
    const HEADER: HeaderKind = HeaderKind::Message;

    fn rows(&self, _: &Session, _: Hardware) -> Rows {
        let (keep, lose, action) = match *self {
            Self::Replace(source) => {
                ("Keep my game", "Replace it", Action::Start(source, Mode::Play))
            }
            Self::ClearSaves => ("Keep them", "Clear them", Action::Ask(Request::ClearSaves)),
        };
        Rows::from_array([Row::new(keep, Action::Back), Row::new(lose, action)])
    }

    fn draw_heading(&self, canvas: &mut Canvas, room: Area, session: &Session) {
        let (ink, is_cramped) = (canvas.palette.text, canvas.layout.is_cramped());
        let Self::Replace(source) = *self else {
            page::warning(canvas, &"Clear all saves?", &"");
            let lost = if is_cramped {
                "Your game and scores"
            } else {
                "The game in progress, the settings and the best scores"
            };
            return page::message(
                canvas,
                room,
                ink,
                &format_args!("{lost} would be lost for good."),
            );
        };
        page::warning(canvas, &"Replace your game?", &"");
        let Some((puzzle, _, standing)) = session.summary(Mode::Play) else { return };
        let (title, score) = (puzzle.title(), standing.score);
        let cause = if source == Source::Loaded { "A puzzle has come over USB. " } else { "" };
        let short = format_args!("{cause}Your game would be lost.");
        let long = format_args!(
            "{cause}Your {title} game, with {score} points, is not finished and would be lost."
        );
        page::message(canvas, room, ink, if is_cramped { &short } else { &long });
    }

    fn ignores(&self, context: &Context) -> bool {
        let is_a_surprise = *self == Self::Replace(Source::Loaded) && context.guard.is_on();
        is_a_surprise || context.trigger == Trigger::Repeat
    }
}
