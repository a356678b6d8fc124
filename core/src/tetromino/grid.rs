//! A grid that is small enough to keep whole.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::error::check_row;
use super::{GridError, Placement, Scan, Shape};
use crate::Position;

/// A grid of up to [`Grid::MAX_SIDE`] rows and columns, in about 2 KiB.
///
/// It prints as rows of numbers and parses from them; a line break or `/` ends a row. For the
/// puzzle's own input format, use [`read_grid`](crate::text::read_grid).
///
/// Returning a grid puts it on the stack twice. On a small stack, fill a `static` one in place with
/// [`set_row`](Self::set_row) or [`apply`](Self::apply).
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grid {
    values: [[i16; Self::MAX_SIDE]; Self::MAX_SIDE],
    rows: usize,
    columns: usize,
}

impl Grid {
    /// The most rows, and the most columns, that a grid can have.
    pub const MAX_SIDE: usize = 32;

    /// A grid with no cells, to fill a `static` until [`reset`](Self::reset) gives it some.
    pub const EMPTY: Self =
        Self { values: [[0; Self::MAX_SIDE]; Self::MAX_SIDE], rows: 0, columns: 0 };

    /// The grid with these rows.
    ///
    /// # Errors
    ///
    /// As for [`reset`](Self::reset) and [`set_row`](Self::set_row).
    pub fn from_rows(rows: &[impl AsRef<[i16]>]) -> Result<Self, GridError> {
        let mut grid = Self::EMPTY;
        grid.reset(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()))?;
        for (row, values) in rows.iter().enumerate() {
            grid.set_row(row, values.as_ref())?;
        }
        Ok(grid)
    }

    /// Gives the grid a new size, and these `values` in reading order.
    #[cfg(feature = "deals")]
    pub(crate) fn fill(
        &mut self,
        rows: usize,
        columns: usize,
        mut values: impl Iterator<Item = i16>,
    ) -> Result<(), GridError> {
        self.reset(rows, columns)?;
        for row in 0..rows {
            self.set_row(
                row,
                &values.by_ref().take(columns).collect::<heapless::Vec<_, { Self::MAX_SIDE }>>(),
            )?;
        }
        Ok(())
    }

    /// Gives the grid a new size, with zero in every cell.
    ///
    /// # Errors
    ///
    /// If a side is not from 1 to [`MAX_SIDE`](Self::MAX_SIDE). The grid is then unchanged.
    pub fn reset(&mut self, rows: usize, columns: usize) -> Result<(), GridError> {
        for length in [rows, columns] {
            if !(1..=Self::MAX_SIDE).contains(&length) {
                return Err(GridError::Size { length, limit: Self::MAX_SIDE });
            }
        }
        self.values.as_flattened_mut().fill(0);
        self.rows = rows;
        self.columns = columns;
        Ok(())
    }

    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn columns(&self) -> usize {
        self.columns
    }

    /// The values in `row`, if the grid has that row.
    pub fn row(&self, row: usize) -> Option<&[i16]> {
        self.values.get(..self.rows)?.get(row)?.get(..self.columns)
    }

    fn each_row(&self) -> impl Iterator<Item = &[i16]> {
        (0..).map_while(|row| self.row(row))
    }

    /// Every value, in reading order.
    pub(crate) fn values(&self) -> impl Iterator<Item = i16> {
        self.each_row().flatten().copied()
    }

    /// The value at `position`, if that is on the grid.
    pub fn get(&self, position: Position) -> Option<i16> {
        self.row(position.row)?.get(position.column).copied()
    }

    /// Fills one row.
    ///
    /// # Errors
    ///
    /// If there is no such row, it has another length, or a value is out of range. The grid is
    /// then unchanged.
    pub fn set_row(&mut self, row: usize, values: &[i16]) -> Result<(), GridError> {
        let cells = self.values.get_mut(row).filter(|_| row < self.rows);
        let cells = cells.ok_or(GridError::NoSuchRow(row))?;
        check_row(row, values, self.columns)?;
        cells.iter_mut().zip(values).for_each(|(cell, value)| *cell = *value);
        Ok(())
    }

    /// Lays `shape` with the top left of its bounding box at `corner`, if it fits there.
    pub fn place(&self, shape: Shape, corner: Position) -> Option<Placement> {
        Placement::new(shape, corner, |cell| self.get(cell))
    }

    /// The placement with the largest sum, if any shape fits. Of equal sums, the one whose cells
    /// come first in reading order wins.
    pub fn best(&self) -> Option<Placement> {
        let mut scan = Scan::<{ Self::MAX_SIDE }>::new();
        scan.start(self.columns).ok()?;
        self.each_row().try_for_each(|row| scan.push_row(row)).ok()?;
        scan.best()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |value: i16| value.unsigned_abs().max(1).ilog10() as usize + 1;
        let widths = self.values().map(|value| digits(value) + usize::from(value < 0));
        let width = widths.max().unwrap_or(0);
        for (index, value) in self.values().enumerate() {
            let separator = match index {
                0 => "",
                _ if index % self.columns == 0 => "\n",
                _ => " ",
            };
            write!(f, "{separator}{value:width$}")?;
        }
        Ok(())
    }
}

/// Skips the unused cells, which are most of them.
impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns.hash(state);
        self.values().for_each(|value| value.hash(state));
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.each_row()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_rows_are_named_and_change_nothing() {
        let mut grid = Grid::from_rows(&[[8_000, -8_000], [3, 4], [5, 6]]).unwrap();
        let refusals = [
            (grid.reset(33, 1), "a side of this grid can be 1 to 32 cells long, not 33"),
            (grid.reset(1, 0), "a side of this grid can be 1 to 32 cells long, not 0"),
            (grid.set_row(3, &[1, 1]), "the grid has no row 4"),
            (grid.set_row(0, &[1]), "row 1 has 1 values, which is not the grid's width"),
            (
                grid.set_row(1, &[0, -8_001]),
                "row 2, column 2 is -8001, but values go from -8000 to 8000",
            ),
        ];
        for (refusal, message) in refusals {
            assert_eq!(refusal.unwrap_err().to_string(), message);
        }
        assert_eq!((grid.rows(), grid.columns()), (3, 2));
        assert_eq!(format!("{grid:?}"), "[[8000, -8000], [3, 4], [5, 6]]");
    }

    #[test]
    fn a_placement_has_its_values_in_reading_order() {
        let grid = Grid::from_rows(&[[1, 2, 3], [4, 5, 6]]).unwrap();
        let placed = grid.place(Shape::ALL[7], Position::new(0, 0)).unwrap();
        assert_eq!((placed.values(), placed.sum()), ([2, 3, 4, 5], 14));
    }

    #[test]
    fn a_reset_leaves_zeros() {
        let mut grid = Grid::from_rows(&[[1, 2], [3, 4]]).unwrap();
        grid.reset(1, 3).unwrap();
        assert_eq!(grid, Grid::from_rows(&[[0; 3]]).unwrap());
    }
}
