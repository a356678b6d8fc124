//! The streaming reader.

use core::{fmt, mem};

use super::error::Error;
use super::event::Event;
use super::lexer::{Lexer, Token};
use super::parser::{Parser, PendingEvents};
use crate::Puzzle;

/// Reads puzzles of one kind whose rows have at most `COLUMNS` cells.
///
/// Give each chunk to [`next`](Self::next) until that returns `None`, and after the last chunk call
/// [`finish`](Self::finish) likewise. Where the chunks are cut makes no difference. After an error,
/// every call returns that error until a [`restart`](Self::restart).
pub struct Reader<const COLUMNS: usize> {
    lexer: Lexer,
    parser: Parser,
    error: Option<Error>,
    colours: Option<u8>,
    row: [i16; COLUMNS],
}

impl<const COLUMNS: usize> Reader<COLUMNS> {
    /// A reader at the start of an input.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self {
            lexer: Lexer::new(),
            parser: Parser::new(puzzle),
            error: None,
            colours: None,
            row: [0; COLUMNS],
        }
    }

    /// A reader that refuses a second puzzle, and more than `COLUMNS` rows.
    pub(super) const fn for_one(puzzle: Puzzle) -> Self {
        let mut reader = Self::new(puzzle);
        reader.parser.wants_one = true;
        reader
    }

    /// Starts on another input, in place.
    pub const fn restart(&mut self, puzzle: Puzzle) {
        self.lexer = Lexer::new();
        self.parser = Parser::new(puzzle);
        self.error = None;
        self.colours = None;
    }

    /// The `M` of the Shark board whose [`Begin`](Event::Begin) came last: its number of colours,
    /// which need not all be on the board.
    pub const fn colours(&self) -> Option<u8> {
        self.colours
    }

    /// Takes bytes off the front of `input` up to the next event. `None` means that it is used up.
    // Inlined, so that a caller compiled for wider vectors gets a fast path that uses them.
    #[inline(always)]
    pub fn next(&mut self, input: &mut &[u8]) -> Result<Option<Event<'_>>, Error> {
        while self.wants_more() && !input.is_empty() {
            let plain = match self.parser.grid().and_then(|grid| grid.space(&mut self.row)) {
                Some(mut space) => self.lexer.take_plain_cells(input, &mut space),
                None => 0,
            };
            if plain == 0 {
                self.step(input);
                continue;
            }
            let outcome = self.parser.push_plain(plain);
            self.record(outcome);
            // A row of a one-line puzzle has its event already.
            if self.parser.events.row.is_none() && self.error.is_none() {
                let outcome = self.lexer.take_line_break(
                    input,
                    #[inline(always)]
                    |token: Token<'_>| self.parser.push(token, &mut self.row),
                );
                self.record(outcome);
            }
        }
        self.event()
    }

    /// Says that the input has ended, and gives the events that remain, one a call.
    pub fn finish(&mut self) -> Result<Option<Event<'_>>, Error> {
        while self.wants_more() {
            match self.lexer.finish(&mut |token: Token<'_>| self.parser.push(token, &mut self.row))
            {
                Ok(true) => {}
                Ok(false) => {
                    let outcome = self.parser.finish(self.lexer.place());
                    self.record(outcome);
                    break;
                }
                Err(error) => self.record(Err(error)),
            }
        }
        self.event()
    }

    /// Gives `visit` every event of an input that is all in memory, and stops at the first error.
    pub fn read_all<E: From<Error>>(
        &mut self,
        mut input: &[u8],
        mut visit: impl FnMut(Event<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        while let Some(event) = self.next(&mut input)? {
            visit(event)?;
        }
        while let Some(event) = self.finish()? {
            visit(event)?;
        }
        Ok(())
    }

    /// Says that the person typing wants an answer now: if a puzzle has all its rows, the next event
    /// is its [`End`](Event::End), although a surplus row could still follow.
    pub fn pause(&mut self) {
        if self.error.is_none() {
            self.parser.pause();
        }
    }

    fn step(&mut self, input: &mut &[u8]) {
        let outcome =
            self.lexer.step(input, &mut |token: Token<'_>| self.parser.push(token, &mut self.row));
        self.record(outcome);
    }

    #[inline]
    fn wants_more(&self) -> bool {
        let is_idle = matches!(
            self.parser.events,
            PendingEvents { end: false, skipped: None, begin: None, row: None }
        );
        is_idle && self.error.is_none()
    }

    #[inline]
    fn record(&mut self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.error = Some(self.parser.fail(error));
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn event(&mut self) -> Result<Option<Event<'_>>, Error> {
        let events = &mut self.parser.events;
        Ok(if mem::take(&mut events.end) {
            Some(Event::End)
        } else if let Some(lines) = events.skipped.take() {
            Some(Event::Skipped(lines))
        } else if let Some(size) = events.begin.take() {
            self.colours = (size.puzzle == Puzzle::Shark).then_some(size.max as u8);
            Some(Event::Begin { rows: size.rows, columns: size.columns })
        } else if let Some((index, columns)) = events.row.take() {
            self.row.get(..columns).map(|cells| Event::Row { index, cells })
        } else {
            return self.error.map_or(Ok(None), Err);
        })
    }
}

impl<const COLUMNS: usize> fmt::Debug for Reader<COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("error", &self.error).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every answer would still be right if the lexer read each number itself.
    #[test]
    fn plain_cells_go_by_the_fast_path() {
        for (start, last_lexed) in [("", 40), ("[", 40), ("00007 ", 7)] {
            let text = format!("1 40\r\n{start}{}", "9 ".repeat(30));
            let mut text = text.as_bytes();
            let mut reader = Reader::<64>::new(Puzzle::Tetromino);
            while reader.next(&mut text).unwrap().is_some() {}
            assert_eq!(reader.lexer.number.value(), last_lexed);
        }
    }
}
