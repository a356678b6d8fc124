//! A Tetromino grid as a drawable.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use heapless::Vec;

use super::Style;
use super::cells::{Cells, Face};
use super::glyphs::{DIGITS, MINUS, TOO_LONG};
use crate::Position;
use crate::tetromino::{Grid, Placement};

/// A Tetromino grid, with its numbers as large as the cells allow.
///
/// A cell needs a height of 7 pixels, and a width of 1 plus 4 for each digit or sign. A number that
/// is too long for its cell is shown as a cross.
#[derive(Clone, Copy, Debug)]
pub struct GridView<'a, C> {
    grid: &'a Grid,
    cells: Cells,
    style: Style<C>,
    highlight: Option<Placement>,
}

impl<'a, C: PixelColor> GridView<'a, C> {
    /// A view of `grid` with cells of `cell_size` pixels.
    pub fn new(grid: &'a Grid, top_left: Point, cell_size: Size, style: Style<C>) -> Self {
        let count = Size::new(grid.columns() as u32, grid.rows() as u32);
        let cells = Cells { first: Rectangle::new(top_left, cell_size), count, cursor: None };
        Self { grid, cells, style, highlight: None }
    }

    /// The same with a frame round one cell.
    #[must_use]
    pub fn with_cursor(mut self, cursor: impl Into<Option<Position>>) -> Self {
        self.cells.cursor = cursor.into();
        self
    }

    /// The same with a piece highlighted.
    #[must_use]
    pub fn with_highlight(self, piece: impl Into<Option<Placement>>) -> Self {
        Self { highlight: piece.into(), ..self }
    }

    /// The cell under `point`, such as a touch.
    pub fn cell_at(&self, point: Point) -> Option<Position> {
        self.cells.cell_at(point)
    }
}

impl<C: PixelColor> Drawable for GridView<'_, C> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let Self { cells, style, .. } = self;
        let longest = self.grid.values().map(|value| digits(value).len()).max().unwrap_or(1);
        let scale = cells.scale(DIGITS, longest, 1).max(1);
        cells.draw(target, style, scale, |position| {
            let mut glyphs = digits(self.grid.get(position).unwrap_or(0));
            if cells.scale(DIGITS, glyphs.len(), 0) == 0 {
                glyphs = Vec::from_array([TOO_LONG]);
            }
            let is_highlighted =
                self.highlight.is_some_and(|piece| piece.cells().contains(&position));
            let (border, fill, ink) = if is_highlighted {
                (style.highlight, style.highlight, style.background)
            } else {
                (style.background, style.tile, style.text)
            };
            Face { border, fill, ink, sheet: DIGITS, glyphs }
        })
    }
}

impl<C> Dimensions for GridView<'_, C> {
    fn bounding_box(&self) -> Rectangle {
        self.cells.bounding_box()
    }
}

impl<C: PixelColor> Transform for GridView<'_, C> {
    fn translate(&self, by: Point) -> Self {
        *self.clone().translate_mut(by)
    }

    fn translate_mut(&mut self, by: Point) -> &mut Self {
        self.cells.first.translate_mut(by);
        self
    }
}

/// The glyphs of `value`, without the code that `core::fmt` would link.
fn digits(value: i16) -> Vec<u8, 6> {
    let magnitude = value.unsigned_abs();
    let powers = [10_000, 1000, 100, 10, 1].into_iter().filter(|&power| power <= magnitude.max(1));
    let sign = (value < 0).then_some(MINUS);
    sign.into_iter().chain(powers.map(|power| (magnitude / power % 10) as u8)).collect()
}
