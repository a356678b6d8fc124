//! Game ids, which name generated games, and the sizes that those games come in.

use core::{fmt, str::FromStr};

use crate::Puzzle;

/// The name of a generated game, which is the same on every platform and in every release.
///
/// It is `S` (Shark) or `T` (Tetromino), a digit for the size, and a number of five digits.
/// Letter case and the hyphen do not matter:
///
/// ```
/// use sharkmino_core::{Puzzle, deals::GameId};
///
/// let id: GameId = "s304217".parse()?;
/// assert_eq!(id.to_string(), "S3-04217");
/// assert_eq!(id.puzzle(), Puzzle::Shark);
/// # Ok::<(), sharkmino_core::deals::GameIdError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GameId {
    pub(crate) preset: Preset,
    /// Less than [`Self::NUMBERS`].
    pub(crate) number: u32,
}

impl GameId {
    pub(crate) const DIGITS: usize = 5;
    pub(crate) const NUMBERS: u32 = 10_u32.pow(Self::DIGITS as u32);

    /// The puzzle that this is a game of.
    pub const fn puzzle(self) -> Puzzle {
        self.preset.puzzle
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}-{:05}", self.preset.letter(), self.preset.digit, self.number)
    }
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let ([letter, size, b'-', digits @ ..] | [letter, size, digits @ ..]) =
            text.trim().as_bytes()
        else {
            return Err(GameIdError);
        };
        let named = |preset: &Preset| {
            preset.letter() == char::from(letter.to_ascii_uppercase())
                && b'0' + preset.digit == *size
        };
        let preset = Preset::ALL.into_iter().find(named).ok_or(GameIdError)?;
        // A dropped digit would name another game with no warning.
        if digits.len() != Self::DIGITS || !digits.iter().all(u8::is_ascii_digit) {
            return Err(GameIdError);
        }
        let number = digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0'));
        Ok(Self { preset, number })
    }
}

/// The text is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct GameIdError;

impl fmt::Display for GameIdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game id is S1 to S6 (Shark) or T1 to T4 (Tetromino) and five digits, such as S3-04217")
    }
}

impl core::error::Error for GameIdError {}

/// A puzzle at one size. Game ids name these, so the table only ever grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Preset {
    pub puzzle: Puzzle,
    /// The digit after the letter in a game id, from 1.
    pub digit: u8,
    pub rows: u8,
    pub columns: u8,
    /// How many colours a board has, or the largest number in a grid.
    pub variety: u8,
}

const fn shark(digit: u8, side: u8, colours: u8) -> Preset {
    Preset { puzzle: Puzzle::Shark, digit, rows: side, columns: side, variety: colours }
}

const fn tetromino(digit: u8, rows: u8, columns: u8, largest: u8) -> Preset {
    Preset { puzzle: Puzzle::Tetromino, digit, rows, columns, variety: largest }
}

impl Preset {
    pub const COUNT: usize = 10;

    pub const ALL: [Self; Self::COUNT] = [
        shark(1, 6, 3),
        shark(2, 8, 4),
        Self::usual(Puzzle::Shark),
        shark(4, 12, 4),
        shark(5, 15, 5),
        shark(6, 20, 5),
        tetromino(1, 4, 5, 9),
        Self::usual(Puzzle::Tetromino),
        tetromino(3, 6, 8, 50),
        tetromino(4, 8, 10, 99),
    ];

    /// The size that a new console starts with.
    pub const fn usual(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Shark => shark(3, 10, 4),
            Puzzle::Tetromino => tetromino(2, 5, 6, 20),
        }
    }

    /// Every size of `puzzle`, smallest first.
    pub fn of(puzzle: Puzzle) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |preset| preset.puzzle == puzzle)
    }

    pub fn find(puzzle: Puzzle, digit: u8) -> Option<Self> {
        Self::of(puzzle).find(|preset| preset.digit == digit)
    }

    /// The next size up or down, going round at the ends.
    pub fn neighbour(self, larger: bool) -> Self {
        let sizes = || Self::of(self.puzzle);
        let next = if larger {
            Self::find(self.puzzle, self.digit + 1).or_else(|| sizes().next())
        } else {
            Self::find(self.puzzle, self.digit - 1).or_else(|| sizes().last())
        };
        next.unwrap_or(self)
    }

    /// The preset in one byte, for saves and seeds: its digit, plus 16 for Tetromino.
    pub const fn code(self) -> u8 {
        match self.puzzle {
            Puzzle::Shark => self.digit,
            Puzzle::Tetromino => self.digit | 0x10,
        }
    }

    pub const fn letter(self) -> char {
        match self.puzzle {
            Puzzle::Shark => 'S',
            Puzzle::Tetromino => 'T',
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.columns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_survives_being_written_down() {
        for preset in Preset::ALL {
            for number in [0, 4217, GameId::NUMBERS - 1] {
                let id = GameId { preset, number };
                assert_eq!(id.to_string().parse(), Ok(id));
            }
        }
    }

    #[test]
    fn near_misses_are_refused() {
        for text in [
            "",
            "S3",
            "S3-4217",
            "S3-042170",
            "S0-04217",
            "S7-04217",
            "T5-04217",
            "X3-04217",
            "S3-+4217",
            "S3--4217",
            "é3-04217",
        ] {
            assert_eq!(text.parse::<GameId>(), Err(GameIdError), "{text}");
        }
    }
}
