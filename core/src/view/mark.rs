//! The picture on a block, smoothly drawn at any size.

use embedded_graphics::pixelcolor::Rgb565;

use super::theme::{BLACK, BLOCKS, BLUE, GREEN, STONE, VERMILION, WHITE, YELLOW, mix};
use crate::shark::Cell;

/// Figures are described on a square that reaches this far from its centre.
const EDGE: i32 = 64;
/// The mark on the largest block.
const LARGEST: usize = 22;
/// A mark smaller than this has too few pixels for curves and thin lines.
const FINE: i32 = 9;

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

    /// Becomes the mark for a `cell` whose block is `block` pixels wide, with every colour `tinted`.
    pub fn paint(&mut self, cell: Cell, block: i32, tinted: impl Fn(Rgb565) -> Rgb565) {
        use Figure::*;
        self.side = (block - 2 * ((block * 3 + 8) >> 4).max(1)).clamp(0, LARGEST as i32);
        let (body, fine) = (body(cell), self.side >= FINE);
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
            (Cell::Rainbow, false) => &[
                (Below(-EDGE), VERMILION),
                (Below(-24), YELLOW),
                (Below(0), GREEN),
                (Below(24), BLUE),
            ],
            (_, true) => &[(Square(EDGE), BLACK), (Hourglass(9), body), (Hourglass(-9), BLACK)],
            (_, false) => &[(Square(EDGE), BLACK)],
        };
        self.pixels[..(self.side * self.side) as usize].fill(tinted(body));
        layers.iter().for_each(|&(figure, colour)| self.lay(figure, tinted(colour)));
    }

    /// Paints `figure` over the mark. Each pixel is sampled four by four, for smooth edges.
    fn lay(&mut self, figure: Figure, colour: Rgb565) {
        let side = self.side.max(1);
        // The distance between rows of samples, in 256ths of the figure's unit.
        let step = (2 * EDGE * 256 / 4) / side;
        let mut y = step / 2 - EDGE * 256;
        for row in self.pixels.chunks_exact_mut(side as usize).take(self.side as usize) {
            // Where each row of samples enters the figure, in quarter pixels from the left.
            let mut entries = [0; 4];
            for entry in &mut entries {
                *entry = ((EDGE - figure.half_width(y >> 8).max(0)) * side + EDGE / 4) / (EDGE / 2);
                y += step;
            }
            let [a, b, c, d] = entries;
            for column in (a.min(b).min(c).min(d).max(0) / 4) as usize..row.len().div_ceil(2) {
                let inside = |entry: i32| (4 * (column as i32 + 1) - entry).clamp(0, 4);
                // The middle pixel of an odd row is half in the other side of the figure.
                let covered = if 2 * column + 1 == row.len() {
                    entries.iter().map(|&entry| 2 * (inside(entry) - 2).max(0)).sum()
                } else {
                    inside(a) + inside(b) + inside(c) + inside(d)
                };
                row[column] =
                    if covered == 16 { colour } else { mix(row[column], colour, covered as u8) };
                row[row.len() - 1 - column] = row[column];
            }
        }
    }
}

/// A shape with left and right alike, so that one width for each row describes it.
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
