//! The rasteriser: it paints shapes on a rectangle of the picture, and clips them to it.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Pixel};
use super::font::Font;
use super::palette::{BLACK, WHITE, big_endian};
use super::sprite::{Sprite, SpriteCache};

/// A rectangle of the picture. Its pixels are RGB565, high byte first, as displays take them.
pub struct Raster<'a> {
    pub area: Area,
    pub pixels: &'a mut [u16],
    pub sprites: &'a mut SpriteCache,
}

/// How round a rectangle's corners are.
#[derive(Clone, Copy, Hash)]
pub enum Corners {
    Square,
    Slight,
    Soft,
    Round,
}

impl Corners {
    /// How far each row is drawn in, from the outermost.
    fn insets(self) -> &'static [i32] {
        match self {
            Self::Square => &[],
            Self::Slight => &[1],
            Self::Soft => &[2, 1],
            Self::Round => &[5, 3, 2, 1, 1],
        }
    }
}

impl Raster<'_> {
    pub fn fill(&mut self, area: Area, colour: Rgb565) {
        let Some(part) = area.overlap(self.area) else { return };
        let colour = big_endian(colour);
        let start = self.index(part.x, part.y);
        let width = part.width as usize;
        let stride = self.area.width as usize;
        let mut rest = &mut self.pixels[start..][..(part.height as usize - 1) * stride + width];
        if width == stride {
            return fill_row(rest, colour);
        }
        while rest.len() > stride {
            let (row, after) = rest.split_at_mut(stride);
            fill_row(&mut row[..width], colour);
            rest = after;
        }
        fill_row(rest, colour);
    }

    pub fn rounded(&mut self, area: Area, corners: Corners, colour: Rgb565) {
        let mut rest = area;
        for &inset in corners.insets().iter().take(area.width.min(area.height) as usize / 2) {
            let row = Area::new(area.x + inset, rest.y, area.width - 2 * inset, 1);
            self.fill(row, colour);
            self.fill(Area { y: rest.bottom() - 1, ..row }, colour);
            rest = Area { y: rest.y + 1, height: rest.height - 2, ..rest };
        }
        self.fill(rest, colour);
    }

    /// Covers `area` with a pattern of which `share` sixteenths are white and the rest black.
    pub fn dither(&mut self, area: Area, share: u8) {
        const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let Some(part) = area.overlap(self.area) else { return };
        for y in part.y..part.bottom() {
            let start = self.index(part.x, y);
            let thresholds = BAYER[y as usize % 4];
            for (pixel, x) in self.pixels[start..][..part.width as usize].iter_mut().zip(part.x..) {
                *pixel = big_endian(if thresholds[x as usize % 4] < share { WHITE } else { BLACK });
            }
        }
    }

    /// Writes `text` from the start of its baseline.
    pub fn text(&mut self, (mut x, y): Pixel, font: &Font, colour: Rgb565, text: &str) {
        let colour = big_endian(colour);
        for glyph in font.glyphs(text) {
            let left = x + i32::from(glyph.left);
            let top = y + i32::from(glyph.top);
            x += i32::from(glyph.advance);
            let area = Area::new(left, top, glyph.width.into(), glyph.height.into());
            let Some(part) = area.overlap(self.area) else { continue };
            for y in part.y..part.bottom() {
                let mut bits = font.row(glyph, y - top) >> (part.x - left);
                let start = self.index(part.x, y);
                for pixel in &mut self.pixels[start..][..part.width as usize] {
                    if bits & 1 == 1 {
                        *pixel = colour;
                    }
                    bits >>= 1;
                }
            }
        }
    }

    /// Copies the middle of `sprite` to the square `area`, which is no larger.
    pub fn sprite(&mut self, area: Area, sprite: &Sprite) {
        let Some(part) = area.overlap(self.area) else { return };
        let side = area.width as usize;
        let half = usize::from(sprite.side).div_ceil(2);
        let margin = (usize::from(sprite.side) - side) / 2;
        let mut start = self.index(part.x, part.y);
        let mut halves =
            &self.sprites.halves(sprite)[(margin + (part.y - area.y) as usize) * half..];
        for _ in 0..part.height {
            let row = &mut self.pixels[start..][..part.width as usize];
            let left = &halves[margin..half];
            if row.len() == side {
                mirror(row, left);
            } else {
                for (pixel, x) in row.iter_mut().zip((part.x - area.x) as usize..) {
                    *pixel = left[x.min(side - 1 - x)];
                }
            }
            start += self.area.width as usize;
            halves = &halves[half..];
        }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.area.y) * self.area.width + x - self.area.x) as usize
    }
}

/// Copies `left` to both ends of `row`, working inwards.
#[inline(always)]
fn mirror(mut row: &mut [u16], left: &[u16]) {
    for &colour in left {
        match row {
            [first, middle @ .., last] => {
                *first = colour;
                *last = colour;
                row = middle;
            }
            [middle] => return *middle = colour,
            [] => return,
        }
    }
}

/// A build for size unrolls no loops, and a turn of a loop costs as much as two stores. So a short
/// row is filled from both ends, which may overlap.
#[inline(always)]
fn fill_row(row: &mut [u16], colour: u16) {
    match row.len() {
        ..4 => row.fill(colour),
        4..=8 => fill_ends(row, colour),
        length @ 9..=16 => {
            fill_ends(row, colour);
            fill_ends(&mut row[4..(length - 4).max(8)], colour);
        }
        _ => fill_long_row(row, colour),
    }
}

/// Fills the middle of a long row two pixels at a time.
fn fill_long_row(row: &mut [u16], colour: u16) {
    fill_ends(row, colour);
    let (_, pairs, _) = bytemuck::pod_align_to_mut::<u16, u32>(row);
    let pair = u32::from(colour) * 0x0001_0001;
    fill_ends(pairs, pair);
    if pairs.len() > 8 {
        pairs[4..].as_chunks_mut::<8>().0.iter_mut().for_each(|eight| fill_ends(eight, pair));
        pairs.last_chunk_mut::<8>().into_iter().for_each(|eight| fill_ends(eight, pair));
    }
}

/// Sets the first four and the last four, if there are four.
#[inline(always)]
fn fill_ends<T: Copy>(slice: &mut [T], value: T) {
    if let [a, b, c, d, ..] = slice {
        *a = value;
        *b = value;
        *c = value;
        *d = value;
    }
    if let [.., a, b, c, d] = slice {
        *a = value;
        *b = value;
        *c = value;
        *d = value;
    }
}
