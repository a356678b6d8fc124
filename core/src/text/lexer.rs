//! Turns characters into numbers, words and line ends, and checks what lies between them.

use super::class::{Class, Separator};
use super::error::{Cause, Error, Place};
use super::line::Line;
use super::number::Number;
use super::shortcut::{self, Blocks, Taken, Wanted};
use super::utf8::{Decoded, Utf8};

/// The most bytes in a row that may hold no number.
pub(super) const LONGEST_GAP: usize = 1 << 20;

pub(super) enum Token<'a> {
    Number {
        number: &'a Number,
        /// Whether a bracket parts it from an earlier number on its line.
        bracketed: bool,
    },
    /// A line starts with this character and not with a number. The rest of it is passed over.
    Word(char, Place),
    /// A line ends here, and this stood between its numbers.
    LineEnd(Place, &'a Option<(Separator, Place)>),
}

/// Takes tokens as they are found, which is much cheaper than returning them.
pub(super) trait Sink: FnMut(Token<'_>) -> Result<(), Error> {}

impl<F: FnMut(Token<'_>) -> Result<(), Error>> Sink for F {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Gap,
    Number,
    Label,
    Comment,
}

pub(super) struct Lexer {
    utf8: Utf8,
    mode: Mode,
    /// The number being read, or the last one.
    number: Number,
    line: Line,
    /// Where the next character will be.
    place: Place,
    after_carriage_return: bool,
    bytes_without_number: usize,
    blocks: Blocks,
}

impl Lexer {
    pub const fn new() -> Self {
        Self {
            utf8: Utf8::new(),
            mode: Mode::Gap,
            number: Number::NONE,
            line: Line::EMPTY,
            place: Place::START,
            after_carriage_return: false,
            bytes_without_number: 0,
            blocks: Blocks::new(),
        }
    }

    /// Where the next character will be.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// Reads the rest of a number, label or comment, or else one character.
    #[inline]
    pub fn step(&mut self, input: &mut &[u8], sink: &mut impl Sink) -> Result<(), Error> {
        while let [byte, rest @ ..] = *input {
            if self.mode == Mode::Number && byte.is_ascii() && self.utf8.is_between_characters() {
                if !self.number.push(char::from(*byte))? {
                    // The byte stays unread, because it may be a token too.
                    return self.end_number(char::from(*byte), sink);
                }
                self.place.advance(1);
                *input = rest;
                continue;
            }
            match self.utf8.push(*byte) {
                Decoded::Partial => *input = rest,
                Decoded::Whole(character, bytes) => {
                    *input = rest;
                    self.character(character, bytes, sink)?;
                }
                Decoded::Broken(bytes) => {
                    self.character(char::REPLACEMENT_CHARACTER, bytes, sink)?
                }
            }
            if self.mode == Mode::Gap {
                break;
            }
        }
        Ok(())
    }

    /// Makes one of the tokens that the end of the input completes. Says if there was one to make.
    pub fn finish(&mut self, sink: &mut impl Sink) -> Result<bool, Error> {
        if let Some(bytes) = self.utf8.abandon() {
            self.character(char::REPLACEMENT_CHARACTER, bytes, sink)?;
        } else if self.mode == Mode::Number {
            self.end_number('\n', sink)?;
        } else if self.line.has_number {
            self.end_line(sink)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Takes the plain cells that come next on this line in one go, and says how many there were.
    #[inline(always)]
    pub fn take_plain_cells(&mut self, input: &mut &[u8], wanted: &mut Wanted<'_>) -> usize {
        let is_just_after_number = self.line.has_number && self.bytes_without_number == 0;
        // Trying again at each column of a long indent would take quadratic time.
        let is_at_start = self.line.is_fresh() && self.place.column <= "[1".len();
        let is_ready = (is_just_after_number || is_at_start)
            && self.mode == Mode::Gap
            && self.utf8.is_between_characters();
        if !is_ready {
            return 0;
        }
        // No gap within this much text can pass the limit.
        let text = input.get(..LONGEST_GAP - self.bytes_without_number).unwrap_or(input);
        let first =
            if self.line.has_number { Taken::NONE } else { shortcut::take_first(text, wanted) };
        if !self.line.has_number && first == Taken::NONE {
            return 0;
        }

        let mut separator = (Separator::Space, self.place);
        separator.1.advance(first.bytes);
        if let Some(Class::Delimiter(delimiter)) =
            text.get(first.bytes).map(|&byte| Class::of(char::from(byte)))
        {
            separator.0 = delimiter;
        }
        let separator = self.line.separator.unwrap_or(separator);
        let taken = shortcut::take(text, separator.0, wanted, first, &mut self.blocks);

        if taken != first {
            self.line.separator = Some(separator);
        }
        if taken != Taken::NONE
            && let Some(rest) = input.get(taken.bytes..)
        {
            *input = rest;
            self.place.advance(taken.bytes);
            (self.line.has_number, self.after_carriage_return) = (true, false);
            self.bytes_without_number = 0;
        }
        taken.cells
    }

    #[inline]
    fn character(
        &mut self,
        character: char,
        bytes: usize,
        sink: &mut impl Sink,
    ) -> Result<(), Error> {
        let place = self.place;
        let completes_crlf = self.after_carriage_return && character == '\n';
        self.after_carriage_return = character == '\r';

        if self.mode == Mode::Number {
            self.end_number(character, sink)?;
        }
        if self.mode == Mode::Gap
            && let Some(number) = Number::start(character, place)
        {
            (self.mode, self.number) = (Mode::Number, number);
            self.place.advance(1);
            return Ok(());
        }

        self.count_without_number(bytes)?;
        match (Class::of(character), self.mode) {
            (Class::LineBreak, _) if completes_crlf => return Ok(()),
            (Class::LineBreak, _) => {
                self.end_line(sink)?;
                self.place = Place { line: place.line.saturating_add(1), column: 1 };
                return Ok(());
            }
            // Files joined by `cat` have a mark each. No editor gives it a column.
            (Class::ByteOrderMark, Mode::Gap) if !self.line.has_number => return Ok(()),
            (_, Mode::Comment) | (Class::Blank, _) => {}
            (Class::Control, _) => return Err(Cause::Unexpected(character).at(place)),
            (Class::Comment, _) => self.mode = Mode::Comment,
            (_, Mode::Label) => {}
            (Class::Bracket, _) => self.line.bracket(),
            (Class::Delimiter(separator), _) => self.line.delimiter(separator, place),
            (Class::ByteOrderMark | Class::Other, _) => self.word(character, place, sink)?,
        }
        self.place.advance(1);
        Ok(())
    }

    #[inline]
    fn count_without_number(&mut self, bytes: usize) -> Result<(), Error> {
        self.bytes_without_number += bytes;
        if self.bytes_without_number > LONGEST_GAP {
            return Err(Cause::LongGap.at(self.place));
        }
        Ok(())
    }

    fn word(&mut self, initial: char, place: Place, sink: &mut impl Sink) -> Result<(), Error> {
        if self.line.has_number {
            return Err(Cause::Unexpected(initial).at(place));
        }
        self.mode = Mode::Label;
        sink(Token::Word(initial, place))
    }

    fn end_number(&mut self, next: char, sink: &mut impl Sink) -> Result<(), Error> {
        let Number { initial, place, .. } = self.number;
        if self.number.is_bare_sign() {
            self.count_without_number(initial.len_utf8())?;
            return self.word(initial, place, sink);
        }
        if matches!(Class::of(next), Class::Other | Class::Control | Class::ByteOrderMark) {
            return Err(Cause::Unexpected(next).at(self.place));
        }
        let bracketed = self.line.number(place)?;
        self.mode = Mode::Gap;
        self.bytes_without_number = 0;
        sink(Token::Number { number: &self.number, bracketed })
    }

    #[inline]
    fn end_line(&mut self, sink: &mut impl Sink) -> Result<(), Error> {
        sink(Token::LineEnd(self.place, &self.line.separator))?;
        self.mode = Mode::Gap;
        self.line = Line::EMPTY;
        Ok(())
    }
}
