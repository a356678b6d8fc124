//! How each kind of Shark block looks: its colours, and its mark smoothly drawn at any size.

use embedded_graphics::pixelcolor::Rgb565;
use heapless::Vec;

use super::palette::{
    BLACK, BLOCKS, BLUE, COLOUR, GREEN, STONE, VERMILION, WHITE, YELLOW, big_endian, mix,
};
use crate::shark::Cell;

/// Figures are described on a square that reaches this far from its centre.
const EDGE: i32 = 64;
/// The mark on the largest block.
const LARGEST: usize = 22;
/// A mark smaller than this has too few pixels for curves and thin lines.
const FINE: i32 = 9;
/// A block smaller than this is a plain square. There are so many that each is drawn in one pass.
pub const ROUNDED: i32 = 10;

pub fn block_colour(cell: Cell) -> Rgb565 {
    match cell {
        Cell::Colour(colour) => BLOCKS[usize::from(colour.number() - 1)],
        Cell::Rainbow => WHITE,
        Cell::Black | Cell::Empty => STONE,
    }
}

/// How much blocks are dimmed so that something else stands out, in sixteenths.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shade(u8);

impl Shade {
    pub const NONE: Self = Self(0);
    pub const SLIGHT: Self = Self(4);
    pub const HALF: Self = Self(7);

    pub(super) fn over(self, colour: Rgb565) -> Rgb565 {
        if self.0 == 0 { colour } else { mix(colour, COLOUR.well, self.0) }
    }
}

/// One kind of block, at one size and shade.
#[derive(Clone, Copy)]
pub struct SpriteKey {
    pub cell: Cell,
    pub size: i32,
    pub shade: Shade,
}

impl SpriteKey {
    /// The key in one word, which is quick to compare and to hash.
    #[inline(always)]
    pub fn packed(self) -> u32 {
        let kind = self.cell.number().map_or(0, |number| number + 2);
        (self.size as u32) << 8 | u32::from(self.shade.0) << 4 | kind as u32
    }
}

/// A block that is ready to draw.
#[derive(Clone, Copy)]
pub struct Sprite {
    key: u32,
    pub body: Rgb565,
    /// The darker edge along the bottom.
    pub lip: Rgb565,
    /// The side of the mark, which is a square in the middle of the block.
    pub mark: u8,
    /// The side of the cached square: the mark alone, or the whole of a small block.
    pub side: u8,
    start: u16,
}

/// A mark is slow to paint, and a frame needs the same few in every band.
pub struct SpriteCache {
    sprites: Vec<Sprite, 16>,
    /// The left half of each square, since the right half mirrors it, in the byte order of a band.
    /// Seven of the largest fit.
    pixels: Vec<u16, { 7 * LARGEST * LARGEST / 2 }>,
}

impl SpriteCache {
    pub const fn new() -> Self {
        Self { sprites: Vec::new(), pixels: Vec::new() }
    }

    /// The sprite for `key`. It is valid until the next call.
    #[inline]
    pub fn get(&mut self, key: SpriteKey) -> Sprite {
        let packed = key.packed();
        let known = self.sprites.iter().find(|sprite| sprite.key == packed).copied();
        known.unwrap_or_else(|| self.add(key))
    }

    #[cold]
    fn add(&mut self, key: SpriteKey) -> Sprite {
        let mark = (key.size - 2 * ((key.size * 3 + 8) >> 4).max(1)).clamp(0, LARGEST as i32);
        let side = if key.size < ROUNDED { key.size } else { mark };
        let half = (side as usize).div_ceil(2);
        let length = side as usize * half;
        if self.sprites.is_full() || self.pixels.len() + length > self.pixels.capacity() {
            self.sprites.clear();
            self.pixels.clear();
        }
        let body = key.shade.over(block_colour(key.cell));
        let pixels = &mut [body; LARGEST * LARGEST / 2][..length];
        let margin = (side - mark) as usize / 2;
        for &(figure, colour) in &figures(key.cell, mark >= FINE) {
            let rows = pixels.chunks_mut(half.max(1)).skip(margin).take(mark as usize);
            figure.paint(rows.map(|row| &mut row[margin..]), mark, key.shade.over(colour));
        }
        let sprite = Sprite {
            key: key.packed(),
            body,
            lip: mix(body, BLACK, 4),
            mark: mark as u8,
            side: side as u8,
            start: self.pixels.len() as u16,
        };
        self.pixels.extend(pixels.iter().copied().map(big_endian));
        self.sprites.extend([sprite]);
        sprite
    }

    /// From the start of a sprite: the left half of each row, with the middle pixel if there is one.
    pub fn halves(&self, sprite: &Sprite) -> &[u16] {
        &self.pixels[sprite.start.into()..]
    }
}

/// The layers of a block's mark, from the bottom.
fn figures(cell: Cell, fine: bool) -> Vec<(Figure, Rgb565), 5> {
    use Figure::*;
    let body = block_colour(cell);
    let ink = if body == BLUE { WHITE } else { mix(body, BLACK, 11) };
    let layers: &[(Figure, Rgb565)] = match (cell, fine) {
        (Cell::Colour(colour), _) => match colour.number() {
            1 => &[(Disc, ink)],
            2 => &[(Triangle(if fine { 54 } else { EDGE }), ink)],
            3 => &[(Diamond, ink)],
            4 => &[(Cross(if fine { 21 } else { 13 }), ink)],
            5 if fine => &[(Square(53), ink), (Square(30), body)],
            5 => &[(Square(EDGE), ink), (Square(38), body)],
            _ => &[(Hourglass(10), ink)],
        },
        (Cell::Rainbow, true) => &[
            (Arch(64), VERMILION),
            (Arch(50), YELLOW),
            (Arch(38), GREEN),
            (Arch(25), BLUE),
            (Arch(11), body),
        ],
        (Cell::Rainbow, false) => {
            &[(Below(-EDGE), VERMILION), (Below(-24), YELLOW), (Below(0), GREEN), (Below(24), BLUE)]
        }
        (_, true) => &[(Square(EDGE), BLACK), (Hourglass(9), body), (Hourglass(-9), BLACK)],
        (_, false) => &[(Square(EDGE), BLACK)],
    };
    layers.iter().copied().collect()
}

/// A symmetric shape, so that one width for each row describes it.
#[derive(Clone, Copy)]
enum Figure {
    Disc,
    /// With its base at this depth.
    Triangle(i32),
    Diamond,
    /// With arms of this half-width.
    Cross(i32),
    Square(i32),
    /// With a waist of this half-width.
    Hourglass(i32),
    /// A half disc of this radius, on legs.
    Arch(i32),
    Below(i32),
}

impl Figure {
    /// Paints over the left half of a mark. Each pixel is sampled four by four, for smooth edges.
    fn paint<'a>(self, rows: impl Iterator<Item = &'a mut [Rgb565]>, side: i32, colour: Rgb565) {
        let side = side.max(1);
        // The distance between rows of samples, in 256ths of the figure's unit.
        let step = (2 * EDGE * 256 / 4) / side;
        let mut y = step / 2 - EDGE * 256;
        for row in rows {
            // Where each row of samples enters the figure, in quarter pixels from the left.
            let mut entries = [0; 4];
            for entry in &mut entries {
                *entry = ((EDGE - self.half_width(y >> 8).max(0)) * side + EDGE / 4) / (EDGE / 2);
                y += step;
            }
            let [a, b, c, d] = entries;
            let outside = a.min(b).min(c).min(d).max(0) / 4;
            for (pixel, column) in row.iter_mut().zip(0..).skip(outside as usize) {
                let inside = |entry: i32| (4 * (column + 1) - entry).clamp(0, 4);
                // The middle pixel of an odd row is half in the other side of the figure.
                let covered = if 2 * column + 1 == side {
                    entries.iter().map(|&entry| 2 * (inside(entry) - 2).max(0)).sum()
                } else {
                    inside(a) + inside(b) + inside(c) + inside(d)
                };
                *pixel = if covered == 16 { colour } else { mix(*pixel, colour, covered as u8) };
            }
        }
    }

    /// How far the figure reaches to either side, at `y` below the centre.
    fn half_width(self, y: i32) -> i32 {
        let chord = |radius: i32, y: i32| ((radius * radius - y * y).max(0) as u16).isqrt().into();
        match self {
            Self::Disc => chord(60, y),
            Self::Triangle(base) if y < base => (y + EDGE + 8) / 2,
            Self::Diamond => EDGE + 4 - y.abs(),
            Self::Cross(arm) if y.abs() > arm => arm,
            Self::Cross(_) => EDGE,
            Self::Square(reach) if y.abs() <= reach => reach,
            Self::Hourglass(waist) => y.abs() + waist,
            Self::Arch(radius) if y <= 54 => chord(radius, (y - 10).min(0)),
            Self::Below(top) if y >= top => EDGE,
            _ => 0,
        }
    }
}
