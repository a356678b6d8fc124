//! Parses a board or a grid from the picture that it prints.

use core::cmp::Ordering;
use core::str::FromStr;

use super::error::{Cause, Error, HUGE, Place, Quantity, Suggestion};
use crate::shark::{Board, Cell};
use crate::tetromino::{Grid, MAX_VALUE};
use crate::{Position, build_in_place};

impl FromStr for Board {
    type Err = Error;

    #[inline]
    fn from_str(picture: &str) -> Result<Self, Error> {
        build_in_place(Self::EMPTY, |board| Picture(picture).fill_board(board))
    }
}

impl FromStr for Grid {
    type Err = Error;

    #[inline]
    fn from_str(picture: &str) -> Result<Self, Error> {
        build_in_place(Self::EMPTY, |grid| Picture(picture).fill_grid(grid))
    }
}

#[derive(Clone, Copy)]
struct Picture<'a>(&'a str);

/// Rows or cells, as slices of a picture.
trait Parts<'a>: Iterator<Item = &'a str> + Clone {}

impl<'a, T: Iterator<Item = &'a str> + Clone> Parts<'a> for T {}

// Sizes and values are checked here, where their place is known, so the setters cannot fail.
impl<'a> Picture<'a> {
    fn fill_board(self, board: &mut Board) -> Result<(), Error> {
        let side = self.count(self.rows(), Quantity::Rows)?;
        let _ = board.reset(side);
        for (row, line) in self.rows().enumerate() {
            let symbols = line.matches(|symbol: char| !symbol.is_whitespace());
            for (column, text) in symbols.clone().enumerate() {
                let symbol = text.chars().next().unwrap_or_default();
                let cell = Cell::from_symbol(symbol);
                let cell = cell.ok_or_else(|| self.error(Cause::NotABlock(symbol), text))?;
                let _ = board.set(Position::new(row, column), cell);
            }
            self.check_width(row, symbols, side).map_err(|e| e.suggest(Suggestion::Square))?;
        }
        Ok(())
    }

    fn fill_grid(self, grid: &mut Grid) -> Result<(), Error> {
        let rows = self.count(self.rows(), Quantity::Rows)?;
        let first_row = self.rows().next().unwrap_or_default();
        let columns = self.count(first_row.split_whitespace(), Quantity::Columns)?;
        let _ = grid.reset(rows, columns);
        for (row, line) in self.rows().enumerate() {
            let mut values = heapless::Vec::<_, { Grid::MAX_SIDE }>::new();
            for number in line.split_whitespace() {
                let _ = values.push(self.value(number)?);
            }
            self.check_width(row, line.split_whitespace(), columns)?;
            let _ = grid.set_row(row, &values);
        }
        Ok(())
    }

    fn rows(self) -> impl Parts<'a> {
        self.0.split(['\n', '/']).filter(|row| !row.chars().all(char::is_whitespace))
    }

    /// How many rows or columns there are, if that is within the limit.
    fn count(self, mut parts: impl Parts<'a>, quantity: Quantity) -> Result<usize, Error> {
        let count = parts.clone().count();
        if (1..=Grid::MAX_SIDE).contains(&count) {
            return Ok(count);
        }
        let max = Grid::MAX_SIDE as i32;
        let cause = Cause::OutOfRange { quantity, value: count as i32, min: 1, max };
        Err(self.error(cause, parts.nth(Grid::MAX_SIDE).unwrap_or(self.0)))
    }

    fn check_width(self, row: usize, cells: impl Parts<'a>, columns: usize) -> Result<(), Error> {
        let found = cells.clone().count();
        let cause = match found.cmp(&columns) {
            Ordering::Equal => return Ok(()),
            Ordering::Less => Cause::ShortRow { row: row + 1, found, columns },
            Ordering::Greater => Cause::LongRow { row: row + 1, columns },
        };
        Err(self.error(cause, cells.take(columns + 1).last().unwrap_or(self.0)))
    }

    fn value(self, number: &'a str) -> Result<i16, Error> {
        let digits = number.strip_prefix(['-', '+']).filter(|rest| !rest.is_empty());
        let mut value = 0;
        for text in digits.unwrap_or(number).matches(|_| true) {
            let character = text.chars().next().unwrap_or_default();
            let digit = character.to_digit(10);
            let digit = digit.ok_or_else(|| self.error(Cause::Unexpected(character), text))?;
            value = (value * 10 + digit as i32).min(HUGE);
        }
        if number.starts_with('-') {
            value = -value;
        }
        let max = i32::from(MAX_VALUE);
        if value.abs() > max {
            let cause = Cause::OutOfRange { quantity: Quantity::Value, value, min: -max, max };
            return Err(self.error(cause, number));
        }
        Ok(value as i16)
    }

    /// The error at the start of `part`, which is a slice of the picture.
    #[cold]
    fn error(self, cause: Cause, part: &str) -> Error {
        let offset = part.as_ptr().addr() - self.0.as_ptr().addr();
        let mut place = Place::START;
        for character in self.0.get(..offset).unwrap_or_default().chars() {
            match character {
                '\n' => place.next_line(),
                _ => place.advance(1),
            }
        }
        cause.at(place)
    }
}
