//! Lines of numbers outside any grid: a count, a size, a pasted answer or a mistake.

use super::{Parser, State, Unended};
use crate::text::error::{Cause, Error, Mend, Place, Quantity};
use crate::text::grid::Grid;
use crate::text::number::{HUGE, Number};
use crate::text::size::{Size, positive};

/// The numbers so far on a line outside any grid.
#[derive(Clone, Copy)]
pub(super) enum Heading {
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
    pub(super) fn heading_number(
        &mut self,
        heading: Heading,
        number: Number,
        row: &mut [i16],
    ) -> Result<(), Error> {
        let heading = match heading {
            Heading::Empty => Heading::One(number),
            Heading::One(first) => Heading::Two([first, number]),
            Heading::Two(sizes) if self.puzzles == 0 && self.count.is_none() => {
                return self.begin_one_line(&sizes, &number, row);
            }
            Heading::Two([first, _]) => {
                Heading::Many { start: first.place, third: number.place, numbers: 3 }
            }
            Heading::Many { start, third, numbers } => {
                Heading::Many { start, third, numbers: numbers + 1 }
            }
        };
        self.state = State::Between(heading);
        match (heading, self.unended) {
            // Only the end of the line can tell a surplus row from a bad size line.
            (Heading::Many { numbers, .. }, Unended::Rows(size)) if numbers <= size.columns => {
                Ok(())
            }
            (Heading::Many { third, .. }, _) => Err(self.long_size_line(third)),
            _ => Ok(()),
        }
    }

    pub(super) fn end_heading(&mut self, heading: Heading, widest: usize) -> Result<(), Error> {
        match (heading, self.unended) {
            (Heading::Empty, _) => Ok(()),
            (Heading::One(number), _) => self.lone_number(&number),
            (Heading::Two(sizes), _) => self.size_line(&sizes, widest),
            (Heading::Many { start, numbers, .. }, Unended::Rows(Size { rows, columns, .. }))
                if numbers == columns =>
            {
                Err(Cause::ExtraRow { rows }.at(start))
            }
            (Heading::Many { third, .. }, _) => Err(self.long_size_line(third)),
        }
    }

    fn lone_number(&mut self, number: &Number) -> Result<(), Error> {
        self.state = State::Between(Heading::Empty);
        if self.puzzles == 0 && self.count.is_none() {
            self.count = Some((positive(number, Quantity::Count, HUGE - 1)?, number.place));
            self.report_skipped();
        } else if self.skipping.is_some() && self.unanswered > 0 {
            self.unanswered -= 1;
            self.skip(number.place.line);
        } else if let Unended::Rows(Size { rows, columns: 1, .. }) = self.unended {
            return Err(Cause::ExtraRow { rows }.at(number.place));
        } else {
            return Err(Cause::LoneNumber.at(number.place).suggest(Mend::LabelAnswer));
        }
        Ok(())
    }

    fn size_line(&mut self, sizes: &[Number; 2], widest: usize) -> Result<(), Error> {
        let start = sizes[0].place;
        if let Some(third) = self.one_line {
            return Err(self.long_size_line(third));
        }
        let size = match self.count {
            Some((count, _)) if count == self.puzzles => {
                Err(Cause::ExtraPuzzle { count }.at(start))
            }
            _ => Size::new(self.puzzle, sizes, widest),
        };
        let size = match self.unended {
            Unended::Rows(last)
                if last.columns == 2 && sizes.iter().all(|n| last.cell(n).is_ok()) =>
            {
                let size = size.or(Err(Cause::ExtraRow { rows: last.rows }.at(start)))?;
                self.begin(size);
                self.ready.begin = None;
                self.unended = Unended::Contested(last, start);
                size
            }
            _ => {
                self.end_puzzle();
                self.begin(size?);
                size?
            }
        };
        self.state = State::Rows(Grid::new(size));
        Ok(())
    }

    /// A line with too many numbers. After a puzzle on one line, that line is the one to blame.
    pub(super) fn long_size_line(&mut self, third: Place) -> Error {
        if let Unended::Rows(_) = self.unended {
            self.end_puzzle();
        }
        self.state = State::Between(Heading::Empty);
        Cause::LongSizeLine.at(self.one_line.unwrap_or(third)).suggest(Mend::AddSizeLine)
    }
}
