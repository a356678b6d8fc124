//! Notices of things that went wrong.

use core::fmt::{self, Display};

use super::menu::{Menu, Row, Rows};
use super::{Action, Trigger};
use crate::console::game::Session;
use crate::console::save::SaveError;
use crate::console::shell::{Fault, Hardware};
use crate::console::ui::list::HeaderKind;
use crate::console::ui::{Area, Canvas, page};

#[derive(Clone, Copy, PartialEq, Eq)]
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
        let (title, outcome) = match self {
            Self::Fault(_) => ("Sorry, it restarted", "Your last save has been kept."),
            Self::BadSave(_) => {
                ("Save not loaded", "It has been set aside, and this is a fresh start.")
            }
            Self::SetAside => {
                ("Save set aside", "It is whole, and the Device menu can restore it.")
            }
            Self::SaveFailed => {
                ("Could not save", "You can play on. Saving is tried again whenever you pause.")
            }
        };
        let gap = if canvas.layout.is_cramped() { " " } else { "\n\n" };
        page::warning(canvas, &title, &"");
        page::message(canvas, room, &format_args!("{self}{gap}{outcome}"));
    }

    /// This one comes in the middle of play, and only once.
    fn is_guarded(&self, _: Trigger) -> bool {
        *self == Self::SaveFailed
    }
}

/// What went wrong.
impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fault(fault) => match fault {
                Fault::Panic => "The program met an error of its own (a panic).",
                Fault::Watchdog => "The program stopped responding, and the watchdog reset it.",
                Fault::StackOverflow => "The program ran out of stack.",
                Fault::PanicAt { file, line } => return write!(f, "A panic at {file}:{line}."),
                Fault::ProcessorAt(address) => {
                    return write!(f, "A hard fault at {address:#010x}.");
                }
            },
            Self::BadSave(SaveError::Damaged) => "The save is damaged.",
            Self::BadSave(SaveError::Newer { .. }) => "The save is from a newer release.",
            Self::SetAside => "Starting failed twice, so this start is without your save.",
            Self::SaveFailed => "Your latest progress could not be stored.",
        })
    }
}
