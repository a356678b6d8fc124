//! The colours of a view. The console shares the ready-made ones.

use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565, RgbColor};

use crate::shark::{Cell, MAX_COLOURS};

pub const fn rgb(hex: u32) -> Rgb565 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb565::new(red >> 3, green >> 2, blue >> 3)
}

pub const NAVY: Rgb565 = rgb(0x08_14_28);
pub const SLATE: Rgb565 = rgb(0x20_38_58);
pub const GOLD: Rgb565 = rgb(0xF8_C8_30);
pub const STONE: Rgb565 = rgb(0x68_6C_70);

// After Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
pub const VERMILION: Rgb565 = rgb(0xE8_60_10);
pub const SKY: Rgb565 = rgb(0x58_B8_F0);
pub const YELLOW: Rgb565 = rgb(0xF0_E0_40);
pub const GREEN: Rgb565 = rgb(0x00_A0_78);
pub const PINK: Rgb565 = rgb(0xE0_90_C0);
pub const BLUE: Rgb565 = rgb(0x20_60_D0);
pub const BLOCKS: [Rgb565; MAX_COLOURS] = [VERMILION, SKY, YELLOW, GREEN, PINK, BLUE];

/// How a board or a grid looks. Start from a ready-made style, and change any field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style<C> {
    /// Between cells and in empty ones, and the shape or number on a bright cell.
    pub background: C,
    /// Shark's blocks of colours 1 to 6.
    pub blocks: [C; MAX_COLOURS],
    /// Shark's rainbow block.
    pub rainbow: C,
    /// Shark's black block.
    pub black: C,
    /// Whether a block is a filled square with its shape on it, rather than the shape alone. It
    /// applies to cells of 9 pixels or more.
    pub filled: bool,
    /// Behind Tetromino's numbers.
    pub tile: C,
    /// Tetromino's numbers.
    pub text: C,
    /// The highlighted group or piece.
    pub highlight: C,
    /// The frame round the cursor's cell.
    pub cursor: C,
}

impl Style<BinaryColor> {
    /// Lit pixels on dark ones.
    pub const MONOCHROME: Self = Self::monochrome(BinaryColor::On, BinaryColor::Off);
}

impl<C: PixelColor> Style<C> {
    /// Two colours only. Blocks differ by shape, and a highlight is inverted, except
    /// under the cursor.
    pub const fn monochrome(ink: C, background: C) -> Self {
        Self {
            background,
            blocks: [ink; _],
            rainbow: ink,
            black: ink,
            filled: false,
            tile: background,
            text: ink,
            highlight: ink,
            cursor: ink,
        }
    }

    /// The console's colours, in any RGB or grey format.
    pub fn colour() -> Self
    where
        C: From<Rgb565>,
    {
        Self {
            blocks: BLOCKS.map(C::from),
            black: STONE.into(),
            filled: true,
            tile: SLATE.into(),
            highlight: GOLD.into(),
            ..Self::monochrome(Rgb565::WHITE.into(), NAVY.into())
        }
    }

    pub(super) fn block(&self, cell: Cell) -> C {
        match cell {
            Cell::Empty => self.background,
            Cell::Black => self.black,
            Cell::Rainbow => self.rainbow,
            Cell::Colour(colour) => self.blocks[usize::from(colour.number() - 1)],
        }
    }
}
