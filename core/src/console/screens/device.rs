//! The Device menu, and the page that stays on the display during a firmware update.

use super::menu::{Menu, Row, Rows};
use super::{Action, Context, Question, Route, Screen, View};
use crate::console::game::Session;
use crate::console::shell::{Hardware, Key, Request};
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::list::HeaderKind;
use crate::console::ui::{Area, Canvas, page};

pub(crate) struct Device;

impl Menu for Device {
    const HEADER: HeaderKind = HeaderKind::SpacedTitle;

    fn rows(&self, session: &Session, hardware: Hardware) -> Rows {
        let rows = [
            (true, "Test screen and keys", Action::Open(Route::SelfTest)),
            (hardware.loader.is_some(), "Update firmware", Action::Request(Request::Loader)),
            (true, "Clear saves", Action::Open(Route::Question(Question::ClearSaves))),
            (session.has_old_save, "Restore old save", Action::Request(Request::ImportSave)),
        ];
        rows.into_iter()
            .filter(|&(is_offered, ..)| is_offered)
            .map(|(_, text, action)| Row::new(text, action))
            .collect()
    }

    /// A loader may switch the display off, so the instructions must come before it.
    fn draw_note(&self, canvas: &mut Canvas, room: Area, selected: Action) {
        if let Action::Request(Request::Loader) = selected {
            let drive = canvas.layout.hardware.loader.unwrap_or_default();
            let long = format_args!("Restarts as the USB drive {drive}. Copy a UF2 file there.");
            page::footnote(canvas, room, &long, &format_args!("Then copy a UF2 to {drive}"));
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, _: Area, _: &Session) {
        page::title(canvas, &"Device", &concat!("version ", env!("CARGO_PKG_VERSION")));
    }
}

pub(crate) struct Loader;

impl Screen for Loader {
    fn name(&self) -> &'static str {
        "loader"
    }

    fn legend(&self, _: &View) -> Legend {
        Legend::new(&[Entry::BACK])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        page::title(canvas, &"Update firmware", &"");
        let drive = view.layout.hardware.loader.unwrap_or_default();
        let (first, last) = if view.layout.is_cramped() {
            (
                "Copy a UF2 file to the drive",
                " Saves are kept. To go back, unplug and plug in again.",
            )
        } else {
            (
                "This device now shows on your computer as the drive",
                " Copy a UF2 file there. Saves are kept.\n\nTo go back instead, unplug it and plug it in again.",
            )
        };
        page::message(canvas, view.layout.body(), &format_args!("{first} {drive}.{last}"));
    }

    fn on_key(&mut self, _: Key, _: &mut Context) -> Action {
        Action::Back
    }
}
