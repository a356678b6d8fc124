//! The sizes that generated games come in. Game ids name them, so the table only ever grows.

use crate::Puzzle;

/// A puzzle at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Preset {
    pub puzzle: Puzzle,
    /// The digit after the letter in a game id, from 1.
    pub level: u8,
    pub rows: u8,
    pub columns: u8,
    /// How many colours a board has, or the largest number in a grid.
    pub variety: u8,
}

const fn shark(level: u8, side: u8, colours: u8) -> Preset {
    Preset { puzzle: Puzzle::Shark, level, rows: side, columns: side, variety: colours }
}

const fn tetromino(level: u8, rows: u8, columns: u8, largest: u8) -> Preset {
    Preset { puzzle: Puzzle::Tetromino, level, rows, columns, variety: largest }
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

    pub fn find(puzzle: Puzzle, level: u8) -> Option<Self> {
        Self::of(puzzle).find(|preset| preset.level == level)
    }

    /// The next size up or down, going round at the ends.
    pub fn neighbour(self, larger: bool) -> Self {
        let sizes = || Self::of(self.puzzle);
        let next = if larger {
            Self::find(self.puzzle, self.level + 1).or_else(|| sizes().next())
        } else {
            Self::find(self.puzzle, self.level - 1).or_else(|| sizes().last())
        };
        next.unwrap_or(self)
    }

    /// The preset in one byte, for saves and seeds: its level, plus 16 for Tetromino.
    pub const fn code(self) -> u8 {
        match self.puzzle {
            Puzzle::Shark => self.level,
            Puzzle::Tetromino => self.level | 0x10,
        }
    }

    pub const fn letter(self) -> char {
        match self.puzzle {
            Puzzle::Shark => 'S',
            Puzzle::Tetromino => 'T',
        }
    }
}
