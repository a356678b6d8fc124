//! Turns characters into numbers, words and line ends, and checks what lies between them.

use core::mem;

use super::class::{Class, Separator};
use super::error::{Cause, Error, Place};
use super::number::Number;
use super::shortcut::{self, Wanted};
use super::utf8::{Decoded, Utf8};

/// The most bytes in a row that may hold no number.
pub(super) const LONGEST_GAP: usize = 1 << 20;

pub(super) enum Token {
    Number {
        number: Number,
        /// Whether a bracket parts it from an earlier number on its line.
        bracketed: bool,
    },
    /// A line starts with this character and not with a number. The rest of it is passed over.
    Word(char, Place),
    /// A line ends here, and this stood between its numbers.
    LineEnd(Place, Option<(Separator, Place)>),
}

#[derive(Clone, Copy)]
enum Mode {
    Gap,
    Number(Number),
    Label,
    Comment,
}

/// What has been seen since the last number on this line.
#[derive(Clone, Copy)]
struct Gap {
    delimiter: Option<(Separator, Place)>,
    /// Where a delimiter closed a cell with nothing in it. That is harmless unless a number follows.
    empty_cell: Option<Place>,
    bracket: bool,
}

impl Gap {
    const NONE: Self = Self { delimiter: None, empty_cell: None, bracket: false };
}

pub(super) struct Lexer {
    utf8: Utf8,
    mode: Mode,
    gap: Gap,
    /// Where the next character will be.
    place: Place,
    line_has_number: bool,
    /// The first separator on this line, which all the others must match.
    separator: Option<(Separator, Place)>,
    after_carriage_return: bool,
    bytes_without_number: usize,
}

impl Lexer {
    pub const fn new() -> Self {
        Self {
            utf8: Utf8::new(),
            mode: Mode::Gap,
            gap: Gap::NONE,
            place: Place { line: 1, column: 1 },
            line_has_number: false,
            separator: None,
            after_carriage_return: false,
            bytes_without_number: 0,
        }
    }

    /// Where the next character will be.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// Reads up to the next token, or to the end of `input`.
    #[inline]
    pub fn next(&mut self, input: &mut &[u8]) -> Result<Option<Token>, Error> {
        while let [byte, rest @ ..] = *input {
            if let Mode::Number(number) = &mut self.mode
                && byte.is_ascii()
                && self.utf8.is_between_characters()
            {
                if !number.push(char::from(*byte))? {
                    // The byte stays unread, because it may be a token too.
                    let number = *number;
                    return self.end_number(number, char::from(*byte)).map(Some);
                }
                self.place.advance(1);
                *input = rest;
                continue;
            }
            let token = match self.utf8.push(*byte) {
                Decoded::Partial => {
                    *input = rest;
                    None
                }
                Decoded::Whole(character, bytes) => {
                    *input = rest;
                    self.character(character, bytes)?
                }
                Decoded::Broken(bytes) => self.character(char::REPLACEMENT_CHARACTER, bytes)?,
            };
            if token.is_some() {
                return Ok(token);
            }
        }
        Ok(None)
    }

    /// Takes the plain cells that come next on this line in one go, and says how many there were.
    #[inline(always)]
    pub fn take_plain_cells(&mut self, input: &mut &[u8], wanted: &mut Wanted<'_>) -> usize {
        // A length of zero also shows that the last character was the number's own.
        let is_just_after_number = self.line_has_number
            && self.bytes_without_number == 0
            && matches!(self.mode, Mode::Gap)
            && self.utf8.is_between_characters();
        let Some(&next) = input.first().filter(|_| is_just_after_number) else { return 0 };
        let first = self.separator.unwrap_or(match Class::of(char::from(next)) {
            Class::Delimiter(separator) => (separator, self.place),
            _ => (Separator::Space, self.place),
        });
        let text = input.get(..LONGEST_GAP).unwrap_or(input);
        let taken = shortcut::take(text, first.0, wanted);
        if taken.cells > 0
            && let Some(rest) = input.get(taken.bytes..)
        {
            *input = rest;
            self.place.advance(taken.bytes);
            self.separator = Some(first);
        }
        taken.cells
    }

    /// Gives the tokens that the end of the input completes, one a call.
    pub fn finish(&mut self) -> Result<Option<Token>, Error> {
        if let Some(bytes) = self.utf8.abandon()
            && let Some(token) = self.character(char::REPLACEMENT_CHARACTER, bytes)?
        {
            return Ok(Some(token));
        }
        if let Mode::Number(number) = self.mode {
            return self.end_number(number, '\n').map(Some);
        }
        Ok(self.line_has_number.then(|| self.end_line()))
    }

    fn character(&mut self, character: char, bytes: usize) -> Result<Option<Token>, Error> {
        let place = self.place;
        let completes_crlf = self.after_carriage_return && character == '\n';
        self.after_carriage_return = character == '\r';

        let mut token = None;
        if let Mode::Number(number) = self.mode {
            token = Some(self.end_number(number, character)?);
        }
        if let Mode::Gap = self.mode
            && let Some(number) = Number::start(character, place)
        {
            self.mode = Mode::Number(number);
            self.place.advance(1);
            return Ok(None);
        }

        self.count_without_number(bytes)?;
        match (Class::of(character), self.mode) {
            (Class::LineBreak, _) if completes_crlf => return Ok(None),
            (Class::LineBreak, _) => {
                let token = self.end_line();
                self.place = Place { line: place.line.saturating_add(1), column: 1 };
                return Ok(Some(token));
            }
            // Files joined by `cat` have a mark each. No editor gives it a column.
            (Class::ByteOrderMark, Mode::Gap) if !self.line_has_number => return Ok(None),
            (_, Mode::Comment) | (Class::Blank, _) => {}
            (Class::Control, _) => return Err(Cause::Unexpected(character).at(place)),
            (Class::Comment, _) => self.mode = Mode::Comment,
            (_, Mode::Label) => {}
            (Class::Bracket, _) => self.gap.bracket = true,
            (Class::Delimiter(separator), _) => {
                if self.line_has_number && self.gap.delimiter.is_none() {
                    self.gap.delimiter = Some((separator, place));
                } else {
                    self.gap.empty_cell.get_or_insert(place);
                }
            }
            (Class::ByteOrderMark | Class::Other, _) => token = Some(self.word(character, place)?),
        }
        self.place.advance(1);
        Ok(token)
    }

    fn count_without_number(&mut self, bytes: usize) -> Result<(), Error> {
        self.bytes_without_number += bytes;
        if self.bytes_without_number > LONGEST_GAP {
            return Err(Cause::LongGap.at(self.place));
        }
        Ok(())
    }

    fn word(&mut self, initial: char, place: Place) -> Result<Token, Error> {
        if self.line_has_number {
            return Err(Cause::Unexpected(initial).at(place));
        }
        self.mode = Mode::Label;
        Ok(Token::Word(initial, place))
    }

    fn end_number(&mut self, number: Number, next: char) -> Result<Token, Error> {
        if number.is_bare_sign() {
            self.count_without_number(number.initial.len_utf8())?;
            return self.word(number.initial, number.place);
        }
        if matches!(Class::of(next), Class::Other | Class::Control | Class::ByteOrderMark) {
            return Err(Cause::Unexpected(next).at(self.place));
        }
        let gap = mem::replace(&mut self.gap, Gap::NONE);
        if let Some(place) = gap.empty_cell {
            return Err(Cause::EmptyCell.at(place));
        }
        if self.line_has_number && !gap.bracket {
            self.match_separator(gap.delimiter.unwrap_or((Separator::Space, number.place)))?;
        }
        let bracketed = self.line_has_number && gap.bracket;
        self.mode = Mode::Gap;
        self.line_has_number = true;
        self.bytes_without_number = 0;
        Ok(Token::Number { number, bracketed })
    }

    /// One kind of separator a line, or `1,000 2` and `1,5;2,5` would pass for whole numbers.
    fn match_separator(&mut self, this: (Separator, Place)) -> Result<(), Error> {
        let first = *self.separator.get_or_insert(this);
        if first.0 == this.0 {
            return Ok(());
        }
        let (stray, usual) = if first.0 > this.0 { (first, this) } else { (this, first) };
        Err(Cause::MixedSeparators(stray.0, usual.0).at(stray.1))
    }

    fn end_line(&mut self) -> Token {
        self.mode = Mode::Gap;
        self.gap = Gap::NONE;
        self.line_has_number = false;
        Token::LineEnd(self.place, self.separator.take())
    }
}
