//! The rows of one puzzle.

use super::class::Separator;
use super::error::{Cause, Error, Mend, Place};
use super::number::Number;
use super::shortcut::Wanted;
use super::size::Size;

/// How far through a puzzle's cells the reader is.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub size: Size,
    /// Rows finished.
    pub rows: usize,
    /// Cells in the row under way.
    pub cells: usize,
    /// Whether the row under way has a number that could be the end of one such as `1,000`.
    ends_like_thousands: bool,
    point: Doubt,
    comma: Doubt,
}

/// A mark that groups thousands in some countries. It is taken at face value in a grid that uses
/// it throughout, and refused in one that does not.
#[derive(Clone, Copy)]
struct Doubt {
    first_doubtful: Option<Place>,
    seen_without: bool,
}

impl Doubt {
    const NONE: Self = Self { first_doubtful: None, seen_without: false };

    /// Notes a number or a row, and gives the place to refuse if the grid is now a mixture.
    #[inline]
    fn note(&mut self, has_mark: bool, doubtful: Option<Place>) -> Option<Place> {
        self.seen_without |= !has_mark;
        self.first_doubtful = self.first_doubtful.or(doubtful);
        self.first_doubtful.filter(|_| self.seen_without)
    }
}

impl Grid {
    pub const fn new(size: Size) -> Self {
        let (point, comma) = (Doubt::NONE, Doubt::NONE);
        Self { size, rows: 0, cells: 0, ends_like_thousands: false, point, comma }
    }

    pub const fn is_complete(&self) -> bool {
        self.rows == self.size.rows
    }

    pub const fn is_row_full(&self) -> bool {
        self.cells == self.size.columns
    }

    /// Puts `number` in its place in `row`.
    pub fn push(&mut self, number: &Number, bracketed: bool, row: &mut [i16]) -> Result<(), Error> {
        let Size { columns, most, .. } = self.size;
        let Some(cell) = row.get_mut(self.cells).filter(|_| !self.is_row_full()) else {
            let error = Cause::LongRow { row: self.rows + 1, columns }.at(number.place);
            return Err(error.suggest(self.explain_row(columns + 1)));
        };
        if bracketed && self.cells > 0 {
            return Err(Cause::BracketInRow.at(number.place));
        }
        *cell = self.size.cell(number)?;
        self.cells += 1;
        self.ends_like_thousands = number.is_three_digits();

        let has_mark = number.has_three_decimals();
        let is_doubtful = has_mark && *cell != 0 && cell.abs() <= most / 1000;
        self.note_point(has_mark, is_doubtful.then_some(number.place))
    }

    /// The cells of `row` that the shortcut may fill.
    #[inline]
    pub fn wanted<'a>(&self, row: &'a mut [i16]) -> Option<Wanted<'a>> {
        let (room, cells) = (row.get_mut(self.cells..)?, self.size.columns - self.cells);
        (cells > 0 && !self.is_complete()).then_some(Wanted {
            room,
            cells,
            values: self.size.least..=self.size.most,
            takes_commas: self.size.columns != 2,
        })
    }

    /// Counts `cells` that the shortcut filled.
    #[inline]
    pub fn took_plain(&mut self, cells: usize) -> Result<(), Error> {
        self.cells += cells;
        self.ends_like_thousands = false;
        self.note_point(false, None)
    }

    #[inline]
    fn note_point(&mut self, has_mark: bool, doubtful: Option<Place>) -> Result<(), Error> {
        self.point.note(has_mark, doubtful).map_or(Ok(()), |at| Err(Cause::PointOrThousands.at(at)))
    }

    /// Checks the row that a line break at `place` ends.
    #[inline]
    pub fn end_line(
        &mut self,
        place: Place,
        parted: &Option<(Separator, Place)>,
    ) -> Result<(), Error> {
        let columns = self.size.columns;
        if !self.is_row_full() {
            let cause = Cause::ShortRow { row: self.rows + 1, found: self.cells, columns };
            return Err(cause.at(place).suggest(self.explain_row(self.cells)));
        }
        // In a longer row the lexer sees the comma among spaces. Here it is the only separator.
        if columns == 2 {
            let comma =
                parted.filter(|(separator, _)| *separator == Separator::Comma).map(|(_, at)| at);
            if let Some(at) =
                self.comma.note(comma.is_some(), comma.filter(|_| self.ends_like_thousands))
            {
                return Err(Cause::CommaOrThousands.at(at));
            }
        }
        Ok(())
    }

    /// Moves on from a full row, and gives its index.
    pub const fn next_row(&mut self) -> usize {
        self.cells = 0;
        self.rows += 1;
        self.rows - 1
    }

    /// The error for a puzzle that stops at `place`.
    pub const fn cut_short(&self, place: Place) -> Error {
        Cause::MissingRows { found: self.rows, rows: self.size.rows }.at(place)
    }

    fn explain_row(&self, found: usize) -> Option<Mend> {
        if self.rows == 0 {
            self.size.explain_first_row(found)
        } else {
            (found == 2 && !self.is_row_full()).then_some(Mend::AddRows)
        }
    }
}
