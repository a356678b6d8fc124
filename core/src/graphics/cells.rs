//! What both views do: find their cells, and draw each as a row of glyphs inside a border.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::Style;
use super::glyphs::Sheet;
use crate::Position;

/// Where a view's cells are.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub first: Rectangle,
    /// Columns and rows.
    pub count: Size,
    pub cursor: Option<Position>,
}

/// How one cell looks.
pub struct Face<C> {
    pub border: C,
    pub fill: C,
    pub ink: C,
    pub sheet: Sheet,
    pub glyphs: heapless::Vec<u8, 6>,
}

impl Cells {
    pub fn bounding_box(&self) -> Rectangle {
        Rectangle::new(self.first.top_left, self.first.size.component_mul(self.count))
    }

    pub fn cell_at(&self, point: Point) -> Option<Position> {
        self.bounding_box().contains(point).then(|| {
            let Point { x, y } = point - self.first.top_left;
            let Size { width, height } = self.first.size;
            Position::new(y as usize / height as usize, x as usize / width as usize)
        })
    }

    fn border(&self) -> u32 {
        1 + self.first.size.width.min(self.first.size.height) / 24
    }

    /// The largest scale at which so many glyphs fit inside a cell's border with this `margin`.
    pub fn scale(&self, sheet: Sheet, glyphs: usize, margin: u32) -> u32 {
        let room = self.first.size.saturating_sub(Size::new_equal(2 * (self.border() + margin)));
        let size = text_size(sheet, glyphs);
        (room.width / size.width.max(1)).min(room.height / size.height)
    }

    /// Draws the `face` of each cell that is on `target`, with its glyphs at this `scale`.
    pub fn draw<D: DrawTarget>(
        &self,
        target: &mut D,
        style: &Style<D::Color>,
        scale: u32,
        face: impl Fn(Position) -> Face<D::Color>,
    ) -> Result<(), D::Error> {
        for index in Rectangle::new(Point::zero(), self.count).points() {
            let position = Position::new(index.y as usize, index.x as usize);
            let cell = self.first.translate(index.component_mul(Point::zero() + self.first.size));
            let visible = cell.intersection(&target.bounding_box());
            if visible.is_zero_sized() {
                continue;
            }
            let mut face = face(position);
            let is_cursor = self.cursor == Some(position);
            // The cursor would not show round a cell of its own colour.
            if is_cursor && face.fill == style.cursor {
                core::mem::swap(&mut face.fill, &mut face.ink);
            }
            let inside = cell.offset(-(self.border() as i32));
            let text = Rectangle::with_center(
                cell.center(),
                text_size(face.sheet, face.glyphs.len()) * scale,
            );
            let pixels = visible.points().map(|point| {
                let is_border = !inside.contains(point);
                if is_border && is_cursor {
                    style.cursor
                } else if text.contains(point)
                    && face.is_ink((point - text.top_left) / scale as i32)
                {
                    face.ink
                } else if is_border {
                    face.border
                } else {
                    face.fill
                }
            });
            target.fill_contiguous(&visible, pixels)?;
        }
        Ok(())
    }
}

impl<C> Face<C> {
    fn is_ink(&self, Point { x, y }: Point) -> bool {
        let pitch = self.sheet.width + 1;
        let row = self.sheet.glyph(self.glyphs[x as usize / pitch]).nth(y as usize);
        row.and_then(|row| row.as_bytes().get(x as usize % pitch)) == Some(&b'#')
    }
}

/// The size of so many glyphs with a pixel between them.
fn text_size(sheet: Sheet, glyphs: usize) -> Size {
    Size::new((glyphs * (sheet.width + 1)).saturating_sub(1) as u32, sheet.rows.len() as u32)
}
