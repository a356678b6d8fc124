//! Decides what each line of an input is: a count, a size, a row, a label or a pasted answer.

mod header;

use self::header::Header;
use super::comment::Comment;
use super::error::{Cause, Error, Place, Quantity, Suggestion};
use super::event::Skipped;
use super::lexer::Token;
use super::punctuation::Punctuation;
use super::rows::RowTracker;
use super::size::Size;
use crate::Puzzle;

/// Events that are waiting to go out. One token can cause several, in the order of these fields.
pub(super) struct PendingEvents {
    pub end: bool,
    pub skipped: Option<Skipped>,
    pub begin: Option<Size>,
    /// The row's index and its width.
    pub row: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
enum State {
    Between(Header),
    Rows(RowTracker),
    /// The input's first line of numbers has a third, here, so it is read as a whole puzzle.
    OneLine(RowTracker, Place),
}

/// A puzzle that has all its rows, but no `End` until it is certain that no more follow.
#[derive(Clone, Copy)]
enum PendingEnd {
    None,
    Rows(Size),
    /// The line that starts here reads both as a surplus row and as the next size line.
    Ambiguous(Size, Place),
    OneLine,
}

pub(super) struct Parser {
    pub events: PendingEvents,
    /// Whether to refuse a second puzzle, and one with more rows than a row has room for cells.
    pub wants_one: bool,
    puzzle: Puzzle,
    state: State,
    pending_end: PendingEnd,
    /// The count of puzzles, if the input gives one, and where.
    count: Option<(usize, Place)>,
    puzzles: usize,
    /// Where the third number of a puzzle on one line was, once it has been read.
    one_line: Option<Place>,
    /// How many pasted answers may follow a label: one for each puzzle that has had none.
    unanswered: usize,
    skipping: Option<Skipped>,
    /// The line of a comment that looks like this puzzle's size line.
    size_in_comment: Option<usize>,
    /// The first comment that looks like one of this puzzle's rows.
    row_in_comment: Option<Place>,
}

impl Parser {
    pub const fn new(puzzle: Puzzle) -> Self {
        Self {
            events: PendingEvents { end: false, skipped: None, begin: None, row: None },
            wants_one: false,
            puzzle,
            state: State::Between(Header::Empty),
            pending_end: PendingEnd::None,
            count: None,
            puzzles: 0,
            one_line: None,
            unanswered: 0,
            skipping: None,
            size_in_comment: None,
            row_in_comment: None,
        }
    }

    /// Takes the next token. Cells go into `row`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn push(&mut self, token: Token<'_>, row: &mut [i16]) -> Result<(), Error> {
        match (token, &mut self.state) {
            (Token::Number(number), State::Rows(grid)) => grid.push(number, row),
            (Token::Number(number), State::OneLine(..)) => self.one_line_cell(number, row),
            (Token::Number(number), &mut State::Between(header)) => {
                self.header_number(header, *number, row)
            }
            (Token::DropSecondNumber, state) => {
                match state {
                    State::Rows(grid) => grid.cells = 1,
                    State::Between(Header::Two([first, _])) => {
                        *state = State::Between(Header::One(*first));
                    }
                    State::Between(_) | State::OneLine(..) => {}
                }
                Ok(())
            }
            (Token::RowEnd(place, punctuation, comment), _) => {
                self.end_row(place, punctuation, comment, row)
            }
            (Token::MarkdownHeading(_), State::Rows(_) | State::OneLine(..)) => Ok(()),
            (Token::Word(_, place) | Token::MarkdownHeading(place), State::Between(_)) => {
                self.pause();
                self.skip(place.line);
                Ok(())
            }
            (Token::Word(initial, place), State::Rows(grid) | State::OneLine(grid, _)) => {
                let suggestion = (grid.rows > 0).then_some(Suggestion::LabelInGrid);
                Err(Cause::Unexpected(initial).at(place).suggest(suggestion))
            }
        }
    }

    /// The grid whose rows are being read.
    #[inline]
    pub fn grid(&self) -> Option<&RowTracker> {
        match &self.state {
            State::Rows(grid) | State::OneLine(grid, _) => Some(grid),
            State::Between(_) => None,
        }
    }

    /// Takes `cells` that the fast path has put in the row.
    #[inline]
    pub fn push_plain(&mut self, cells: usize) -> Result<(), Error> {
        if let State::Rows(grid) | State::OneLine(grid, _) = &mut self.state {
            grid.note_plain_cells(cells)?;
        }
        self.split_one_line();
        Ok(())
    }

    /// Ends a puzzle that has all its rows, unless a line of numbers is under way.
    pub fn pause(&mut self) {
        if let (State::Between(Header::Empty), PendingEnd::Rows(_)) = (self.state, self.pending_end)
        {
            self.end_puzzle();
        }
    }

    /// The input ends at `place`.
    pub fn finish(&mut self, place: Place) -> Result<(), Error> {
        if let PendingEnd::Ambiguous(size, start) = self.pending_end {
            return Err(Cause::ExtraRow { rows: size.rows }.at(start));
        }
        if let State::Rows(grid) = &self.state {
            return Err(grid.missing_rows(place));
        }
        let suggestion = self.skipping.map(|_| Suggestion::AllLabels);
        self.end_puzzle();
        match self.count {
            Some((count, at)) if count > self.puzzles => {
                Err(Cause::MissingPuzzles { found: self.puzzles, count }.at(at))
            }
            _ if self.puzzles == 0 => Err(Cause::NoPuzzle.at(place).suggest(suggestion)),
            _ => Ok(()),
        }
    }

    /// Adds to `error` any earlier line that may have caused it.
    #[cold]
    pub fn fail(&mut self, mut error: Error) -> Error {
        self.report_skipped();
        let has_no_row =
            self.puzzles == usize::from(self.grid().is_some_and(|grid| grid.rows == 0));
        match (self.state, self.pending_end, self.count) {
            (State::OneLine(..), ..) => error.suggestion = Some(Suggestion::NotOneLine),
            (_, PendingEnd::Ambiguous(_, start), _) if error.place != start => {
                error.suggestion = Some(Suggestion::RemoveRow(start.line));
            }
            (.., Some((_, at))) if has_no_row && error.place != at => {
                error.suggestion = Some(Suggestion::CheckCount(at.line));
            }
            _ => {}
        }

        let lacks_row = error.suggestion == Some(Suggestion::LabelInGrid)
            || matches!(
                error.cause,
                Cause::MissingRows { .. } | Cause::ShortRow { row: 2.., found: 2, .. }
            );
        let may_lack_size = match error.cause {
            Cause::OutOfRange { quantity, .. } => quantity != Quantity::Value,
            Cause::LongSizeLine | Cause::LoneNumber | Cause::NoShapeFits { .. } => true,
            Cause::ShortRow { .. } | Cause::LongRow { .. } => true,
            Cause::MissingRows { .. } | Cause::ExtraRow { .. } => true,
            _ => false,
        };
        match (self.state, self.row_in_comment, self.size_in_comment) {
            (State::Rows(grid), Some(place), _) if lacks_row => {
                grid.missing_rows(place).suggest(Suggestion::RowInComment)
            }
            (.., Some(line)) if may_lack_size => {
                Error { suggestion: Some(Suggestion::SizeInComment(line)), ..error }
            }
            _ => error,
        }
    }

    /// Remembers a comment that fills a line, if it looks like what is expected there.
    fn note_comment(&mut self, &Comment { place, cells, .. }: &Comment) {
        let is_label = self.skipping.is_some_and(|lines| lines.last == place.line);
        match &self.state {
            State::Rows(grid) if cells >= grid.size.columns => {
                self.row_in_comment.get_or_insert(place);
            }
            State::Between(_) if cells == 2 && !is_label => self.size_in_comment = Some(place.line),
            _ => {}
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn end_row(
        &mut self,
        place: &Place,
        punctuation: &Punctuation,
        comment: Option<&Comment>,
        row: &[i16],
    ) -> Result<(), Error> {
        match &mut self.state {
            _ if !punctuation.has_number => comment.into_iter().for_each(|c| self.note_comment(c)),
            State::Rows(grid) => {
                grid.check_row(place, punctuation, comment, row)?;
                let size = grid.size;
                self.events.row = Some((grid.next_row(), size.columns));
                let is_complete = grid.is_complete();
                if let PendingEnd::Ambiguous(..) = self.pending_end {
                    self.end_puzzle();
                    self.events.begin = Some(size);
                }
                // A row that fits confirms the size line, unless that could be a row too.
                if is_complete || size.columns != 2 {
                    self.size_in_comment = None;
                }
                if is_complete {
                    self.row_in_comment = None;
                    self.state = State::Between(Header::Empty);
                    self.pending_end = PendingEnd::Rows(size);
                }
            }
            &mut State::OneLine(grid, third) => self.end_one_line(&grid, third)?,
            &mut State::Between(header) => self.end_header(header, row.len())?,
        }
        Ok(())
    }

    fn begin(&mut self, size: Size) {
        self.report_skipped();
        self.events.begin = Some(size);
        self.puzzles = self.puzzles.saturating_add(1);
        self.unanswered = self.unanswered.saturating_add(1);
    }

    fn end_puzzle(&mut self) {
        self.events.end |= !matches!(self.pending_end, PendingEnd::None);
        self.pending_end = PendingEnd::None;
        self.report_skipped();
    }

    fn skip(&mut self, line: usize) {
        self.skipping.get_or_insert(Skipped { first: line, last: line }).last = line;
    }

    fn report_skipped(&mut self) {
        self.events.skipped = self.events.skipped.or(self.skipping.take());
    }
}
