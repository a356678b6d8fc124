//! The size line, and the limits on it.

use super::error::{Cause, Error, Quantity, Suggestion};
use super::number::Number;
use crate::{Puzzle, shark, tetromino};

const LARGEST_SIDE: i32 = shark::MAX_SIDE as i32;
const MOST_COLOURS: i32 = shark::MAX_COLOURS as i32;
const BLACK: i16 = -1;
const LARGEST_VALUE: i16 = tetromino::MAX_VALUE;
const CELLS_IN_A_PIECE: usize = 4;

/// What a valid size line promises.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub puzzle: Puzzle,
    pub rows: usize,
    pub columns: usize,
    /// The smallest value that a cell may have.
    pub least: i16,
    /// The largest value that a cell may have.
    pub most: i16,
}

impl Size {
    /// Checks `N M` against the limits, with room for `tallest` rows of `widest` cells.
    pub fn new(
        puzzle: Puzzle,
        [n, m]: &[Number; 2],
        tallest: usize,
        widest: usize,
    ) -> Result<Self, Error> {
        let widest = i32::try_from(widest).unwrap_or(i32::MAX);
        let is_a_row = n.value() < 1 || m.value() < 1;
        let suggestion = is_a_row.then_some(Suggestion::AddSizeLine);
        match puzzle {
            Puzzle::Shark => {
                let suggest =
                    |error: Error| error.suggest(suggestion).suggest(Suggestion::TryTetromino);
                let side =
                    positive(n, Quantity::Side, widest.min(LARGEST_SIDE)).map_err(suggest)?;
                let colours = positive(m, Quantity::Colours, MOST_COLOURS).map_err(suggest)?;
                Ok(Self { puzzle, rows: side, columns: side, least: BLACK, most: colours as i16 })
            }
            Puzzle::Tetromino => {
                let suggest = |error: Error| error.suggest(suggestion);
                let rows = positive(n, Quantity::Rows, tallest as i32).map_err(suggest)?;
                let columns = positive(m, Quantity::Columns, widest).map_err(suggest)?;
                if rows.saturating_mul(columns) < CELLS_IN_A_PIECE {
                    return Err(Cause::NoShapeFits { rows, columns }.at(n.place));
                }
                Ok(Self { puzzle, rows, columns, least: -LARGEST_VALUE, most: LARGEST_VALUE })
            }
        }
    }

    /// The value of `number` as a cell.
    pub fn cell(&self, number: &Number) -> Result<i16, Error> {
        let quantity = match self.puzzle {
            Puzzle::Shark => Quantity::Block,
            Puzzle::Tetromino => Quantity::Value,
        };
        let is_no_colour = self.puzzle == Puzzle::Shark && number.value() > MOST_COLOURS;
        within(number, quantity, self.least.into(), self.most.into())
            .map(|value| value as i16)
            .map_err(|error| error.suggest(is_no_colour.then_some(Suggestion::TryTetromino)))
    }

    /// What would explain a first row that has `found` cells and starts with `cells`. A long row is refused at its first surplus
    /// cell, so then `found` is only the least it has.
    pub fn explain_first_row(&self, found: usize, cells: &[i16]) -> Option<Suggestion> {
        let could_be = |width| if found > self.columns { width >= found } else { width == found };
        match self.puzzle {
            Puzzle::Shark => could_be(self.most as usize).then_some(Suggestion::TryTetromino),
            Puzzle::Tetromino if !could_be(self.rows) => None,
            Puzzle::Tetromino if self.would_suit_shark(cells) => Some(Suggestion::TryShark),
            Puzzle::Tetromino => Some(Suggestion::SwapSizes),
        }
    }

    fn would_suit_shark(&self, cells: &[i16]) -> bool {
        cells.iter().all(|&cell| cell >= BLACK && cell <= self.columns as i16)
            && self.rows <= LARGEST_SIDE as usize
            && self.columns <= MOST_COLOURS as usize
    }
}

/// The value of `number`, which must be from 1 to `most`.
pub(super) fn positive(number: &Number, quantity: Quantity, most: i32) -> Result<usize, Error> {
    within(number, quantity, 1, most).map(|value| value as usize)
}

fn within(number: &Number, quantity: Quantity, least: i32, most: i32) -> Result<i32, Error> {
    let value = number.value();
    if !(least..=most).contains(&value) {
        return Err(Cause::OutOfRange { quantity, value, least, most }.at(number.place));
    }
    Ok(value)
}
