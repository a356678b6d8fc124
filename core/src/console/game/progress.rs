//! What a player has achieved or been shown. It only grows, so two copies can always be merged.

use core::iter::zip;
use core::ops::Range;

use super::deal::PuzzleKey;
use crate::Puzzle;
use crate::deals::{Level, Preset};

/// The map opens levels in order, until this many open ones have no star.
const OPEN_AHEAD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub records: Records,
    pub levels: LevelRecords,
    pub marks: Marks,
}

impl Progress {
    pub const NONE: Self = Self {
        records: Records([[0; 2]; _]),
        levels: LevelRecords([LevelRecord(0); _]),
        marks: Marks([Mark { sequence: 0, game: 0 }; _]),
    };

    /// Keeps the larger of each figure, and the union of the marks. Neither the order of merges nor
    /// their repetition changes the outcome.
    pub fn merge(&mut self, other: &Self) {
        for (own, &other) in zip(self.records.0.as_flattened_mut(), other.records.0.as_flattened())
        {
            *own = other.max(*own);
        }
        for (own, &other) in zip(&mut self.levels.0, &other.levels.0) {
            own.merge(other);
        }
        for mark in other.marks.iter() {
            self.marks.insert(mark);
        }
    }

    /// Notes that a hint or an answer has been shown, so that every later try is hinted.
    pub fn reveal(&mut self, puzzle: PuzzleKey) {
        match puzzle {
            PuzzleKey::Level(level) => self.levels.get_mut(level).0 |= LevelRecord::REVEALED,
            PuzzleKey::Free(game) => self.marks.add(game),
        }
    }

    pub fn is_revealed(&self, puzzle: PuzzleKey) -> bool {
        match puzzle {
            PuzzleKey::Level(level) => self.levels.get(level).is_revealed(),
            PuzzleKey::Free(game) => self.marks.contains(game),
        }
    }
}

/// Says that a free game's answers have been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    /// Counts up from 1. There is no clock, so this is what "newer" means.
    pub sequence: u32,
    /// The number in a [`PuzzleKey::Free`].
    pub game: u32,
}

/// The newest marks, newest first, with at most one for a game. Unused slots are all zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks([Mark; Self::CAPACITY]);

impl Marks {
    pub const CAPACITY: usize = 16;

    pub fn iter(&self) -> impl Iterator<Item = Mark> {
        self.0.iter().copied().take_while(|mark| mark.sequence > 0)
    }

    fn contains(&self, game: u32) -> bool {
        self.iter().any(|mark| mark.game == game)
    }

    /// Marks `game` as the newest, unless it has a mark.
    pub fn add(&mut self, game: u32) {
        if !self.contains(game) {
            self.insert(Mark { sequence: self.0[0].sequence.saturating_add(1), game });
        }
    }

    /// Puts `mark` in its place. What drops out is its game's older mark, or else the oldest of all.
    pub fn insert(&mut self, mark: Mark) {
        let mut carried = mark;
        for slot in &mut self.0 {
            let is_same_game = slot.game == mark.game;
            if carried > *slot {
                core::mem::swap(slot, &mut carried);
            }
            if is_same_game {
                break;
            }
        }
    }
}

/// For every size, the best unaided score and the best hinted one, or 0 where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records([[u32; 2]; Preset::COUNT]);

impl Records {
    pub fn all(&self) -> impl Iterator<Item = (Preset, [u32; 2])> {
        zip(Preset::ALL, self.0)
    }

    pub fn best(&self, preset: Preset, hinted: bool) -> u32 {
        self.all()
            .find(|&(size, _)| size == preset)
            .map_or(0, |(_, best)| best[usize::from(hinted)])
    }

    /// Keeps `score` if it is the best of its kind.
    pub fn enter(&mut self, preset: Preset, hinted: bool, score: u32) {
        if let Some((_, best)) = zip(Preset::ALL, &mut self.0).find(|&(size, _)| size == preset) {
            let record = &mut best[usize::from(hinted)];
            *record = score.max(*record);
        }
    }
}

/// What a player has done on one level, in the byte that a save holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelRecord(pub u8);

impl LevelRecord {
    const STARS: u8 = 0b11;
    /// The unaided stars are in the lowest two bits, and the hinted ones in the next two.
    const HINTED_SHIFT: u8 = 2;
    const REVEALED: u8 = 0b1_0000;

    pub fn from_byte(byte: u8) -> Option<Self> {
        (byte < 2 * Self::REVEALED).then_some(Self(byte))
    }

    /// The most stars, with hints or without.
    pub fn stars(self) -> u8 {
        self.unaided().max(self.hinted())
    }

    pub fn unaided(self) -> u8 {
        self.0 & Self::STARS
    }

    fn hinted(self) -> u8 {
        self.0 >> Self::HINTED_SHIFT & Self::STARS
    }

    fn is_revealed(self) -> bool {
        self.0 & Self::REVEALED != 0
    }

    fn merge(&mut self, other: Self) {
        self.enter(other.unaided(), false);
        self.enter(other.hinted(), true);
        self.0 |= other.0 & Self::REVEALED;
    }

    /// Keeps `stars` if they are the most of their kind.
    pub fn enter(&mut self, stars: u8, hinted: bool) {
        let shift = if hinted { Self::HINTED_SHIFT } else { 0 };
        let most = stars.max(self.0 >> shift & Self::STARS);
        self.0 = self.0 & !(Self::STARS << shift) | most << shift;
    }
}

/// A record for each of Shark's levels, and then for each of Tetromino's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelRecords([LevelRecord; Self::COUNT]);

impl LevelRecords {
    pub const COUNT: usize = Level::count(Puzzle::Shark) + Level::count(Puzzle::Tetromino);

    fn range(puzzle: Puzzle) -> Range<usize> {
        let split = Level::count(Puzzle::Shark);
        if puzzle == Puzzle::Shark { 0..split } else { split..Self::COUNT }
    }

    pub fn of(&self, puzzle: Puzzle) -> &[LevelRecord] {
        &self.0[Self::range(puzzle)]
    }

    pub fn of_mut(&mut self, puzzle: Puzzle) -> &mut [LevelRecord] {
        &mut self.0[Self::range(puzzle)]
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

#[cfg(test)]
mod tests {
    use oorandom::Rand32;

    use super::*;

    /// Three copies that began as one, and were each played on. Their marks overlap and overflow.
    fn copies(seed: u64) -> [Progress; 3] {
        let mut dice = Rand32::new(seed);
        let mut play = |mut progress: Progress| {
            for _ in 0..dice.rand_range(0..30) {
                let mut roll = |sides| dice.rand_range(0..sides);
                let puzzle = [Puzzle::Shark, Puzzle::Tetromino][roll(2) as usize];
                let level = Level::new(puzzle, Level::count(puzzle) - roll(9) as usize).unwrap();
                progress.levels.get_mut(level).enter(roll(4) as u8, roll(2) == 0);
                progress.records.enter(Preset::ALL[roll(10) as usize], roll(2) == 0, roll(999));
                let is_free = roll(4) > 0;
                progress.reveal(if is_free {
                    PuzzleKey::Free(roll(40))
                } else {
                    PuzzleKey::Level(level)
                });
            }
            progress
        };
        [play(Progress::NONE); 3].map(play)
    }

    fn merged(copies: &[Progress]) -> Progress {
        let mut all = copies[0];
        copies[1..].iter().for_each(|copy| all.merge(copy));
        all
    }

    #[test]
    fn order_grouping_and_repetition_make_no_difference() {
        for [a, b, c] in (0..300).map(copies) {
            let all = merged(&[a, b, c]);
            for order in [[a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]] {
                assert_eq!(merged(&order), all);
            }
            assert_eq!(merged(&[a, merged(&[b, c])]), all);
            assert_eq!(merged(&[a, b, a, c, c, all, b]), all);
            assert_eq!(merged(&[Progress::NONE, a, a]), a);
        }
    }

    #[test]
    fn each_figure_is_the_larger_and_only_the_oldest_marks_go() {
        for [a, b, _] in (0..300).map(copies) {
            let both = merged(&[a, b]);
            for (preset, hinted) in Preset::ALL.into_iter().flat_map(|p| [(p, false), (p, true)]) {
                let [a, b, both] = [a, b, both].map(|copy| copy.records.best(preset, hinted));
                assert_eq!(both, a.max(b));
            }
            for level in Level::all(Puzzle::Shark).chain(Level::all(Puzzle::Tetromino)) {
                let [a, b, both] = [a, b, both].map(|copy| copy.levels.get(level));
                assert_eq!(both.unaided(), a.unaided().max(b.unaided()));
                assert_eq!(both.hinted(), a.hinted().max(b.hinted()));
                assert_eq!(both.is_revealed(), a.is_revealed() || b.is_revealed());
            }
            for mark in a.marks.iter().chain(b.marks.iter()) {
                let newer = both.marks.iter().filter(|&kept| kept > mark).count();
                assert!(both.marks.contains(mark.game) || newer == Marks::CAPACITY);
            }
        }
    }
}
