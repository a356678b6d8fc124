//! Numbers by the hundred. Unpacking a glyph costs ten times as much as drawing it, so a grid's
//! digits are unpacked once a frame.

use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use heapless::Vec;

use super::canvas::{Canvas, Panel};
use super::text::{Align, Font};
use super::theme::WHITE;
use crate::console::layout::Area;

const SYMBOLS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "-"];
const MINUS: usize = 10;

/// The ink of every symbol of one font.
pub struct Numerals {
    ink: Ink,
    /// Each symbol's part of `ink`, and its width.
    symbols: [(Range<usize>, i32); SYMBOLS.len()],
}

/// A target that notes where it was drawn on. A test checks that the largest font in use fits.
struct Ink(Vec<[u8; 2], 768>);

impl Numerals {
    pub const BLANK: Self =
        Self { ink: Ink(Vec::new()), symbols: [const { (0..0, 0) }; SYMBOLS.len()] };

    /// Unpacks `font` for cells of this `height`.
    pub fn unpack(&mut self, font: &Font, height: i32) {
        for (symbol, (part, width)) in SYMBOLS.iter().zip(&mut self.symbols) {
            let start = self.ink.0.len();
            let cell = Area::new(0, 0, 0, height);
            *width = Canvas::new(&mut self.ink).text(cell, Align::Left, font, WHITE, symbol).width;
            *part = start..self.ink.0.len();
        }
    }
}

impl<D: Panel> Canvas<'_, D> {
    /// Draws `value` in the middle of `cell`.
    pub fn number(&mut self, cell: Area, numerals: &Numerals, colour: Rgb565, value: i16) {
        let lowest_first = core::iter::successors(Some(value.unsigned_abs()), |&rest| {
            (rest >= 10).then_some(rest / 10)
        });
        let symbols =
            lowest_first.map(|rest| usize::from(rest % 10)).chain((value < 0).then_some(MINUS));
        // An `i16` has at most five digits and a sign.
        let symbols: Vec<_, 6> = symbols.map(|symbol| &numerals.symbols[symbol]).collect();
        let width: i32 = symbols.iter().map(|(_, width)| width).sum();
        let mut left = cell.x + (cell.width - width + 1) / 2;
        for (part, width) in symbols.iter().rev() {
            let pixel = |&[x, y]: &[u8; 2]| {
                Pixel(Point::new(left + i32::from(x), cell.y + i32::from(y)), colour)
            };
            self.with(|target| target.draw_iter(numerals.ink.0[part.clone()].iter().map(pixel)));
            left += width;
        }
    }
}

impl OriginDimensions for Ink {
    fn size(&self) -> Size {
        Size::new_equal(u8::MAX.into())
    }
}

impl DrawTarget for Ink {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.0.extend(pixels.into_iter().map(|Pixel(Point { x, y }, _)| [x as u8, y as u8]));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::mock_display::MockDisplay;

    use super::*;
    use crate::view::text::{LARGE, SMALL, TINY};

    #[test]
    fn a_number_looks_the_same_as_its_text() {
        let cell = Area::new(1, 2, 61, 27);
        for font in [&TINY, &SMALL, &LARGE] {
            let mut numerals = Numerals::BLANK;
            numerals.unpack(font, cell.height);
            for value in [0, 10, -1234, 5678, -9] {
                let (mut quick, mut plain) = (MockDisplay::new(), MockDisplay::new());
                Canvas::new(&mut quick).number(cell, &numerals, WHITE, value);
                Canvas::new(&mut plain).text(cell, Align::Centre, font, WHITE, &value);
                quick.assert_eq(&plain);
            }
        }
    }
}
