//! Game ids.

use core::{fmt, str::FromStr};

use crate::Puzzle;

/// The short name of a generated game, such as `S3-04217`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GameId {
    puzzle: Puzzle,
    size: u8,
    number: u32,
}

impl GameId {
    /// The puzzle that this is a game of.
    pub const fn puzzle(self) -> Puzzle {
        self.puzzle
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.puzzle == Puzzle::Shark { 'S' } else { 'T' };
        write!(f, "{letter}{}-{:05}", self.size, self.number)
    }
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let (preset, number) = text.split_once('-').ok_or(GameIdError)?;
        let (puzzle, size) = match preset.as_bytes() {
            [b'S', size @ b'1'..=b'6'] => (Puzzle::Shark, size - b'0'),
            [b'T', size @ b'1'..=b'4'] => (Puzzle::Tetromino, size - b'0'),
            _ => return Err(GameIdError),
        };
        Ok(Self { puzzle, size, number: number.parse().map_err(|_| GameIdError)? })
    }
}

/// The text is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct GameIdError;

impl fmt::Display for GameIdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game id looks like S3-04217")
    }
}

impl core::error::Error for GameIdError {}
