//! Follows the lines of an input: which is a count, a size, a row, a label or a pasted answer.

mod heading;
mod one_line;

use self::heading::Heading;
use super::class::Separator;
use super::error::{Cause, Error, Mend, Place};
use super::event::Skipped;
use super::grid::Grid;
use super::lexer::Token;
use super::size::Size;
use crate::Puzzle;

/// Events that are ready. One token can cause several, which go out in the order of these fields.
pub(super) struct Ready {
    pub end: bool,
    pub skipped: Option<Skipped>,
    pub begin: Option<Size>,
    /// The row's index and its width.
    pub row: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
enum State {
    Between(Heading),
    Rows(Grid),
    /// The input's first line of numbers has a third, here, so it is read as a whole puzzle.
    OneLine(Grid, Place),
}

/// A puzzle that has all its rows, but no `End` until it is plain that no more follow.
#[derive(Clone, Copy)]
enum Unended {
    None,
    Rows(Size),
    /// The line that starts here reads both as a surplus row and as the next size line.
    Contested(Size, Place),
    OneLine,
}

pub(super) struct Parser {
    pub ready: Ready,
    puzzle: Puzzle,
    state: State,
    unended: Unended,
    /// The count of puzzles, if the input gives one, and where.
    count: Option<(usize, Place)>,
    puzzles: usize,
    /// Where the third number of a puzzle on one line was, once it has been read.
    one_line: Option<Place>,
    /// How many pasted answers may follow a label: one for each puzzle that has had none.
    unanswered: usize,
    skipping: Option<Skipped>,
}

impl Parser {
    pub const fn new(puzzle: Puzzle) -> Self {
        Self {
            ready: Ready { end: false, skipped: None, begin: None, row: None },
            puzzle,
            state: State::Between(Heading::Empty),
            unended: Unended::None,
            count: None,
            puzzles: 0,
            one_line: None,
            unanswered: 0,
            skipping: None,
        }
    }

    /// Takes the next token. Cells go into `row`.
    #[inline]
    pub fn push(&mut self, token: Token<'_>, row: &mut [i16]) -> Result<(), Error> {
        match (token, &mut self.state) {
            (Token::Number { number, bracketed }, State::Rows(grid)) => {
                grid.push(number, bracketed, row)
            }
            (Token::Number { number, bracketed }, State::OneLine(..)) => {
                self.one_line_cell(number, bracketed, row)
            }
            (Token::Number { number, .. }, &mut State::Between(heading)) => {
                self.heading_number(heading, *number, row)
            }
            (Token::LineEnd(place, separator), _) => self.end_line(place, separator, row.len()),
            (Token::Word(_, place), State::Between(_)) => {
                self.pause();
                self.skip(place.line);
                Ok(())
            }
            (Token::Word(initial, place), State::Rows(grid) | State::OneLine(grid, _)) => {
                let mend = (grid.rows > 0).then_some(Mend::LabelInGrid);
                Err(Cause::Unexpected(initial).at(place).suggest(mend))
            }
        }
    }

    /// The grid whose rows are being read.
    #[inline]
    pub fn grid(&self) -> Option<&Grid> {
        match &self.state {
            State::Rows(grid) | State::OneLine(grid, _) => Some(grid),
            State::Between(_) => None,
        }
    }

    /// Takes `cells` that the shortcut has put in the row.
    #[inline]
    pub fn push_plain(&mut self, cells: usize) -> Result<(), Error> {
        if let State::Rows(grid) | State::OneLine(grid, _) = &mut self.state {
            grid.took_plain(cells)?;
        }
        self.split_one_line();
        Ok(())
    }

    /// Ends a puzzle that has all its rows, unless a line of numbers is under way.
    pub fn pause(&mut self) {
        if let (State::Between(Heading::Empty), Unended::Rows(_)) = (self.state, self.unended) {
            self.end_puzzle();
        }
    }

    /// The input ends at `place`.
    pub fn finish(&mut self, place: Place) -> Result<(), Error> {
        if let Unended::Contested(size, start) = self.unended {
            return Err(Cause::ExtraRow { rows: size.rows }.at(start));
        }
        if let State::Rows(grid) = &self.state {
            return Err(grid.cut_short(place));
        }
        let mend = self.skipping.map(|_| Mend::AllLabels);
        self.end_puzzle();
        match self.count {
            Some((count, at)) if count > self.puzzles => {
                Err(Cause::MissingPuzzles { found: self.puzzles, count }.at(at))
            }
            _ if self.puzzles == 0 => Err(Cause::NoPuzzle.at(place).suggest(mend)),
            _ => Ok(()),
        }
    }

    /// Gives up, adding to `error` any guess about the input that may be to blame.
    pub fn fail(&mut self, mut error: Error) -> Error {
        self.report_skipped();
        let has_no_row =
            self.puzzles == usize::from(self.grid().is_some_and(|grid| grid.rows == 0));
        match (self.state, self.unended, self.count) {
            (State::OneLine(..), ..) => error.mend = Some(Mend::NotOneLine),
            (_, Unended::Contested(_, start), _) if error.place != start => {
                error.mend = Some(Mend::RemoveRow(start.line));
            }
            (.., Some((_, at))) if has_no_row && error.place != at => {
                error.mend = Some(Mend::CheckCount(at.line));
            }
            _ => {}
        }
        error
    }

    fn end_line(
        &mut self,
        place: Place,
        separator: &Option<(Separator, Place)>,
        widest: usize,
    ) -> Result<(), Error> {
        match &mut self.state {
            State::Rows(Grid { cells: 0, .. }) => {}
            State::Rows(grid) => {
                grid.end_line(place, separator)?;
                let size = grid.size;
                self.ready.row = Some((grid.next_row(), size.columns));
                let is_complete = grid.is_complete();
                if let Unended::Contested(..) = self.unended {
                    self.end_puzzle();
                    self.ready.begin = Some(size);
                }
                if is_complete {
                    self.state = State::Between(Heading::Empty);
                    self.unended = Unended::Rows(size);
                }
            }
            &mut State::OneLine(grid, third) => self.end_one_line(&grid, third)?,
            &mut State::Between(heading) => self.end_heading(heading, widest)?,
        }
        Ok(())
    }

    fn begin(&mut self, size: Size) {
        self.report_skipped();
        self.ready.begin = Some(size);
        self.puzzles = self.puzzles.saturating_add(1);
        self.unanswered = self.unanswered.saturating_add(1);
    }

    fn end_puzzle(&mut self) {
        self.ready.end |= !matches!(self.unended, Unended::None);
        self.unended = Unended::None;
        self.report_skipped();
    }

    fn skip(&mut self, line: usize) {
        self.skipping.get_or_insert(Skipped { first: line, last: line }).last = line;
    }

    fn report_skipped(&mut self) {
        self.ready.skipped = self.ready.skipped.or(self.skipping.take());
    }
}
