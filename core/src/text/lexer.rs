//! Turns characters into numbers, words and row ends, and checks what lies between them.

use super::comment::Comment;
use super::error::{Cause, Error, Place};
use super::fast_path::{self, BlockScratch, RowSpace, Taken};
use super::number::{MINUS, Number};
use super::punctuation::{CharClass, Punctuation, Role};
use super::separator::Separator;
use super::utf8::{Decoded, Utf8};
use crate::processor::Processor;

/// The most bytes in a row that may hold no number.
pub(super) const MAX_GAP: usize = 1 << 20;

pub(super) enum Token<'a> {
    Number(&'a Number),
    /// The row's second number was only the decimals of its first, as in `3,0;4,0`.
    DropSecondNumber,
    /// A line starts with this character and not with a number. The rest of it is passed over.
    Word(char, Place),
    /// A line starts here with `##`.
    MarkdownHeading(Place),
    /// A line ends here, or a bracketed row that another follows on the same line.
    RowEnd(&'a Place, &'a Punctuation, Option<&'a Comment>),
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
    pub number: Number,
    row: Punctuation,
    /// The comment being read, or the last one.
    comment: Comment,
    /// Where the next character will be.
    place: Place,
    /// Whether a bracket has ended a row on this line.
    has_ended_row: bool,
    after_carriage_return: bool,
    bytes_without_number: usize,
    blocks: [BlockScratch; Processor::SCRATCH_COUNT],
}

impl Lexer {
    pub const fn new() -> Self {
        Self {
            utf8: Utf8::new(),
            mode: Mode::Gap,
            number: Number::NONE,
            row: Punctuation::START,
            comment: Comment::new(Place::START),
            place: Place::START,
            has_ended_row: false,
            after_carriage_return: false,
            bytes_without_number: 0,
            blocks: [const { BlockScratch::new() }; Processor::SCRATCH_COUNT],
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
                if !self.number.push(*byte)? {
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
            // The end of a bracketed row makes an event, which must go out before the next cell.
            if self.mode == Mode::Gap || self.has_ended_row {
                break;
            }
        }
        Ok(())
    }

    /// Emits the next token that the end of the input completes, and says whether there was one.
    pub fn finish(&mut self, sink: &mut impl Sink) -> Result<bool, Error> {
        if let Some(bytes) = self.utf8.abandon() {
            self.character(char::REPLACEMENT_CHARACTER, bytes, sink)?;
        } else if self.mode == Mode::Number {
            self.end_number('\n', sink)?;
        } else if self.row.has_number || self.mode == Mode::Comment {
            let end = self.place;
            self.end_line(sink)?;
            self.place = end;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Takes the plain cells that come next on this line in one go, and says how many there were.
    #[inline(always)]
    pub fn take_plain_cells(&mut self, input: &mut &[u8], space: &mut RowSpace<'_>) -> usize {
        let is_just_after_number = self.row.has_number && self.bytes_without_number == 0;
        // Trying again at each column of a long indent would take quadratic time.
        let is_at_start = !self.row.has_number && self.place.column <= "[1".len();
        let is_ready = (is_just_after_number || is_at_start)
            && self.mode == Mode::Gap
            && self.row.is_plain()
            && self.utf8.is_between_characters();
        if !is_ready {
            return 0;
        }
        // No gap within this much text can pass the limit.
        let text = input.get(..MAX_GAP - self.bytes_without_number).unwrap_or(input);
        let first =
            if self.row.has_number { Taken::NONE } else { fast_path::take_first(text, space) };
        if !self.row.has_number && first == Taken::NONE {
            return 0;
        }

        let mut separator = (Separator::Space, self.place);
        separator.1.advance(first.bytes);
        if let Some(CharClass::Delimiter(delimiter)) =
            text.get(first.bytes).map(|&byte| CharClass::of(char::from(byte)))
        {
            separator.0 = delimiter;
        }
        let separator = self.row.separator.unwrap_or(separator);
        let mut taken = fast_path::take(text, separator.0, space, first, self.blocks.first_mut());
        // A row's first comma is a decimal comma if a semicolon comes next, as in `3,0;4,0`.
        let is_first_comma = self.row.separator.is_none() && separator.0 == Separator::Comma;
        if is_first_comma && taken.cells == first.cells + 1 {
            taken = first;
        }

        if taken != first {
            self.row.separator = Some(separator);
        }
        if taken != Taken::NONE
            && let Some((cells, rest)) = input.split_at_checked(taken.bytes)
        {
            *input = rest;
            self.place.advance(taken.bytes);
            self.row.note_plain_cells(!matches!(cells, [.., b'.', _]));
            self.bytes_without_number = 0;
            self.after_carriage_return = false;
        }
        taken.cells
    }

    /// Takes the line break that follows plain cells, if one does. It is what [`step`](Self::step)
    /// would do, but costs a narrow row much less.
    #[inline(always)]
    pub fn take_line_break(&mut self, input: &mut &[u8], mut sink: impl Sink) -> Result<(), Error> {
        let (bytes, rest) = match *input {
            [b'\n', rest @ ..] => (1, rest),
            [b'\r', b'\n', rest @ ..] => (2, rest),
            _ => return Ok(()),
        };
        *input = rest;
        self.bytes_without_number = bytes;
        self.end_line(&mut sink)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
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
            // `step` takes only ASCII into a number, but an exponent may have this sign too.
            if character == MINUS && self.number.push(b'-')? {
                self.place.advance(1);
                return Ok(());
            }
            self.end_number(character, sink)?;
        }
        if self.mode == Mode::Gap && self.number.start(character, place) {
            self.mode = Mode::Number;
            if self.row.is_closed {
                sink(Token::RowEnd(&place, &self.row, None))?;
                self.row.next_row();
                self.has_ended_row = true;
            }
            self.place.advance(1);
            return Ok(());
        }

        let gap = self.bytes_without_number;
        self.count_without_number(bytes)?;
        match (CharClass::of(character), self.mode) {
            (CharClass::LineBreak, _) if completes_crlf => return Ok(()),
            (CharClass::LineBreak, _) => return self.end_line(sink),
            // Files joined by `cat` have a mark each. No editor gives it a column.
            (CharClass::ByteOrderMark, Mode::Gap) if !self.row.has_number => return Ok(()),
            (class, Mode::Comment) => {
                let is_second = place.column == self.comment.place.column.saturating_add(1);
                if class == CharClass::Comment && is_second && !self.row.has_number {
                    sink(Token::MarkdownHeading(place))?;
                }
                self.comment.push(character);
            }
            (CharClass::Control, _) => return Err(Cause::Unexpected(character).at(place)),
            (CharClass::Comment, _) => {
                self.mode = Mode::Comment;
                self.comment = Comment::new(place);
            }
            (_, Mode::Label) => {}
            (CharClass::Blank, _) => self.row.blank(),
            (CharClass::OpeningBracket, _) => self.row.bracket(true),
            (CharClass::ClosingBracket, _) => self.row.bracket(false),
            (CharClass::Quote, _) => self.row.quote(place, gap)?,
            (CharClass::Delimiter(separator), _) => self.row.delimiter(separator, place),
            (CharClass::ByteOrderMark | CharClass::Other, _) => {
                self.word(character, place, sink)?
            }
        }
        self.place.advance(1);
        Ok(())
    }

    #[inline]
    fn count_without_number(&mut self, bytes: usize) -> Result<(), Error> {
        self.bytes_without_number += bytes;
        if self.bytes_without_number > MAX_GAP {
            return Err(Cause::LongGap.at(self.place));
        }
        Ok(())
    }

    fn word(&mut self, initial: char, place: Place, sink: &mut impl Sink) -> Result<(), Error> {
        if self.row.has_number || self.has_ended_row {
            return Err(Cause::Unexpected(initial).at(place));
        }
        self.mode = Mode::Label;
        self.row.is_in_brackets = false;
        sink(Token::Word(initial, place))
    }

    fn end_number(&mut self, next: char, sink: &mut impl Sink) -> Result<(), Error> {
        let Number { initial, place, .. } = self.number;
        if self.number.is_bare_sign() {
            self.count_without_number(initial.len_utf8())?;
            return self.word(initial, place, sink);
        }
        if matches!(
            CharClass::of(next),
            CharClass::Other | CharClass::Control | CharClass::ByteOrderMark
        ) {
            return Err(Cause::Unexpected(next).at(self.place));
        }
        self.number.finish()?;
        self.number.may_be_decimals = next == ';';
        let role = self.row.number(&mut self.number, self.bytes_without_number)?;
        self.mode = Mode::Gap;
        self.bytes_without_number = 0;
        match role {
            Role::Cell => {}
            Role::Decimals => return Ok(()),
            Role::CellAfterDecimals => sink(Token::DropSecondNumber)?,
        }
        sink(Token::Number(&self.number))
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn end_line(&mut self, sink: &mut impl Sink) -> Result<(), Error> {
        if self.row.has_open_quotes() {
            return Err(Cause::BadQuotes.at(self.place));
        }
        let comment = (self.mode == Mode::Comment).then_some(&self.comment);
        sink(Token::RowEnd(&self.place, &self.row, comment))?;
        self.row.next_line();
        self.mode = Mode::Gap;
        self.has_ended_row = false;
        self.place.next_line();
        Ok(())
    }
}
