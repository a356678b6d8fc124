//! Game ids: seven characters that name a generated game.

use core::{fmt, str::FromStr};

use super::preset::Preset;
use crate::Puzzle;

/// The name of a generated game, which is the same on every platform and in every release.
///
/// It is `S` (Shark) or `T` (Tetromino), a digit for the size, and a number of five digits.
/// Letter case and the hyphen do not matter:
///
/// ```
/// use sharkmino_core::{Puzzle, console::GameId};
///
/// let id: GameId = "s304217".parse()?;
/// assert_eq!(id.to_string(), "S3-04217");
/// assert_eq!(id.puzzle(), Puzzle::Shark);
/// # Ok::<(), sharkmino_core::console::GameIdError>(())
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
        write!(f, "{}{}-{:05}", self.preset.letter(), self.preset.level, self.number)
    }
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let ([letter, level, b'-', digits @ ..] | [letter, level, digits @ ..]) =
            text.trim().as_bytes()
        else {
            return Err(GameIdError);
        };
        let named = |preset: &Preset| {
            preset.letter() == char::from(letter.to_ascii_uppercase())
                && b'0' + preset.level == *level
        };
        let preset = Preset::ALL.into_iter().find(named).ok_or(GameIdError)?;
        // A dropped digit would name another game without a word of warning.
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
