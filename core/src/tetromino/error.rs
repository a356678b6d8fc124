//! What can be wrong with a grid.

use core::fmt;

use super::MAX_VALUE;
use crate::Position;

/// Why a [`Grid`](super::Grid) or a [`Scan`](super::Scan) refused its numbers or has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GridError {
    /// There is no room for this many rows or columns, or there are none.
    #[non_exhaustive]
    Size {
        /// How many were asked for.
        length: usize,
        /// How many there is room for.
        limit: usize,
    },
    /// The grid has no such row, counted from 0.
    NoSuchRow(usize),
    /// A row is not as long as the grid is wide.
    #[non_exhaustive]
    RowLength {
        /// The row, counted from 0.
        row: usize,
        /// How many values it was given.
        length: usize,
    },
    /// A value is further than [`MAX_VALUE`] from zero.
    #[non_exhaustive]
    Value {
        /// Where it was to go.
        position: Position,
        /// The value.
        value: i16,
    },
    /// The grid has fewer than four cells.
    NoShapeFits,
}

/// Checks that `values` can be the given `row` of a grid that has this many `columns`, and returns
/// the highest of them.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn check_row(row: usize, values: &[i16], columns: usize) -> Result<i16, GridError> {
    if values.len() != columns {
        return Err(GridError::RowLength { row, length: values.len() });
    }
    // Measured from the lowest allowed value, one that is too low wraps round and is too high. So a
    // single maximum checks both limits, in a loop that can be vectorised.
    const RANGE: u16 = 2 * MAX_VALUE as u16;
    let above_lowest = |value: i16| value.wrapping_add(MAX_VALUE) as u16;
    let mut highest = 0;
    for &value in values {
        highest = above_lowest(value).max(highest);
    }
    let bad_value = || values.iter().enumerate().find(|&(_, &value)| above_lowest(value) > RANGE);
    match (highest > RANGE).then(bad_value).flatten() {
        Some((column, &value)) => {
            Err(GridError::Value { position: Position::new(row, column), value })
        }
        None => Ok(highest as i16 - MAX_VALUE),
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { length, limit } => {
                write!(f, "a side of this grid can be 1 to {limit} cells long, not {length}")
            }
            Self::NoSuchRow(row) => write!(f, "the grid has no row {}", row.saturating_add(1)),
            Self::RowLength { row, length } => {
                let row = row.saturating_add(1);
                write!(f, "row {row} has {length} values, which is not the grid's width")
            }
            Self::Value { position, value } => {
                write!(f, "{position} is {value}, but values go from -{MAX_VALUE} to {MAX_VALUE}")
            }
            Self::NoShapeFits => f.write_str("no tetromino fits a grid of fewer than four cells"),
        }
    }
}

impl core::error::Error for GridError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_gives_its_highest_value_or_its_first_bad_one() {
        assert_eq!(check_row(0, &[-8_000, -3, -7], 3), Ok(-3));
        for value in [8_001, -8_001, i16::MAX, i16::MIN] {
            let position = Position::new(5, 1);
            assert_eq!(
                check_row(5, &[8_000, value, 9_000], 3),
                Err(GridError::Value { position, value })
            );
        }
    }
}
