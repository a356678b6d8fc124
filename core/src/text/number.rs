//! The spelling of one number: `3`, `+3`, `003`, `3.0`, `3.0e+00`.

use super::error::{Cause, Error, HUGE, Place};

/// The most characters that one number may have.
pub(super) const MAX_NUMBER_LENGTH: u8 = 64;

/// The minus sign that web pages use.
pub(super) const MINUS: char = '\u{2212}';

/// The part of a number that its last character belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Sign,
    Integer,
    Decimals,
    ExponentLetter,
    ExponentSign,
    Exponent,
}

/// A number, whole or still being read.
#[derive(Clone, Copy)]
pub(super) struct Number {
    /// Where its first character is.
    pub place: Place,
    /// Its first character.
    pub initial: char,
    /// Whether it is the `0` in a row that starts like `3,0;`.
    pub may_be_decimals: bool,
    part: Part,
    /// Its digits without the trailing `zeros`, until [`finish`](Self::finish) scales them.
    magnitude: i32,
    zeros: u8,
    decimals: u8,
    exponent: u8,
    is_exponent_negative: bool,
    length: u8,
}

impl Number {
    /// A placeholder until the first number starts.
    pub const NONE: Self = Self {
        place: Place::START,
        initial: '+',
        may_be_decimals: false,
        part: Part::Sign,
        magnitude: 0,
        zeros: 0,
        decimals: 0,
        exponent: 0,
        is_exponent_negative: false,
        length: 1,
    };

    /// Starts again at `initial`, if a number can start with that.
    #[inline]
    pub fn start(&mut self, initial: char, place: Place) -> bool {
        let (part, magnitude) = match initial.to_digit(10) {
            Some(digit) => (Part::Integer, digit.cast_signed()),
            None if matches!(initial, '+' | '-' | MINUS) => (Part::Sign, 0),
            None => return false,
        };
        *self = Self { place, initial, part, magnitude, ..Self::NONE };
        true
    }

    /// Takes `byte` if it continues the number.
    #[inline]
    pub fn push(&mut self, byte: u8) -> Result<bool, Error> {
        let is_digit = byte.is_ascii_digit();
        self.part = match (self.part, byte) {
            (Part::Sign | Part::Integer, _) if is_digit => {
                self.push_digit(byte - b'0');
                Part::Integer
            }
            (Part::Decimals, _) if is_digit => {
                self.push_digit(byte - b'0');
                self.decimals += 1;
                Part::Decimals
            }
            _ if is_digit => {
                self.exponent = self.exponent.saturating_mul(10).saturating_add(byte - b'0');
                Part::Exponent
            }
            (Part::Integer, b'.') => Part::Decimals,
            (Part::Integer | Part::Decimals, b'e' | b'E') => Part::ExponentLetter,
            (Part::ExponentLetter, b'+' | b'-') => {
                self.is_exponent_negative = byte == b'-';
                Part::ExponentSign
            }
            _ => return Ok(false),
        };
        self.length += 1;
        if self.length > MAX_NUMBER_LENGTH {
            return Err(Cause::LongNumber.at(self.place));
        }
        Ok(true)
    }

    #[inline]
    fn push_digit(&mut self, digit: u8) {
        if digit == 0 {
            self.zeros += 1;
            return;
        }
        self.scale(self.zeros.into());
        self.magnitude = (self.magnitude * 10 + i32::from(digit)).min(HUGE);
        self.zeros = 0;
    }

    #[inline]
    fn scale(&mut self, power_of_ten: i32) {
        (0..power_of_ten).for_each(|_| self.magnitude = (self.magnitude * 10).min(HUGE));
    }

    /// Works out the value, once the last character is in.
    #[inline]
    pub fn finish(&mut self) -> Result<(), Error> {
        let exponent = i32::from(self.exponent) * if self.is_exponent_negative { -1 } else { 1 };
        let power = i32::from(self.zeros) - i32::from(self.decimals) + exponent;
        let is_cut_short = matches!(self.part, Part::ExponentLetter | Part::ExponentSign);
        if is_cut_short || (power < 0 && self.magnitude != 0) {
            return Err(Cause::Fraction.at(self.place));
        }
        self.scale(power);
        Ok(())
    }

    /// The value of a finished number, held within ±[`HUGE`].
    pub fn value(&self) -> i32 {
        if matches!(self.initial, '-' | MINUS) { -self.magnitude } else { self.magnitude }
    }

    /// Whether it is only a sign so far, which may yet turn out to start a word.
    pub fn is_bare_sign(&self) -> bool {
        self.part == Part::Sign
    }

    /// Whether it has no decimal point and no exponent.
    pub fn is_integer(&self) -> bool {
        self.part == Part::Integer
    }

    pub fn is_only_digits(&self) -> bool {
        self.is_integer() && self.initial.is_ascii_digit()
    }

    /// Whether it could be what follows the comma in `1,000`.
    pub fn is_three_digits(&self) -> bool {
        self.length == 3 && self.is_only_digits()
    }

    /// Whether it is written like `2.000`, where the point may group thousands.
    pub fn has_three_decimals(&self) -> bool {
        self.part == Part::Decimals && self.decimals == 3
    }
}
