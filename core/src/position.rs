//! Where a cell is.

use core::fmt;

/// A cell's place, counted from 0 at the top left. Positions sort in reading order.
///
/// People count from 1, so the `Display` form does too: `row 1, column 3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub column: usize,
}

impl Position {
    /// The cell in `row` and `column`, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row and the column as people count them, from 1.
    pub const fn counted_from_one(self) -> [usize; 2] {
        [self.row.saturating_add(1), self.column.saturating_add(1)]
    }

    /// One step on, but not beyond the first cell or `last`.
    #[cfg(feature = "console")]
    pub(crate) fn shifted(self, (down, right): (isize, isize), last: Self) -> Self {
        Self::new(
            self.row.saturating_add_signed(down).min(last.row),
            self.column.saturating_add_signed(right).min(last.column),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.counted_from_one();
        write!(f, "row {row}, column {column}")
    }
}
