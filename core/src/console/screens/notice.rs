//! Notices of things that went wrong.

use core::fmt::{self, Display};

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
        let mut show = |title: &str, cause: &dyn Display, outcome: &str| {
            page::warning(canvas, &title, &"");
            let gap = if canvas.layout.is_cramped() { " " } else { "\n\n" };
            let text = format_args!("{cause}{gap}{outcome}");
            page::message(canvas, room, canvas.palette.text, &text);
        };
        match *self {
            Self::Fault(fault) => {
                show("Sorry, it restarted", &Cause(fault), "Your last save has been kept.");
            }
            Self::BadSave(error) => {
                let cause = match error {
                    SaveError::Damaged => "The save is damaged.",
                    SaveError::Newer { .. } => "The save is from a newer release.",
                };
                show("Save not loaded", &cause, "It has been set aside, and this is a fresh start.")
            }
            Self::SetAside => show(
                "Save set aside",
                &"Starting failed twice, so this start is without your save.",
                "It is whole, and the Device menu can restore it.",
            ),
            Self::SaveFailed => show(
                "Could not save",
                &"Your latest progress could not be stored.",
                "You can play on. Saving is tried again whenever you pause.",
            ),
        }
    }
}

struct Cause(Fault);

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Fault::Panic => "The program met an error of its own (a panic).",
            Fault::Watchdog => "The program stopped responding, and the watchdog reset it.",
            Fault::StackOverflow => "The program ran out of stack.",
            Fault::Processor => "The processor met a fault.",
            Fault::PanicAt { file, line } => return write!(f, "A panic at {file}:{line}."),
            Fault::ProcessorAt(address) => return write!(f, "A hard fault at {address:#010x}."),
        })
    }
}
