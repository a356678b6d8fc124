//! The rows of one puzzle.

use super::comment::Comment;
use super::error::{Cause, Error, Place, Suggestion};
use super::fast_path::RowSpace;
use super::number::Number;
use super::punctuation::{Punctuation, RowBreak};
use super::separator::Separator;
use super::size::Size;

/// How far through a puzzle's cells the reader is.
#[derive(Clone, Copy)]
pub(super) struct RowTracker {
    pub size: Size,
    /// Rows finished.
    pub rows: usize,
    /// Cells in the row under way.
    pub cells: usize,
    /// Whether the row under way has a number that could be the end of one such as `1,000`.
    ends_like_thousands: bool,
    point: ThousandsAmbiguity,
    comma: ThousandsAmbiguity,
    /// The last row break that involved brackets.
    row_break: RowBreak,
}

/// A point or comma that would group thousands in some countries. A grid that uses it throughout
/// is accepted, and one that uses it only in places is refused.
#[derive(Clone, Copy)]
struct ThousandsAmbiguity {
    first_ambiguous: Option<Place>,
    seen_without: bool,
}

impl ThousandsAmbiguity {
    const NONE: Self = Self { first_ambiguous: None, seen_without: false };

    /// Notes a number or a row, and gives the place to refuse if the grid is now a mixture.
    #[inline]
    fn note(&mut self, has_mark: bool, ambiguous: Option<Place>) -> Option<Place> {
        self.seen_without |= !has_mark;
        self.first_ambiguous = self.first_ambiguous.or(ambiguous);
        self.first_ambiguous.filter(|_| self.seen_without)
    }
}

impl RowTracker {
    pub const fn new(size: Size) -> Self {
        Self {
            size,
            rows: 0,
            cells: 0,
            ends_like_thousands: false,
            point: ThousandsAmbiguity::NONE,
            comma: ThousandsAmbiguity::NONE,
            row_break: RowBreak::LineBreak,
        }
    }

    pub const fn is_complete(&self) -> bool {
        self.rows == self.size.rows
    }

    pub const fn is_row_full(&self) -> bool {
        self.cells == self.size.columns
    }

    /// Puts `number` in its place in `row`.
    #[inline]
    pub fn push(&mut self, number: &Number, row: &mut [i16]) -> Result<(), Error> {
        let Size { columns, max, .. } = self.size;
        let Some(cell) = row.get_mut(self.cells).filter(|_| !self.is_row_full()) else {
            if number.may_be_decimals {
                return Ok(());
            }
            let error = Cause::LongRow { row: self.rows + 1, columns }.at(number.place);
            return Err(error.suggest(self.explain_row(columns + 1, row)));
        };
        *cell = self.size.cell(number)?;
        self.cells += 1;
        self.ends_like_thousands = number.is_three_digits();

        let has_mark = number.has_three_decimals();
        let is_ambiguous = has_mark && *cell != 0 && cell.abs() <= max / 1000;
        self.note_point(has_mark, is_ambiguous.then_some(number.place))
    }

    /// The cells of `row` that the fast path may fill.
    #[inline]
    pub fn space<'a>(&self, row: &'a mut [i16]) -> Option<RowSpace<'a>> {
        let buffer = row.get_mut(self.cells..)?;
        let cells = self.size.columns - self.cells;
        (cells > 0 && !self.is_complete()).then_some(RowSpace {
            buffer,
            cells,
            values: self.size.min..=self.size.max,
            allows_commas: self.size.columns != 2,
        })
    }

    /// Counts `cells` that the fast path filled.
    #[inline]
    pub fn note_plain_cells(&mut self, cells: usize) -> Result<(), Error> {
        self.cells += cells;
        self.ends_like_thousands = false;
        self.note_point(false, None)
    }

    #[inline]
    fn note_point(&mut self, has_mark: bool, ambiguous: Option<Place>) -> Result<(), Error> {
        self.point
            .note(has_mark, ambiguous)
            .map_or(Ok(()), |at| Err(Cause::DecimalsOrThousands('.').at(at)))
    }

    /// Checks the row that ends at `place`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn check_row(
        &mut self,
        place: &Place,
        row: &Punctuation,
        comment: Option<&Comment>,
        cells: &[i16],
    ) -> Result<(), Error> {
        if !self.is_row_full() {
            return Err(self.short_row(place, row, comment, cells));
        }
        // Brackets may hold one row or the whole grid, but not some of its rows.
        if self.rows > 0 && row.row_break != RowBreak::LineBreak {
            let earlier = core::mem::replace(&mut self.row_break, row.row_break);
            if earlier != RowBreak::LineBreak && earlier != row.row_break {
                return Err(Cause::WrappedRow.at(*place).suggest(Suggestion::OneLinePerRow));
            }
        }
        // In a longer row the lexer sees the comma among spaces. Here it is the only separator.
        if self.size.columns == 2 {
            let comma = row
                .separator
                .filter(|(separator, _)| *separator == Separator::Comma)
                .map(|(_, at)| at);
            if let Some(at) =
                self.comma.note(comma.is_some(), comma.filter(|_| self.ends_like_thousands))
            {
                return Err(Cause::CommaOrThousands.at(at));
            }
        }
        Ok(())
    }

    #[cold]
    fn short_row(
        &self,
        place: &Place,
        row: &Punctuation,
        comment: Option<&Comment>,
        cells: &[i16],
    ) -> Error {
        let columns = self.size.columns;
        let cause = Cause::ShortRow { row: self.rows + 1, found: self.cells, columns };
        let suggestion = match comment {
            Some(comment) if comment.cells > 0 => Some(Suggestion::CellInComment),
            _ if row.is_in_brackets && !row.is_closed => Some(Suggestion::OneLinePerRow),
            _ if row.ends_in_delimiter() && (self.rows == 0 || self.cells != 2) => {
                Some(Suggestion::EmptyLastCell)
            }
            _ => self.explain_row(self.cells, cells),
        };
        cause.at(*place).suggest(suggestion)
    }

    /// Moves on from a full row, and gives its index.
    pub const fn next_row(&mut self) -> usize {
        self.cells = 0;
        self.rows += 1;
        self.rows - 1
    }

    /// The error for a puzzle that stops at `place`.
    pub const fn missing_rows(&self, place: Place) -> Error {
        Cause::MissingRows { found: self.rows, rows: self.size.rows }.at(place)
    }

    fn explain_row(&self, found: usize, row: &[i16]) -> Option<Suggestion> {
        if self.rows == 0 {
            self.size.explain_first_row(found, row.get(..self.cells)?)
        } else {
            (found == 2 && !self.is_row_full()).then_some(Suggestion::AddRows)
        }
    }
}
