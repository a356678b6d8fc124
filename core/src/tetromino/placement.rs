//! A shape lying on a grid.

use super::Shape;
use crate::Position;

/// A shape at a place on a grid, with the values under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Placement {
    shape: Shape,
    corner: Position,
    values: [i16; 4],
}

impl Placement {
    /// A placeholder that is all zero bytes.
    pub(super) const ZERO: Self =
        Self { shape: Shape::ZERO, corner: Position::new(0, 0), values: [0; 4] };

    /// Lays `shape` at `corner`, if `value_at` has a value for each of its cells.
    pub(super) fn new(
        shape: Shape,
        corner: Position,
        value_at: impl Fn(Position) -> Option<i16>,
    ) -> Option<Self> {
        let mut placement = Self { shape, corner, values: [0; 4] };
        let [a, b, c, d] = placement.cells();
        placement.values = [value_at(a)?, value_at(b)?, value_at(c)?, value_at(d)?];
        Some(placement)
    }

    /// The sum of the four values.
    #[inline]
    pub fn sum(&self) -> i32 {
        let [a, b, c, d] = self.values;
        i32::from(a) + i32::from(b) + i32::from(c) + i32::from(d)
    }

    /// The shape.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The top left of the shape's bounding box, which need not be one of its cells.
    pub const fn corner(&self) -> Position {
        self.corner
    }

    /// The four cells, in reading order.
    pub fn cells(&self) -> [Position; 4] {
        let Position { row, column } = self.corner;
        let [a, b, c, d] = self.shape.cells();
        let at = |cell: Position| {
            Position::new(row.saturating_add(cell.row), column.saturating_add(cell.column))
        };
        [at(a), at(b), at(c), at(d)]
    }

    /// The values under [`cells`](Self::cells), in the same order.
    pub const fn values(&self) -> [i16; 4] {
        self.values
    }

    /// Replaces `best` if this has a larger sum, or the same sum and cells that come earlier in
    /// reading order.
    pub(super) fn keep_if_better(self, best: &mut Option<Self>) {
        let wins = |best: Self| {
            self.sum().cmp(&best.sum()).then_with(|| best.cells().cmp(&self.cells())).is_gt()
        };
        if best.is_none_or(wins) {
            *best = Some(self);
        }
    }
}
