//! What the screens share: a header, a title, cards, and the legend of the keys.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::canvas::{Canvas, Corners, Panel};
use super::icons::{BULB, Heading, STAR};
use super::text::{Align, LARGE, SMALL};
use super::theme::{ACCENT, BACKGROUND, FAINT, GOLD, MUTED, PANEL, WHITE};
use crate::console::Key;
use crate::console::layout::{Area, SCREEN, legend_slot};
use crate::console::legend::{Cap, Entry};

/// The line of figures above a game.
pub const HEADER: Area = Area::new(4, 0, 232, 20);
const TITLE: Area = Area::new(12, 4, 216, 26);
const CAP: i32 = 15;

impl<D: Panel> Canvas<'_, D> {
    /// Draws the score at the left of the header, and gives the room that is left.
    pub fn score(&mut self, score: &dyn Display, hinted: bool) -> Area {
        let mut x = self.text(HEADER, Align::Left, &LARGE, WHITE, score).right() + 3;
        if hinted {
            self.icon(Area { x, width: 9, ..HEADER }, &BULB, GOLD);
            x += 9;
        }
        Area { x: x + 5, width: HEADER.right() - x - 5, ..HEADER }
    }

    pub fn title(&mut self, title: &dyn Display, colour: Rgb565) {
        self.text(TITLE, Align::Left, &LARGE, colour, title);
        self.fill(Area { y: TITLE.bottom(), height: 1, ..TITLE }, FAINT);
    }

    /// A remark at the right of the title.
    pub fn subtitle(&mut self, subtitle: &dyn Display) {
        self.text(Area { y: TITLE.y + 1, ..TITLE }, Align::Right, &SMALL, MUTED, subtitle);
    }

    /// A panel that lies over a board.
    pub fn card(&mut self, area: Area) {
        self.rounded(area.inset(-1), Corners::Round, FAINT);
        self.rounded(area, Corners::Round, BACKGROUND);
    }

    /// Three stars, of which `earned` are lit.
    pub fn stars(&mut self, area: Area, earned: i32) {
        for star in 0..3 {
            let place = Area { x: area.middle().0 - 48 + star * 32, width: 32, ..area };
            self.icon(place, &STAR, if star < earned { GOLD } else { PANEL });
        }
    }

    pub fn legend(&mut self, entries: &[Entry]) {
        let top = legend_slot(0, entries.len()).y;
        self.fill(Area { y: top, height: SCREEN.bottom() - top, ..SCREEN }, PANEL);
        for (index, entry) in entries.iter().enumerate() {
            let slot = legend_slot(index, entries.len());
            // Two rows line up as a table.
            let slack =
                if entries.len() > 4 { 8 } else { slot.width - CAP - 2 - SMALL.width(entry.label) };
            let cap = Area::new(slot.x + slack / 2, slot.y + 2, CAP, CAP);
            let (cap_colour, ink) = if entry.enabled { (ACCENT, WHITE) } else { (FAINT, FAINT) };
            self.key_cap(cap, entry.cap, cap_colour);
            self.text(Area { x: cap.right() + 2, ..slot }, Align::Left, &SMALL, ink, &entry.label);
        }
    }

    /// A picture of a key in the middle of `area`.
    pub fn key_cap(&mut self, area: Area, cap: Cap, colour: Rgb565) {
        let (x, y) = area.middle();
        let (headings, reach, length): (&[Heading], _, _) = match cap {
            Cap::Key(Key::Up) => (&[Heading::Up], 3, 7),
            Cap::Key(Key::Down) => (&[Heading::Down], 3, 7),
            Cap::Key(Key::Left) => (&[Heading::Left], 3, 7),
            Cap::Key(Key::Right) => (&[Heading::Right], 3, 7),
            Cap::UpDown => (&[Heading::Up, Heading::Down], 6, 5),
            Cap::LeftRight => (&[Heading::Left, Heading::Right], 6, 5),
            Cap::Arrows => (&[Heading::Up, Heading::Down, Heading::Left, Heading::Right], 7, 4),
            Cap::Key(key) => return self.button(area.centred(CAP, CAP), key, colour),
        };
        for &heading in headings {
            let tip = match heading {
                Heading::Up => (x, y - reach),
                Heading::Down => (x, y + reach),
                Heading::Left => (x - reach, y),
                Heading::Right => (x + reach, y),
            };
            self.arrowhead(tip, heading, length, colour);
        }
    }

    fn button(&mut self, area: Area, key: Key, colour: Rgb565) {
        if key == Key::Press {
            self.rounded(area, Corners::Round, colour);
            self.rounded(area.inset(2), Corners::Soft, BACKGROUND);
            self.rounded(area.inset(4), Corners::Soft, colour);
        } else {
            self.rounded(area, Corners::Soft, colour);
            let letter =
                key.name().chars().next().map_or('?', |letter| letter.to_ascii_uppercase());
            self.text(area, Align::Centre, &SMALL, BACKGROUND, &letter);
        }
    }
}
