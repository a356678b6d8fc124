//! A frame as character cells.

use std::collections::HashMap;

use anstyle::Color;
use crossterm::style::Attribute;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use sharkmino_handheld::{Frame, rgb};

use super::highlights;

/// The pixels in a cell, for each kind of character.
pub const HALF_BLOCKS: Size = Size::new(1, 2);
pub const BRAILLE: Size = Size::new(2, 4);

/// The bit of each braille dot, in reading order.
const BRAILLE_BITS: [u32; 8] = [0, 3, 1, 4, 2, 5, 6, 7];

/// The colours that a terminal can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    None,
    Indexed,
    Rgb,
}

impl Palette {
    pub fn from_environment() -> Self {
        if anstyle_query::no_color() {
            Self::None
        } else if anstyle_query::truecolor() || cfg!(windows) {
            Self::Rgb
        } else {
            Self::Indexed
        }
    }

    pub fn nearest(self, [red, green, blue]: [u8; 3]) -> Option<Color> {
        let colour = anstyle::RgbColor(red, green, blue);
        match self {
            Self::None => None,
            Self::Indexed => Some(anstyle_lossy::rgb_to_xterm(colour).into()),
            Self::Rgb => Some(colour.into()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub glyph: char,
    pub video: Attribute,
    /// `None` where it makes no difference.
    pub foreground: Option<Color>,
    pub background: Option<Color>,
}

/// The columns and rows that a display takes, with `density` pixels in a cell.
pub fn size_in_cells(display: Size, density: Size) -> Size {
    Size::new(display.width.div_ceil(density.width), display.height.div_ceil(density.height))
}

/// The cells that show `frame`, in reading order.
pub fn render(frame: &Frame, density: Size, is_mono: bool, palette: Palette) -> Vec<Cell> {
    // Finding the nearest indexed colour is slow, and a picture has few colours.
    let mut known = HashMap::new();
    let mut colour = |pixel| *known.entry(pixel).or_insert_with(|| palette.nearest(rgb(pixel)));
    let width = frame.size().width as usize;
    let lit: Vec<_> = frame.pixels().iter().map(|&pixel| pixel != Rgb565::BLACK).collect();
    let highlights = if density == BRAILLE { highlights::find(&lit, width) } else { Vec::new() };
    let size = size_in_cells(frame.size(), density);
    let cell = |index: u32| {
        // Where each of the cell's pixels is in the frame, unless it is past an edge.
        let place = |dot: u32| {
            let x = (index % size.width * density.width + dot % density.width) as usize;
            let y = (index / size.width * density.height + dot / density.width) as usize;
            Some(y * width + x).filter(|&at| x < width && at < lit.len())
        };
        let is_in = |set: &[bool], dot| place(dot).and_then(|at| set.get(at)) == Some(&true);
        let is_reversed = (0..8).filter(|&dot| is_in(&highlights, dot)).count() > 4;
        let (glyph, front, back) = if is_mono {
            let glyph = mono_glyph(density, |dot| is_in(&lit, dot) != is_reversed);
            (glyph, Rgb565::WHITE, Rgb565::BLACK)
        } else {
            let [upper, lower] =
                [0, 1].map(|dot| place(dot).map_or(Rgb565::BLACK, |at| frame.pixels()[at]));
            // The lower half is the glyph, since many fonts leave a gap above the upper one.
            (if upper == lower { ' ' } else { '▄' }, lower, upper)
        };
        let foreground = colour(front).filter(|_| glyph != ' ' || is_reversed);
        let video = if is_reversed { Attribute::Reverse } else { Attribute::NoReverse };
        Cell { glyph, video, foreground, background: colour(back) }
    };
    (0..size.width * size.height).map(cell).collect()
}

/// The character whose shape is the pixels that are set, counted in reading order.
fn mono_glyph(density: Size, is_set: impl Fn(u32) -> bool) -> char {
    if density == HALF_BLOCKS {
        return [' ', '▀', '▄', '█'][usize::from(is_set(0)) + 2 * usize::from(is_set(1))];
    }
    let dots: u32 = (0..).zip(BRAILLE_BITS).map(|(dot, bit)| u32::from(is_set(dot)) << bit).sum();
    // Some fonts draw rings for the blank pattern.
    char::from_u32(0x2800 + dots).filter(|_| dots != 0).unwrap_or(' ')
}
