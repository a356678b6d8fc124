//! Parses a board or a grid from the picture that it prints.
//!
//! Sizes and values are checked here, where their place is known, so the setters cannot fail.

use core::cmp::Ordering;
use core::str::FromStr;

use super::error::{Cause, Error, HUGE, Place, Quantity, Suggestion};
use crate::Position;
use crate::shark::{Board, Cell};
use crate::tetromino::{Grid, MAX_VALUE};

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let picture = Picture(text);
        let side = picture.count(picture.rows(), Quantity::Rows)?;
        let mut board = Self::EMPTY;
        let _ = board.reset(side);
        for (row, line) in picture.rows().enumerate() {
            let symbols = line.matches(|symbol: char| !symbol.is_whitespace());
            for (column, symbol) in symbols.clone().enumerate() {
                let cell = picture.symbol(symbol, Cell::from_symbol, Cause::NotABlock)?;
                let _ = board.set(Position::new(row, column), cell);
            }
            picture.check_width(row, symbols, side).map_err(|e| e.suggest(Suggestion::Square))?;
        }
        Ok(board)
    }
}

impl FromStr for Grid {
    type Err = Error;

    // Inlined, to save a third copy of the grid on the stack.
    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        let picture = Picture(text);
        let rows = picture.count(picture.rows(), Quantity::Rows)?;
        let first_row = picture.rows().next().unwrap_or_default();
        let columns = picture.count(first_row.split_whitespace(), Quantity::Columns)?;
        let mut grid = Self::EMPTY;
        let _ = grid.reset(rows, columns);
        for (row, line) in picture.rows().enumerate() {
            let mut values = heapless::Vec::<_, { Self::MAX_SIDE }>::new();
            for number in line.split_whitespace() {
                let _ = values.push(picture.value(number)?);
            }
            picture.check_width(row, line.split_whitespace(), columns)?;
            let _ = grid.set_row(row, &values);
        }
        Ok(grid)
    }
}

#[derive(Clone, Copy)]
struct Picture<'a>(&'a str);

/// Rows or cells, as slices of a picture.
trait Parts<'a>: Iterator<Item = &'a str> + Clone {}

impl<'a, T: Iterator<Item = &'a str> + Clone> Parts<'a> for T {}

impl<'a> Picture<'a> {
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

    /// Parses `text`, which is one character.
    fn symbol<T>(
        self,
        text: &str,
        parse: impl Fn(char) -> Option<T>,
        cause: impl Fn(char) -> Cause,
    ) -> Result<T, Error> {
        let symbol = text.chars().next().unwrap_or_default();
        parse(symbol).ok_or_else(|| self.error(cause(symbol), text))
    }

    fn value(self, number: &'a str) -> Result<i16, Error> {
        let digits = number.strip_prefix(['-', '+']).filter(|rest| !rest.is_empty());
        let mut value = 0;
        for symbol in digits.unwrap_or(number).matches(|_| true) {
            let digit = self.symbol(symbol, |digit| digit.to_digit(10), Cause::Unexpected)?;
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
