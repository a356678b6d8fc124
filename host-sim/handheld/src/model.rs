//! The boards that can be simulated.

use std::ops::RangeInclusive;

use embedded_graphics::prelude::Size;
use sharkmino_core::console::Hardware;
use sharkmino_core::console::Key::{self, A, B, Down, Left, Press, Right, Up};

/// A board's display, keys and capacities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    /// What the command line and the page call it.
    pub name: &'static str,
    /// The display's size in pixels.
    pub size: Size,
    /// Whether the display has one bit a pixel.
    pub is_mono: bool,
    /// The keys that it has.
    pub keys: &'static [Key],
    /// Its console's `HINT_SLOTS`, the only capacity that a player can notice.
    pub hint_slots: u8,
    /// Whether it dims and offers the firmware loader, as the real board does. Only scripts want that.
    pub acts_as_board: bool,
}

impl Model {
    /// The boards that the firmware is built for, with the default first.
    pub const BOARDS: [Self; 3] = [
        Self::DEFAULT,
        Self {
            name: "lcd-1.14",
            size: Size::new(240, 135),
            keys: &[Up, Down, Left, Right, Press, A, B],
            ..Self::DEFAULT
        },
        Self {
            name: "ssd1306",
            size: Size::new(128, 64),
            is_mono: true,
            keys: &[Up, Down, Left, Right, A],
            hint_slots: 2,
            ..Self::DEFAULT
        },
    ];

    /// The Pico-LCD-1.3.
    pub const DEFAULT: Self = Self {
        name: "lcd-1.3",
        size: Size::new(240, 240),
        is_mono: false,
        keys: &Key::ALL,
        hint_slots: 8,
        acts_as_board: false,
    };

    /// The widths that a display can have.
    pub const WIDTHS: RangeInclusive<u32> = 128..=320;
    /// The heights that a display can have.
    pub const HEIGHTS: RangeInclusive<u32> = 64..=240;

    pub(crate) fn hardware(self) -> Hardware {
        let display = Hardware::new(self.size.width as u16, self.size.height as u16);
        let hardware = display
            .expect("the display is within the limits")
            .with_buttons(self.keys)
            .with_hint_slots(self.hint_slots);
        let hardware = if self.acts_as_board {
            hardware.with_loader("RPI-RP2")
        } else {
            hardware.always_on().with_keyboard()
        };
        if self.is_mono { hardware.monochrome() } else { hardware }
    }
}
