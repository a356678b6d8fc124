//! Lines of numbers outside any grid: a count, a size, a pasted answer or a one-line puzzle.

use super::{Parser, PendingEnd, State};
use crate::text::error::{Cause, Error, HUGE, Place, Quantity, Suggestion};
use crate::text::number::Number;
use crate::text::rows::RowTracker;
use crate::text::size::{Size, positive};

const MAX_ROWS: usize = 1_000_000;

/// The numbers so far on a line outside any grid.
#[derive(Clone, Copy)]
pub(super) enum Header {
    Empty,
    One(Number),
    Two([Number; 2]),
    /// Where the first and third are, and how many there are.
    Many {
        start: Place,
        third: Place,
        numbers: usize,
    },
}

impl Parser {
    pub(super) fn header_number(
        &mut self,
        header: Header,
        number: Number,
        row: &mut [i16],
    ) -> Result<(), Error> {
        let header = match header {
            Header::Empty => Header::One(number),
            Header::One(first) => Header::Two([first, number]),
            Header::Two(sizes) if self.puzzles == 0 && self.count.is_none() => {
                return self.begin_one_line(&sizes, &number, row);
            }
            Header::Two([first, _]) => {
                Header::Many { start: first.place, third: number.place, numbers: 3 }
            }
            Header::Many { start, third, numbers } => {
                Header::Many { start, third, numbers: numbers + 1 }
            }
        };
        self.state = State::Between(header);
        match (header, self.pending_end) {
            // Only the end of the line can tell a surplus row from a bad size line.
            (Header::Many { numbers, .. }, PendingEnd::Rows(size)) if numbers <= size.columns => {
                Ok(())
            }
            (Header::Many { third, .. }, _) => Err(self.long_size_line(third)),
            _ => Ok(()),
        }
    }

    pub(super) fn end_header(&mut self, header: Header, max_columns: usize) -> Result<(), Error> {
        match (header, self.pending_end) {
            (Header::Empty, _) => Ok(()),
            (Header::One(number), _) => self.lone_number(&number),
            (Header::Two(sizes), _) => self.size_line(&sizes, max_columns),
            (Header::Many { start, numbers, .. }, PendingEnd::Rows(Size { rows, columns, .. }))
                if numbers == columns =>
            {
                Err(Cause::ExtraRow { rows }.at(start))
            }
            (Header::Many { third, .. }, _) => Err(self.long_size_line(third)),
        }
    }

    fn lone_number(&mut self, number: &Number) -> Result<(), Error> {
        self.state = State::Between(Header::Empty);
        if self.puzzles == 0 && self.count.is_none() {
            self.count = Some((positive(number, Quantity::Count, HUGE - 1)?, number.place));
            self.report_skipped();
        } else if self.skipping.is_some() && self.unanswered > 0 {
            self.unanswered -= 1;
            self.skip(number.place.line);
        } else if let PendingEnd::Rows(Size { rows, columns: 1, .. }) = self.pending_end {
            return Err(Cause::ExtraRow { rows }.at(number.place));
        } else {
            return Err(Cause::LoneNumber.at(number.place).suggest(Suggestion::LabelAnswer));
        }
        Ok(())
    }

    fn size_line(&mut self, sizes: &[Number; 2], max_columns: usize) -> Result<(), Error> {
        let start = sizes[0].place;
        if let Some(third) = self.one_line {
            return Err(self.long_size_line(third));
        }
        let size = match self.count {
            Some((count, _)) if count == self.puzzles => {
                Err(Cause::ExtraPuzzle { count }.at(start))
            }
            _ if self.wants_one && self.puzzles > 0 => Err(Cause::SecondPuzzle.at(start)),
            _ => self.size(sizes, max_columns),
        };
        let size = match self.pending_end {
            PendingEnd::Rows(last)
                if last.columns == 2 && sizes.iter().all(|n| last.cell(n).is_ok()) =>
            {
                let size = size.or(Err(Cause::ExtraRow { rows: last.rows }.at(start)))?;
                self.begin(size);
                self.events.begin = None;
                self.pending_end = PendingEnd::Ambiguous(last, start);
                size
            }
            _ => {
                self.end_puzzle();
                self.begin(size?);
                size?
            }
        };
        self.state = State::Rows(RowTracker::new(size));
        Ok(())
    }

    fn size(&self, sizes: &[Number; 2], max_columns: usize) -> Result<Size, Error> {
        Size::new(
            self.puzzle,
            sizes,
            if self.wants_one { max_columns } else { MAX_ROWS },
            max_columns,
        )
    }

    /// A line with too many numbers. After a puzzle on one line, the error points to that line.
    pub(super) fn long_size_line(&mut self, third: Place) -> Error {
        if let PendingEnd::Rows(_) = self.pending_end {
            self.end_puzzle();
        }
        self.state = State::Between(Header::Empty);
        Cause::LongSizeLine.at(self.one_line.unwrap_or(third)).suggest(Suggestion::AddSizeLine)
    }

    /// A whole puzzle on one line. It may be huge, so its rows are reported as they come, but it
    /// gets its `End` only if no other line of numbers follows.
    fn begin_one_line(
        &mut self,
        sizes: &[Number; 2],
        third: &Number,
        row: &mut [i16],
    ) -> Result<(), Error> {
        let size = self.size(sizes, row.len());
        let size =
            size.map_err(|error| Error { suggestion: Some(Suggestion::NotOneLine), ..error })?;
        self.begin(size);
        self.state = State::OneLine(RowTracker::new(size), third.place);
        self.one_line_cell(third, row)
    }

    pub(super) fn one_line_cell(&mut self, number: &Number, row: &mut [i16]) -> Result<(), Error> {
        if let State::OneLine(grid, third) = &mut self.state {
            if grid.is_complete() {
                let third = *third;
                return Err(self.long_size_line(third));
            }
            grid.push(number, row)?;
        }
        self.split_one_line();
        Ok(())
    }

    /// On one line a row ends as soon as it is full.
    #[inline]
    pub(super) fn split_one_line(&mut self) {
        if let State::OneLine(grid, _) = &mut self.state
            && grid.is_row_full()
        {
            self.events.row = Some((grid.next_row(), grid.size.columns));
        }
    }

    pub(super) fn end_one_line(&mut self, grid: &RowTracker, third: Place) -> Result<(), Error> {
        if !grid.is_complete() {
            return Err(self.long_size_line(third));
        }
        self.state = State::Between(Header::Empty);
        self.pending_end = PendingEnd::OneLine;
        self.one_line = Some(third);
        Ok(())
    }
}
