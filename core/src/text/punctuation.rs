//! What stands between the numbers of a row: separators, brackets and quotes.

use super::error::{Cause, Error, Place};
use super::number::Number;
use super::separator::Separator;

/// What a character means when it is not part of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CharClass {
    Blank,
    LineBreak,
    Delimiter(Separator),
    OpeningBracket,
    ClosingBracket,
    Quote,
    Comment,
    ByteOrderMark,
    /// A character that no text file holds, so the input is probably not one.
    Control,
    Other,
}

impl CharClass {
    #[inline]
    pub fn of(character: char) -> Self {
        match character {
            ' ' | '\t' | '\u{b}' | '\u{c}' => Self::Blank,
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
                Self::Blank
            }
            '\n' | '\r' => Self::LineBreak,
            ',' => Self::Delimiter(Separator::Comma),
            ';' => Self::Delimiter(Separator::Semicolon),
            '[' | '{' => Self::OpeningBracket,
            ']' | '}' => Self::ClosingBracket,
            '"' | '\'' => Self::Quote,
            '#' => Self::Comment,
            '\u{feff}' => Self::ByteOrderMark,
            _ if character.is_ascii_control() => Self::Control,
            _ => Self::Other,
        }
    }
}

/// What separates a row from the row above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowBreak {
    LineBreak,
    /// A line break after an opening bracket that has not been closed.
    InsideBrackets,
    Bracket,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quotes {
    Outside,
    Empty,
    Filled,
    /// The closing mark was the last character, so a separator must come next.
    JustClosed,
}

/// How a number relates to those before it in its row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Cell,
    /// The `0` of `3,0`, which is no cell.
    Decimals,
    /// The `4` of `3,0;4`, which shows that the `0` was no cell.
    CellAfterDecimals,
}

/// The punctuation of the current row, which is a line or a bracketed part of one.
pub(super) struct Punctuation {
    pub has_number: bool,
    /// The first separator, which all the others must match.
    pub separator: Option<(Separator, Place)>,
    pub row_break: RowBreak,
    /// Whether the latest bracket, on any line, was an opening one.
    pub is_in_brackets: bool,
    /// Whether a bracket has followed the last number, and so ended the row.
    pub is_closed: bool,
    /// The comma or semicolon since the last number.
    delimiter: Option<(Separator, Place)>,
    /// Where a cell ended with nothing in it. That is harmless unless a number follows.
    empty_cell: Option<Place>,
    quotes: Quotes,
    /// Whether the last number has no decimals or exponent, so a decimal comma may follow it.
    ends_in_integer: bool,
    /// What the row's first comma is followed by, while that may still be a decimal comma.
    first_decimals: Option<Decimals>,
}

/// The digits after what may be a decimal comma.
#[derive(Clone, Copy)]
enum Decimals {
    Zeros,
    Three,
    Fraction,
}

impl Punctuation {
    pub const START: Self = Self {
        has_number: false,
        separator: None,
        row_break: RowBreak::LineBreak,
        is_in_brackets: false,
        is_closed: false,
        delimiter: None,
        empty_cell: None,
        quotes: Quotes::Outside,
        ends_in_integer: false,
        first_decimals: None,
    };

    /// Moves on to the next line.
    #[inline]
    pub fn next_line(&mut self) {
        self.row_break = match (self.has_number, self.is_closed, self.is_in_brackets) {
            (false, ..) => self.row_break,
            (true, true, _) => RowBreak::Bracket,
            (true, false, true) => RowBreak::InsideBrackets,
            (true, false, false) => RowBreak::LineBreak,
        };
        // Assigning the whole struct instead makes a narrow grid a tenth slower to read.
        self.has_number = false;
        self.is_closed = false;
        self.ends_in_integer = false;
        self.separator = None;
        self.delimiter = None;
        self.empty_cell = None;
        self.quotes = Quotes::Outside;
        self.first_decimals = None;
    }

    /// Moves on to the next bracketed row of the same line.
    pub fn next_row(&mut self) {
        let Self { quotes, empty_cell, .. } = *self;
        self.next_line();
        self.quotes = quotes;
        self.empty_cell = empty_cell;
    }

    /// Whether nothing so far affects how the next number is read.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.empty_cell.is_none() && self.quotes == Quotes::Outside
    }

    /// Notes that the fast path has read some cells.
    #[inline]
    pub fn note_plain_cells(&mut self, ends_in_integer: bool) {
        self.has_number = true;
        self.ends_in_integer = ends_in_integer;
        self.first_decimals = None;
    }

    #[inline]
    pub fn blank(&mut self) {
        if self.quotes == Quotes::JustClosed {
            self.quotes = Quotes::Outside;
        }
    }

    pub fn bracket(&mut self, is_opening: bool) {
        self.blank();
        self.is_closed = self.has_number;
        self.is_in_brackets = is_opening;
        if !self.has_number {
            self.row_break = RowBreak::Bracket;
        }
    }

    pub fn delimiter(&mut self, separator: Separator, place: Place) {
        self.blank();
        if self.has_number && self.delimiter.is_none() {
            self.delimiter = Some((separator, place));
        } else {
            self.empty_cell.get_or_insert(place);
        }
    }

    /// Notes a quotation mark that is `gap` bytes after the last number.
    pub fn quote(&mut self, place: Place, gap: usize) -> Result<(), Error> {
        self.quotes = match self.quotes {
            Quotes::Outside | Quotes::JustClosed if !self.has_number => Quotes::Empty,
            Quotes::Outside if gap > 0 => Quotes::Empty,
            Quotes::Outside | Quotes::JustClosed => return Err(Cause::BadQuotes.at(place)),
            Quotes::Filled => Quotes::JustClosed,
            Quotes::Empty => {
                self.empty_cell.get_or_insert(place);
                Quotes::JustClosed
            }
        };
        Ok(())
    }

    pub fn ends_in_delimiter(&self) -> bool {
        self.delimiter.is_some() && !self.is_closed
    }

    #[inline]
    pub fn has_open_quotes(&self) -> bool {
        self.has_number && matches!(self.quotes, Quotes::Empty | Quotes::Filled)
    }

    /// Checks the `gap` bytes that led up to `number`.
    #[inline]
    pub fn number(&mut self, number: &mut Number, gap: usize) -> Result<Role, Error> {
        if let Some(place) = self.empty_cell {
            return Err(Cause::EmptyCell.at(place));
        }
        let this = self.delimiter.take().unwrap_or((Separator::Space, number.place));
        let follows_comma = this.0 == Separator::Comma && gap == 1 && self.ends_in_integer;
        let decimals = if follows_comma { Decimals::of(number) } else { None };
        let has_semicolons = matches!(self.separator, Some((Separator::Semicolon, _)));
        match (decimals, self.quotes) {
            (Some(Decimals::Fraction) | None, Quotes::Filled) | (_, Quotes::JustClosed) => {
                return Err(Cause::BadQuotes.at(number.place));
            }
            (Some(decimals), quotes) if has_semicolons || quotes == Quotes::Filled => {
                self.ends_in_integer = false;
                return decimals.check(this.1).map(|()| Role::Decimals);
            }
            (_, Quotes::Empty) => self.quotes = Quotes::Filled,
            _ => {}
        }

        let mut role = Role::Cell;
        if let (Some(first), Separator::Semicolon) = (self.first_decimals.take(), this.0)
            && let Some((_, comma)) = self.separator.take()
        {
            first.check(comma)?;
            role = Role::CellAfterDecimals;
        }
        if self.has_number {
            self.first_decimals = decimals.filter(|_| self.separator.is_none());
            self.match_separator(this)?;
        }
        number.may_be_decimals &= matches!(self.first_decimals, Some(Decimals::Zeros));
        self.has_number = true;
        self.ends_in_integer = number.is_integer();
        Ok(role)
    }

    /// A row has one kind of separator, or `1,000 2` would be read as three numbers.
    #[inline]
    fn match_separator(&mut self, this: (Separator, Place)) -> Result<(), Error> {
        let first = *self.separator.get_or_insert(this);
        let (stray, usual) = match first.0.cmp(&this.0) {
            core::cmp::Ordering::Equal => return Ok(()),
            core::cmp::Ordering::Greater => (first, this),
            core::cmp::Ordering::Less => (this, first),
        };
        Err(Cause::MixedSeparators(stray.0, usual.0).at(stray.1))
    }
}

impl Decimals {
    fn of(number: &Number) -> Option<Self> {
        number.is_only_digits().then_some(match number.value() {
            _ if number.is_three_digits() => Self::Three,
            0 => Self::Zeros,
            _ => Self::Fraction,
        })
    }

    fn check(self, comma: Place) -> Result<(), Error> {
        match self {
            Self::Zeros => Ok(()),
            Self::Three => Err(Cause::DecimalsOrThousands(',').at(comma)),
            Self::Fraction => Err(Cause::Fraction.at(comma)),
        }
    }
}
