//! Notices of things that went wrong.

use super::menu::{Menu, Row, Rows};
use super::screen::Action;
use crate::console::game::Session;
use crate::console::save::SaveError;
use crate::console::shell::Fault;
use crate::console::shell::Hardware;
use crate::console::ui::list::HeaderKind;
use crate::console::ui::{Area, Canvas, page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Fault(Fault),
    BadSave(SaveError),
    SetAside,
    SaveFailed,
}

impl Menu for Notice {
    const NAME: &'static str = "notice";
    const HEADER: HeaderKind = HeaderKind::Message;

    fn rows(&self, _: &Session, _: Hardware) -> Rows {
        Rows::from_array([Row::new("Carry on", Action::Back)])
    }

    fn draw_heading(&self, canvas: &mut Canvas, room: Area, _: &Session) {
        let (title, cause, outcome) = match *self {
            Self::Fault(fault) => {
                let cause = match fault {
                    Fault::Panic => "The program met an error of its own (a panic).",
                    Fault::Watchdog => "The program stopped responding, and the watchdog reset it.",
                    Fault::StackOverflow => "The program ran out of stack.",
                    Fault::Processor => "The processor met a fault.",
                };
                ("Sorry, it restarted", cause, "Your last save has been kept.")
            }
            Self::BadSave(error) => {
                let cause = match error {
                    SaveError::Damaged => "The save is damaged.",
                    SaveError::Newer { .. } => "The save is from a newer release.",
                };
                ("Save not loaded", cause, "It has been set aside, and this is a fresh start.")
            }
            Self::SetAside => (
                "Save set aside",
                "Starting failed twice, so this start is without your save.",
                "It is whole, and the Device menu can restore it.",
            ),
            Self::SaveFailed => (
                "Could not save",
                "Your latest progress could not be stored.",
                "You can play on. Saving is tried again whenever you pause.",
            ),
        };
        page::warning(canvas, &title, &"");
        let gap = if canvas.layout.is_cramped() { " " } else { "\n\n" };
        page::message(canvas, room, canvas.palette.text, &format_args!("{cause}{gap}{outcome}"));
    }
}
