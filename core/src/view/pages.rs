//! The screens that are neither games nor menus.

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};

use super::canvas::{Canvas, Corners, Panel};
use super::icons::{BULB, Heading};
use super::text::{Align, HUGE, MEDIUM, SMALL};
use super::theme::{ACCENT, BACKGROUND, BLACK, FAINT, GOLD, GREEN, MUTED, PANEL, WELL, WHITE, mix};
use crate::Puzzle;
use crate::console::id_entry::IdEntry;
use crate::console::layout::{Area, SCREEN, id_wheel};
use crate::console::legend::Cap;
use crate::console::menu::title;
use crate::console::preset::Preset;
use crate::console::self_test::SelfTest;
use crate::console::settings::Records;
use crate::console::{Console, GameId, Key};

impl<D: Panel> Canvas<'_, D> {
    pub fn scores(&mut self, records: &Records, puzzle: Puzzle) {
        self.title(&"Best scores", WHITE);
        self.subtitle(&title(puzzle));
        let row = |index: i32| Area::new(18, 36 + index * 26, 204, 25);
        let unaided = |row: Area| Area { width: 128, ..row };
        self.text(unaided(row(0)), Align::Right, &SMALL, MUTED, &"Unaided");
        let hinted = self.text(row(0), Align::Right, &SMALL, GOLD, &"Hinted");
        self.icon(Area { x: hinted.x - 12, width: 9, ..hinted }, &BULB, GOLD);
        for (preset, index) in Preset::of(puzzle).zip(1..) {
            let (row, best) = (row(index), records.best(preset));
            self.rounded(Area { x: 12, width: 216, ..row }, Corners::Soft, WELL);
            self.text(
                row,
                Align::Left,
                &MEDIUM,
                MUTED,
                &format_args!("{} x {}", preset.rows, preset.columns),
            );
            for (area, score, colour) in
                [(unaided(row), best.unaided, WHITE), (row, best.hinted, GOLD)]
            {
                match score {
                    0 => self.text(area, Align::Right, &MEDIUM, FAINT, &"-"),
                    _ => self.text(area, Align::Right, &MEDIUM, colour, &score),
                };
            }
        }
    }

    pub fn id_entry(&mut self, IdEntry { id, wheel }: IdEntry) {
        self.title(&"Enter a game id", WHITE);
        let GameId { preset, number } = id;
        let digits = (0..GameId::DIGITS as u32).rev().map(|place| number / 10_u32.pow(place) % 10);
        let digits = [preset.level.into()]
            .into_iter()
            .chain(digits)
            .filter_map(|digit| char::from_digit(digit, 10));
        for (index, symbol) in [preset.letter()].into_iter().chain(digits).enumerate() {
            let area = id_wheel(index);
            let (face, ink) = if index == wheel { (ACCENT, BACKGROUND) } else { (PANEL, WHITE) };
            self.rounded(area, Corners::Round, face);
            self.text(area, Align::Centre, &HUGE, ink, &symbol);
        }
        let (chosen, gap) =
            (id_wheel(wheel), Area { x: id_wheel(1).right(), width: 18, ..id_wheel(1) });
        self.fill(gap.centred(10, 4), MUTED);
        self.arrowhead((chosen.middle().0, chosen.y - 16), Heading::Up, 10, ACCENT);
        self.arrowhead((chosen.middle().0, chosen.bottom() + 15), Heading::Down, 10, ACCENT);
        let game = format_args!("{}, {} x {}", title(preset.puzzle), preset.rows, preset.columns);
        self.text(Area { y: 166, height: 24, ..SCREEN }, Align::Centre, &MEDIUM, MUTED, &game);
    }

    /// Named ramps show swapped or stuck colour bits, and the border a shifted picture.
    pub fn self_test(&mut self, test: SelfTest, console: &Console) {
        self.title(&"Screen and keys", WHITE);
        let ramps = [
            ("Red", Rgb565::RED),
            ("Green", Rgb565::GREEN),
            ("Blue", Rgb565::BLUE),
            ("White", WHITE),
        ];
        for ((name, colour), y) in ramps.into_iter().zip((38..).step_by(17)) {
            self.text(Area::new(12, y, 56, 16), Align::Left, &SMALL, WHITE, &name);
            for share in 1..=16 {
                self.fill(
                    Area::new(58 + 10 * i32::from(share), y, 10, 16),
                    mix(BLACK, colour, share),
                );
            }
        }
        // As they lie on the board, in the order of `Key::ALL`.
        let places = [
            (42, 112),
            (42, 168),
            (14, 140),
            (70, 140),
            (42, 140),
            (116, 140),
            (144, 140),
            (172, 140),
            (200, 140),
        ];
        for (key, (x, y)) in Key::ALL.into_iter().zip(places) {
            let area = Area::new(x, y, 26, 26);
            let face = match (console.switches[key as usize].is_down(), test.has_seen(key)) {
                (true, _) => GOLD,
                (false, true) => GREEN,
                (false, false) => PANEL,
            };
            self.rounded(area, Corners::Round, face);
            self.key_cap(area, Cap::Key(key), WHITE);
        }
        let left = Key::ALL.into_iter().filter(|&key| !test.has_seen(key)).count();
        let line = Area::new(12, 196, 216, 22);
        match left {
            0 => self.text(line, Align::Right, &MEDIUM, WHITE, &"Every key works"),
            _ => self.text(
                line,
                Align::Right,
                &MEDIUM,
                MUTED,
                &format_args!("Press each key: {left} to go"),
            ),
        };
    }

    pub fn loader(&mut self) {
        self.title(&"Update firmware", WHITE);
        let steps = "A Pico now shows on your computer as the drive RPI-RP2. Copy a UF2 file there. Saves are kept.\n\nTo go back instead, unplug it and plug it in again.";
        self.paragraph(Area::new(12, 40, 216, 176), Align::Left, WHITE, &steps);
    }
}
