//! Rectangles of pixels, and rectangles divided into cells.

use crate::Position;

/// Pixels from the left edge and from the top edge.
pub type Pixel = (i32, i32);

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The area in two words, which are quicker to hash than four.
    pub(super) const fn packed(self) -> (i32, i32) {
        (self.x ^ (self.y << 16), self.width ^ (self.height << 16))
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn middle(self) -> Pixel {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `margin` on every side.
    pub const fn inset(self, margin: i32) -> Self {
        Self { y: self.y + margin, height: self.height - 2 * margin, ..self.narrowed(margin) }
    }

    /// Narrower by `margin` on the left and on the right.
    pub const fn narrowed(self, margin: i32) -> Self {
        Self { x: self.x + margin, width: self.width - 2 * margin, ..self }
    }

    /// Where this goes when `from` is moved and stretched to be `to`.
    pub const fn scaled(self, from: Self, to: Self) -> Self {
        let x = to.x + (self.x - from.x) * to.width / from.width;
        let y = to.y + (self.y - from.y) * to.height / from.height;
        let right = to.x + (self.right() - from.x) * to.width / from.width;
        let bottom = to.y + (self.bottom() - from.y) * to.height / from.height;
        Self::new(x, y, right - x, bottom - y)
    }

    /// An area of this size in the middle of `self`.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    /// The part that is also in `other`, if there is any.
    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    /// The part from `y` down.
    pub const fn below(self, y: i32) -> Self {
        Self { y, height: self.bottom() - y, ..self }
    }

    /// The part from `x` to the right.
    pub const fn right_of(self, x: i32) -> Self {
        Self { x, width: self.right() - x, ..self }
    }

    /// The same with its bottom edge at `y`.
    pub const fn down_to(self, y: i32) -> Self {
        self.top(y - self.y)
    }

    /// The first `width` columns.
    pub const fn left(self, width: i32) -> Self {
        Self { width, ..self }
    }

    /// The first `height` rows.
    pub const fn top(self, height: i32) -> Self {
        Self { height, ..self }
    }

    /// The last `height` rows.
    pub const fn foot(self, height: i32) -> Self {
        self.below(self.bottom() - height)
    }

    pub fn contains(self, (x, y): Pixel) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// Equal cells in rows and columns.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub area: Area,
    pub cell_width: i32,
    pub cell_height: i32,
    /// The cell at the top left of `area`.
    pub first: Position,
}

impl Cells {
    /// Cells that fill `room` as far as their largest size allows.
    pub fn stretched(room: Area, rows: usize, columns: usize, widest: i32, tallest: i32) -> Self {
        let rows = rows.max(1) as i32;
        let columns = columns.max(1) as i32;
        let cell_width = (room.width / columns).clamp(1, widest);
        let cell_height = (room.height / rows).clamp(1, tallest);
        let area = room.centred(cell_width * columns, cell_height * rows);
        Self { area, cell_width, cell_height, first: Position::new(0, 0) }
    }

    pub fn cell(&self, position: Position) -> Area {
        let x = self.area.x + (position.column as i32 - self.first.column as i32) * self.cell_width;
        let y = self.area.y + (position.row as i32 - self.first.row as i32) * self.cell_height;
        Area::new(x, y, self.cell_width, self.cell_height)
    }

    pub fn cell_at(&self, (x, y): Pixel) -> Option<Position> {
        self.area.contains((x, y)).then(|| {
            let row = ((y - self.area.y) / self.cell_height) as usize;
            let column = ((x - self.area.x) / self.cell_width) as usize;
            Position::new(self.first.row + row, self.first.column + column)
        })
    }

    pub fn rows(&self) -> usize {
        (self.area.height / self.cell_height) as usize
    }

    pub fn columns(&self) -> usize {
        (self.area.width / self.cell_width) as usize
    }

    /// The cells in view that reach into `area`, in reading order.
    pub fn positions_in(&self, area: Area) -> impl Iterator<Item = Position> + use<> {
        let corners = self.area.overlap(area).and_then(|part| {
            self.cell_at((part.x, part.y)).zip(self.cell_at((part.right() - 1, part.bottom() - 1)))
        });
        let (first, last) = corners.unwrap_or_default();
        core::iter::successors(corners.map(|_| first), move |&Position { row, column }| {
            if column < last.column {
                Some(Position::new(row, column + 1))
            } else {
                (row < last.row).then_some(Position::new(row + 1, first.column))
            }
        })
    }

    /// The cells on the line between two pixels, some of them more than once.
    pub fn crossed(self, (x, y): Pixel, (to_x, to_y): Pixel) -> impl Iterator<Item = Position> {
        // No cell is narrower than four pixels.
        let steps = (to_x - x).abs().max((to_y - y).abs()).min(512) / 4 + 1;
        let pixel = move |step| (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps);
        (0..=steps).filter_map(move |step| self.cell_at(pixel(step)))
    }

    /// The `first` at which the cells have moved along with a finger. It may be past the last cell.
    pub fn scroll_after_drag(&self, (x, y): Pixel, (to_x, to_y): Pixel) -> Position {
        let row = |y: i32| (y - self.area.y).div_euclid(self.cell_height) as isize;
        let column = |x: i32| (x - self.area.x).div_euclid(self.cell_width) as isize;
        Position::new(
            self.first.row.saturating_add_signed(row(y) - row(to_y)),
            self.first.column.saturating_add_signed(column(x) - column(to_x)),
        )
    }

    /// Scrolls as little as it must to show the cells from `start` to `end`.
    pub fn show(&mut self, start: Position, end: Position) {
        self.first = Position::new(
            self.first.row.min(start.row).max((end.row + 1).saturating_sub(self.rows())),
            self.first
                .column
                .min(start.column)
                .max((end.column + 1).saturating_sub(self.columns())),
        );
    }
}
