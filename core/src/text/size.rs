//! The size line, and the limits on it.

use super::error::{Cause, Error, Quantity, Suggestion};
use super::number::Number;
use crate::tetromino::MAX_VALUE;
use crate::{Puzzle, shark};

const MAX_SIDE: i32 = shark::MAX_SIDE as i32;
const MAX_COLOURS: i32 = shark::MAX_COLOURS as i32;
const BLACK: i16 = -1;
const CELLS_IN_A_PIECE: usize = 4;

/// The size and the range of values that a size line declares.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub puzzle: Puzzle,
    pub rows: usize,
    pub columns: usize,
    pub min: i16,
    pub max: i16,
}

impl Size {
    /// Checks `N M` against the limits, with room for `max_rows` rows of `max_columns` cells.
    pub fn new(
        puzzle: Puzzle,
        [n, m]: &[Number; 2],
        max_rows: usize,
        max_columns: usize,
    ) -> Result<Self, Error> {
        let max_columns = i32::try_from(max_columns).unwrap_or(i32::MAX);
        let is_a_row = n.value() < 1 || m.value() < 1;
        let suggestion = is_a_row.then_some(Suggestion::AddSizeLine);
        match puzzle {
            Puzzle::Shark => {
                let suggest =
                    |error: Error| error.suggest(suggestion).suggest(Suggestion::TryTetromino);
                let side =
                    positive(n, Quantity::Side, max_columns.min(MAX_SIDE)).map_err(suggest)?;
                let colours = positive(m, Quantity::Colours, MAX_COLOURS).map_err(suggest)?;
                Ok(Self { puzzle, rows: side, columns: side, min: BLACK, max: colours as i16 })
            }
            Puzzle::Tetromino => {
                let suggest = |error: Error| error.suggest(suggestion);
                let rows = positive(n, Quantity::Rows, max_rows as i32).map_err(suggest)?;
                let columns = positive(m, Quantity::Columns, max_columns).map_err(suggest)?;
                if rows.saturating_mul(columns) < CELLS_IN_A_PIECE {
                    return Err(Cause::NoShapeFits { rows, columns }.at(n.place));
                }
                Ok(Self { puzzle, rows, columns, min: -MAX_VALUE, max: MAX_VALUE })
            }
        }
    }

    /// The value of `number` as a cell.
    pub fn cell(&self, number: &Number) -> Result<i16, Error> {
        let quantity = match self.puzzle {
            Puzzle::Shark => Quantity::Block,
            Puzzle::Tetromino => Quantity::Value,
        };
        let is_no_colour = self.puzzle == Puzzle::Shark && number.value() > MAX_COLOURS;
        within(number, quantity, self.min.into(), self.max.into())
            .map(|value| value as i16)
            .map_err(|error| error.suggest(is_no_colour.then_some(Suggestion::TryTetromino)))
    }

    /// The likely reason why the first row, which starts with `cells`, has `found` cells. A long row
    /// is refused at its first surplus cell, so then `found` is a lower bound.
    pub fn explain_first_row(&self, found: usize, cells: &[i16]) -> Option<Suggestion> {
        let could_be = |width| if found > self.columns { width >= found } else { width == found };
        match self.puzzle {
            Puzzle::Shark => could_be(self.max as usize).then_some(Suggestion::TryTetromino),
            Puzzle::Tetromino if !could_be(self.rows) => None,
            Puzzle::Tetromino if self.would_suit_shark(cells) => Some(Suggestion::TryShark),
            Puzzle::Tetromino => Some(Suggestion::SwapSizes),
        }
    }

    fn would_suit_shark(&self, cells: &[i16]) -> bool {
        cells.iter().all(|&cell| cell >= BLACK && cell <= self.columns as i16)
            && self.rows <= MAX_SIDE as usize
            && self.columns <= MAX_COLOURS as usize
    }
}

/// The value of `number`, which must be from 1 to `max`.
pub(super) fn positive(number: &Number, quantity: Quantity, max: i32) -> Result<usize, Error> {
    within(number, quantity, 1, max).map(|value| value as usize)
}

fn within(number: &Number, quantity: Quantity, min: i32, max: i32) -> Result<i32, Error> {
    let value = number.value();
    if !(min..=max).contains(&value) {
        return Err(Cause::OutOfRange { quantity, value, min, max }.at(number.place));
    }
    Ok(value)
}
