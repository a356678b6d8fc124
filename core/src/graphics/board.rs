//! A Shark board as a drawable.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::Style;
use super::cells::{Cells, Face};
use super::glyphs::{SHAPES, SMALL_SHAPES, shape_index};
use crate::Position;
use crate::shark::{Board, Cell, Group};

/// A Shark board. Each kind of block has a shape as well as a colour.
///
/// Shapes need cells of 5 pixels, and are clear of the cursor from 7. In a smaller cell, a block is
/// a plain square.
#[derive(Clone, Copy, Debug)]
pub struct BoardView<'a, C> {
    board: &'a Board,
    cells: Cells,
    style: Style<C>,
    highlight: Option<&'a Group>,
}

impl<'a, C: PixelColor> BoardView<'a, C> {
    /// A view of `board` with square cells of `cell_size` pixels.
    pub fn new(board: &'a Board, top_left: Point, cell_size: u32, style: Style<C>) -> Self {
        let first = Rectangle::new(top_left, Size::new_equal(cell_size));
        let cells = Cells { first, count: Size::new_equal(board.side() as u32), cursor: None };
        Self { board, cells, style, highlight: None }
    }

    /// The same with a frame round one cell.
    #[must_use]
    pub fn with_cursor(mut self, cursor: impl Into<Option<Position>>) -> Self {
        self.cells.cursor = cursor.into();
        self
    }

    /// The same with a group highlighted.
    #[must_use]
    pub fn with_highlight(self, group: impl Into<Option<&'a Group>>) -> Self {
        Self { highlight: group.into(), ..self }
    }

    /// The cell under `point`, such as a touch.
    pub fn cell_at(&self, point: Point) -> Option<Position> {
        self.cells.cell_at(point)
    }
}

impl<C: PixelColor> Drawable for BoardView<'_, C> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let Self { cells, style, .. } = self;
        let side = cells.first.size.width;
        // A filled block keeps more of its colour in view.
        let margin = if style.filled { side.saturating_sub(1) / 5 } else { 1 }.max(1);
        let large = cells.scale(SHAPES, 1, margin);
        let small = cells.scale(SMALL_SHAPES, 1, margin);
        let (sheet, scale) = match small {
            0 => (SMALL_SHAPES, u32::from(side >= 5)),
            _ if 7 * large >= 5 * small => (SHAPES, large),
            _ => (SMALL_SHAPES, small),
        };
        cells.draw(target, style, scale, |position| {
            let cell = self.board.get(position).unwrap_or(Cell::Empty);
            let colour = style.block(cell);
            let is_highlighted = self.highlight.is_some_and(|group| group.contains(position));
            let (border, fill, ink) = match (is_highlighted, style.filled && small > 0) {
                (true, true) => (style.highlight, colour, style.background),
                (false, true) => (style.background, colour, style.background),
                (true, false) => (style.highlight, style.highlight, style.background),
                (false, false) if scale == 0 => (colour, colour, colour),
                (false, false) => (style.background, style.background, colour),
            };
            Face { border, fill, ink, sheet, glyphs: shape_index(cell).into_iter().collect() }
        })
    }
}

impl<C> Dimensions for BoardView<'_, C> {
    fn bounding_box(&self) -> Rectangle {
        self.cells.bounding_box()
    }
}

impl<C: PixelColor> Transform for BoardView<'_, C> {
    fn translate(&self, by: Point) -> Self {
        *self.clone().translate_mut(by)
    }

    fn translate_mut(&mut self, by: Point) -> &mut Self {
        self.cells.first.translate_mut(by);
        self
    }
}
