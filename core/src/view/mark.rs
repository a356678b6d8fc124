//! The picture on a block, smoothly drawn at any size.

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};

use super::theme::{BLACK, BLOCKS, BLUE, GREEN, STONE, VERMILION, WHITE, YELLOW, mix};
use crate::shark::Cell;

/// Shapes are described on a square that reaches this far from its centre.
const EDGE: i32 = 64;
/// The mark on the largest block.
const LARGEST: usize = 22;

/// The colour of a block itself.
pub fn body(cell: Cell) -> Rgb565 {
    match cell {
        Cell::Colour(colour) => BLOCKS[usize::from(colour.number() - 1)],
        Cell::Rainbow => WHITE,
        Cell::Black | Cell::Empty => STONE,
    }
}

/// A square of pixels to put in the middle of a block. It is drawn once and copied to each.
pub struct Mark {
    pub side: i32,
    pixels: [Rgb565; LARGEST * LARGEST],
}

impl Mark {
    pub const BLANK: Self = Self { side: 0, pixels: [BLACK; LARGEST * LARGEST] };

    pub fn pixels(&self) -> &[Rgb565] {
        &self.pixels[..(self.side * self.side) as usize]
    }

    /// Becomes the mark for a `cell` whose block is `block` pixels wide.
    pub fn paint(&mut self, cell: Cell, block: i32, tint: impl Fn(Rgb565) -> Rgb565) {
        self.side = (block - 2 * ((block * 3 + 8) / 16).max(1)).clamp(0, LARGEST as i32);
        let side = self.side as usize;
        let dark = mix(body(cell), BLACK, 11);
        let ink = if body(cell) == BLUE { WHITE } else { dark };
        let style = Style { cell, body: body(cell), ink, coarse: side < 9 };

        // Sample each pixel on a finer grid, and each row only up to the line of symmetry.
        let shift = if side <= 12 { 2 } else { 1 };
        let step = (2 * EDGE << 8) / (self.side << shift).max(1);
        let place = |pixel: usize, sample: i32| {
            ((((pixel as i32) << shift) + sample) * step + step / 2 >> 8) - EDGE
        };
        for (row, pixels) in self.pixels.chunks_exact_mut(side.max(1)).take(side).enumerate() {
            for column in 0..side.div_ceil(2) {
                let mut total = Blend::NONE;
                for down in 0..1 << shift {
                    for across in 0..1 << shift {
                        total.add(style.colour_at(place(column, across).abs(), place(row, down)));
                    }
                }
                pixels[column] = tint(total.mean(2 * shift));
                pixels[side - 1 - column] = pixels[column];
            }
        }
    }
}

struct Style {
    cell: Cell,
    body: Rgb565,
    ink: Rgb565,
    /// Whether there are too few pixels for curves and thin lines.
    coarse: bool,
}

impl Style {
    /// The colour at `x` to either side of the centre and `y` below it.
    #[inline]
    fn colour_at(&self, x: i32, y: i32) -> Rgb565 {
        let inked = match self.cell {
            Cell::Colour(colour) => match colour.number() {
                1 => x * x + y * y <= 60 * 60,
                2 => 2 * x <= y + EDGE + 8 && (self.coarse || y < 54),
                3 => x + y.abs() <= EDGE + 4,
                4 => x.min(y.abs()) <= if self.coarse { 13 } else { 21 },
                5 => (if self.coarse { 38 } else { 30 }..=if self.coarse { EDGE } else { 53 })
                    .contains(&x.max(y.abs())),
                _ => x <= y.abs() + 10,
            },
            Cell::Rainbow => return self.rainbow_at(x, y),
            Cell::Black | Cell::Empty => {
                return if !self.coarse && (x - y.abs()).abs() < 9 { STONE } else { BLACK };
            }
        };
        if inked { self.ink } else { self.body }
    }

    fn rainbow_at(&self, x: i32, y: i32) -> Rgb565 {
        if self.coarse {
            return match y {
                ..-24 => VERMILION,
                -24..0 => YELLOW,
                0..24 => GREEN,
                _ => BLUE,
            };
        }
        let rise = (y - 10).min(0);
        match x * x + rise * rise {
            _ if y > 54 => WHITE,
            ..121 => WHITE,
            121..625 => BLUE,
            625..1444 => GREEN,
            1444..2500 => YELLOW,
            2500..4225 => VERMILION,
            _ => WHITE,
        }
    }
}

/// The sum of up to 16 colours, with ten bits for each channel.
#[derive(Clone, Copy)]
struct Blend(u32);

impl Blend {
    const NONE: Self = Self(0);

    fn add(&mut self, colour: Rgb565) {
        self.0 += u32::from(colour.r()) << 20 | u32::from(colour.g()) << 10 | u32::from(colour.b());
    }

    /// The mean of 2 to the power `shift` colours.
    fn mean(self, shift: i32) -> Rgb565 {
        let channel = |at: u32| ((self.0 >> at & 0x3FF) >> shift) as u8;
        Rgb565::new(channel(20), channel(10), channel(0))
    }
}
