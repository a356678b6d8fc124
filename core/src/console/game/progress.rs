//! The stars that a player has earned.

use crate::Puzzle;
use crate::deals::Level;

/// The map opens levels in order, until this many open ones have no star.
const OPEN_AHEAD: usize = 3;

/// How many of the three `targets` a `score` reaches.
pub(crate) fn stars_for(score: i32, targets: [i32; 3]) -> u8 {
    targets.into_iter().filter(|&target| score >= target).count() as u8
}

/// What a player has done on one level, in the byte that a save holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LevelRecord(u8);

impl LevelRecord {
    const STARS: u8 = 0b11;
    /// The unaided stars are in the lowest two bits, and the hinted ones in the next two.
    const HINTED_SHIFT: u8 = 2;
    const REVEALED: u8 = 0b1_0000;

    pub fn from_byte(byte: u8) -> Option<Self> {
        (byte < 2 * Self::REVEALED).then_some(Self(byte))
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    /// The most stars, with hints or without.
    pub fn stars(self) -> u8 {
        self.unaided().max(self.0 >> Self::HINTED_SHIFT & Self::STARS)
    }

    pub fn unaided(self) -> u8 {
        self.0 & Self::STARS
    }

    /// Whether a hint or the solution has been shown, so that every later try is hinted.
    pub fn is_revealed(self) -> bool {
        self.0 & Self::REVEALED != 0
    }

    pub fn reveal(&mut self) {
        self.0 |= Self::REVEALED;
    }

    /// Keeps `stars` if they are the most of their kind.
    pub fn enter(&mut self, stars: u8, hinted: bool) {
        let shift = if hinted { Self::HINTED_SHIFT } else { 0 };
        let most = stars.max(self.0 >> shift & Self::STARS);
        self.0 = self.0 & !(Self::STARS << shift) | most << shift;
    }
}

/// A record for every level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct LevelRecords {
    shark: [LevelRecord; Level::count(Puzzle::Shark)],
    tetromino: [LevelRecord; Level::count(Puzzle::Tetromino)],
}

impl LevelRecords {
    pub const NONE: Self = Self { shark: [LevelRecord(0); _], tetromino: [LevelRecord(0); _] };

    pub fn of(&self, puzzle: Puzzle) -> &[LevelRecord] {
        match puzzle {
            Puzzle::Shark => &self.shark,
            Puzzle::Tetromino => &self.tetromino,
        }
    }

    pub fn of_mut(&mut self, puzzle: Puzzle) -> &mut [LevelRecord] {
        match puzzle {
            Puzzle::Shark => &mut self.shark,
            Puzzle::Tetromino => &mut self.tetromino,
        }
    }

    pub fn get(&self, level: Level) -> LevelRecord {
        self.of(level.puzzle())[level.number() - 1]
    }

    pub fn get_mut(&mut self, level: Level) -> &mut LevelRecord {
        &mut self.of_mut(level.puzzle())[level.number() - 1]
    }

    pub fn total(&self, puzzle: Puzzle) -> u8 {
        self.of(puzzle).iter().map(|record| record.stars()).sum()
    }

    /// The levels that have no star yet, in order.
    pub fn unstarred(&self, puzzle: Puzzle) -> impl Iterator<Item = Level> {
        Level::all(puzzle).filter(|&level| self.get(level).stars() == 0)
    }

    /// Whether the map lets the player into `level`.
    pub fn is_open(&self, level: Level) -> bool {
        let first_closed = self.unstarred(level.puzzle()).nth(OPEN_AHEAD);
        self.get(level).stars() > 0
            || first_closed.is_none_or(|closed| level.number() < closed.number())
    }
}
