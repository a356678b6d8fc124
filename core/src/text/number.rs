//! The spelling of one number: `3`, `+3`, `003`, `3.0`.

use super::error::{Cause, Error, Place};

/// The most characters that one number may have.
pub(super) const LONGEST_NUMBER: usize = 64;

/// Past every limit, and small enough that one more digit cannot overflow.
pub(super) const HUGE: i32 = 100_000_000;

/// The minus sign that web pages use.
const MINUS: char = '\u{2212}';

/// A number, whole or still being read.
#[derive(Clone, Copy)]
pub(super) struct Number {
    /// Where its first character is.
    pub place: Place,
    /// Its first character.
    pub initial: char,
    magnitude: i32,
    length: usize,
    has_digits: bool,
    /// How many zeros follow the decimal point, if there is one.
    decimals: Option<u8>,
}

impl Number {
    /// A stand-in until the first number starts.
    pub const NONE: Self = Self {
        place: Place::START,
        initial: '+',
        magnitude: 0,
        length: 0,
        has_digits: false,
        decimals: None,
    };

    /// The number that starts with `initial`, if one can.
    #[inline]
    pub fn start(initial: char, place: Place) -> Option<Self> {
        let digit = initial.to_digit(10);
        (digit.is_some() || matches!(initial, '+' | '-' | MINUS)).then(|| Self {
            place,
            initial,
            magnitude: digit.map_or(0, u32::cast_signed),
            length: 1,
            has_digits: digit.is_some(),
            decimals: None,
        })
    }

    /// Takes `character` if it continues the number.
    #[inline]
    pub fn push(&mut self, character: char) -> Result<bool, Error> {
        match (character.to_digit(10), &mut self.decimals) {
            (Some(digit), None) => {
                self.magnitude = (self.magnitude * 10 + digit.cast_signed()).min(HUGE);
                self.has_digits = true;
            }
            (Some(0), Some(zeros)) => *zeros += 1,
            (Some(_), Some(_)) => return Err(Cause::Fraction.at(self.place)),
            (None, None) if character == '.' && self.has_digits => self.decimals = Some(0),
            (None, _) => return Ok(false),
        }
        self.length += 1;
        if self.length > LONGEST_NUMBER {
            return Err(Cause::LongNumber.at(self.place));
        }
        Ok(true)
    }

    /// Whether it is only a sign so far, which may yet turn out to start a word.
    pub fn is_bare_sign(&self) -> bool {
        !self.has_digits
    }

    /// The value, held within ±[`HUGE`].
    pub fn value(&self) -> i32 {
        if matches!(self.initial, '-' | MINUS) { -self.magnitude } else { self.magnitude }
    }

    /// Whether it is written like `2.000`, where the point may group thousands.
    pub fn has_three_decimals(&self) -> bool {
        self.decimals == Some(3)
    }

    /// Whether it could be what follows the comma in `1,000`.
    pub fn is_three_digits(&self) -> bool {
        self.length == 3 && self.initial.is_ascii_digit() && self.decimals.is_none()
    }
}
