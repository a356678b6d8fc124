//! The colours, by their role.

use embedded_graphics::pixelcolor::{IntoStorage, Rgb565, RgbColor};

pub use crate::graphics::style::{BLOCKS, BLUE, GREEN, STONE, VERMILION, YELLOW};
use crate::graphics::style::{GOLD, NAVY, SKY, SLATE, rgb};

pub struct Palette {
    /// Also the text on a bright surface.
    pub background: Rgb565,
    /// Behind a board's blocks, and so the colour of an empty cell.
    pub well: Rgb565,
    /// A raised surface.
    pub panel: Rgb565,
    pub text: Rgb565,
    /// Text of less importance.
    pub muted: Rgb565,
    /// Lines, and things that cannot be used now.
    pub faint: Rgb565,
    /// What the player controls.
    pub accent: Rgb565,
    /// What the solver or the planner found, and stars.
    pub gold: Rgb565,
    pub warning: Rgb565,
}

pub static COLOUR: Palette = Palette {
    background: NAVY,
    well: rgb(0x10_24_40),
    panel: SLATE,
    text: WHITE,
    muted: rgb(0xA0_B8_D0),
    faint: rgb(0x50_68_88),
    accent: SKY,
    gold: GOLD,
    warning: rgb(0xF8_88_48),
};

/// With one bit a pixel, widgets use outlines, patterns and shapes where colour would tell things apart.
pub static MONOCHROME: Palette = Palette {
    background: BLACK,
    well: BLACK,
    panel: BLACK,
    text: WHITE,
    muted: WHITE,
    faint: WHITE,
    accent: WHITE,
    gold: WHITE,
    warning: WHITE,
};

pub const WHITE: Rgb565 = Rgb565::WHITE;
pub const BLACK: Rgb565 = Rgb565::BLACK;

/// From cold to hot, rising in lightness so that the order needs no sense of hue.
const HEAT: [Rgb565; 5] =
    [rgb(0x10_14_40), rgb(0x48_28_80), rgb(0x98_30_78), rgb(0xE0_60_48), rgb(0xF8_B0_68)];

/// `from` moved `share` sixteenths of the way to `to`.
pub fn mix(from: Rgb565, to: Rgb565, share: u8) -> Rgb565 {
    let channel = |from: u8, to: u8| {
        ((u32::from(from) * u32::from(16 - share) + u32::from(to) * u32::from(share)) >> 4) as u8
    };
    Rgb565::new(channel(from.r(), to.r()), channel(from.g(), to.g()), channel(from.b(), to.b()))
}

pub fn heat(level: u8) -> Rgb565 {
    let stop = usize::from(level >> 6);
    mix(HEAT[stop], HEAT[stop + 1], level >> 2 & 15)
}

/// A pixel as a band holds it.
#[inline(always)]
pub fn big_endian(colour: Rgb565) -> u16 {
    colour.into_storage().to_be()
}
