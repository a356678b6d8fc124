//! The names of the two puzzles.

use core::fmt;

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Puzzle {
    /// Remove colour groups from a board that falls and turns: see [`shark`](crate::shark).
    Shark,
    /// Find the best sum under one piece: see [`tetromino`](crate::tetromino).
    Tetromino,
}

impl Puzzle {
    /// The lower-case name that the command line and the serial protocol use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shark => "shark",
            Self::Tetromino => "tetromino",
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
