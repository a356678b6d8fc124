//! A whole puzzle on one line. Its rows stream out like any others, since it may be huge, but it
//! gets its `End` only if no other line of numbers follows.

use super::{Heading, Parser, State, Unended};
use crate::text::error::{Error, Mend, Place};
use crate::text::grid::Grid;
use crate::text::number::Number;
use crate::text::size::Size;

impl Parser {
    pub(super) fn begin_one_line(
        &mut self,
        sizes: &[Number; 2],
        third: &Number,
        row: &mut [i16],
    ) -> Result<(), Error> {
        let size = Size::new(self.puzzle, sizes, row.len());
        let size = size.map_err(|error| Error { mend: Some(Mend::NotOneLine), ..error })?;
        self.begin(size);
        self.state = State::OneLine(Grid::new(size), third.place);
        self.one_line_cell(third, false, row)
    }

    pub(super) fn one_line_cell(
        &mut self,
        number: &Number,
        bracketed: bool,
        row: &mut [i16],
    ) -> Result<(), Error> {
        if let State::OneLine(grid, third) = &mut self.state {
            if grid.is_complete() {
                let third = *third;
                return Err(self.long_size_line(third));
            }
            grid.push(number, bracketed, row)?;
        }
        self.split_one_line();
        Ok(())
    }

    /// On one line a row ends as soon as it is full.
    pub(super) fn split_one_line(&mut self) {
        if let State::OneLine(grid, _) = &mut self.state
            && grid.is_row_full()
        {
            self.ready.row = Some((grid.next_row(), grid.size.columns));
        }
    }

    pub(super) fn end_one_line(&mut self, grid: &Grid, third: Place) -> Result<(), Error> {
        if !grid.is_complete() {
            return Err(self.long_size_line(third));
        }
        self.state = State::Between(Heading::Empty);
        self.unended = Unended::OneLine;
        self.one_line = Some(third);
        Ok(())
    }
}
