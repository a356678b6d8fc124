//! The numbered levels.

use core::fmt;

use super::level_table::{
    SHARK, SHARK_LESSONS, SharkLevel, TETROMINO, TETROMINO_LESSONS, TetrominoLevel,
};
use crate::shark::Board;
use crate::tetromino::Grid;
use crate::{Position, Puzzle};

/// One of the numbered levels, which are the same in every release.
///
/// ```
/// use sharkmino_core::{Puzzle, deals::Level};
///
/// let level = Level::new(Puzzle::Shark, 1).unwrap();
/// assert_eq!((level.board().unwrap().side(), level.target()), (3, 27));
/// assert_eq!(Level::new(Puzzle::Tetromino, Level::count(Puzzle::Tetromino) + 1), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Level {
    puzzle: Puzzle,
    /// Counted from 0.
    index: u8,
}

impl Level {
    /// How many levels `puzzle` has.
    pub const fn count(puzzle: Puzzle) -> usize {
        match puzzle {
            Puzzle::Shark => SHARK.len(),
            Puzzle::Tetromino => TETROMINO.len(),
        }
    }

    /// The level with this `number`, counted from 1.
    pub fn new(puzzle: Puzzle, number: usize) -> Option<Self> {
        (1..=Self::count(puzzle))
            .contains(&number)
            .then(|| Self { puzzle, index: number as u8 - 1 })
    }

    /// The puzzle that this is a level of.
    pub const fn puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// Its number, counted from 1.
    pub const fn number(self) -> usize {
        self.index as usize + 1
    }

    /// The score for three stars.
    pub fn target(self) -> i32 {
        self.targets()[2]
    }

    /// The board of a Shark level.
    pub fn board(self) -> Option<Board> {
        self.shark()?.board.parse().ok()
    }

    /// The grid of a Tetromino level.
    pub fn grid(self) -> Option<Grid> {
        let mut grid = Grid::EMPTY;
        self.fill_grid(&mut grid).map(|()| grid)
    }

    pub(crate) fn fill_grid(self, grid: &mut Grid) -> Option<()> {
        let (rows, columns) = self.grid_size()?;
        grid.fill(rows, columns, self.tetromino()?.values.iter().map(|&value| value.into())).ok()
    }

    pub(crate) fn grid_size(self) -> Option<(usize, usize)> {
        let TetrominoLevel { values, columns, .. } = *self.tetromino()?;
        Some((values.len().checked_div(columns.into())?, columns.into()))
    }

    /// The levels of `puzzle`, in order.
    pub(crate) fn all(puzzle: Puzzle) -> impl Iterator<Item = Self> + Clone {
        (0..Self::count(puzzle) as u8).map(move |index| Self { puzzle, index })
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.puzzle, self.number() + 1)
    }

    /// The scores for one, two and three stars.
    pub(crate) fn targets(self) -> [i32; 3] {
        let targets =
            self.shark().map(|level| level.targets).or(self.tetromino().map(|level| level.targets));
        targets.unwrap_or_default().map(i32::from)
    }

    /// The rule that this level teaches, if it teaches one.
    pub(crate) fn lesson(self) -> Option<&'static str> {
        let lessons: &[&str] = match self.puzzle {
            Puzzle::Shark => &SHARK_LESSONS,
            Puzzle::Tetromino => &TETROMINO_LESSONS,
        };
        lessons.get(usize::from(self.index)).copied().filter(|lesson| !lesson.is_empty())
    }

    /// The moves that earn three stars on a Shark level.
    pub(crate) fn solution(self) -> impl Iterator<Item = Position> + Clone {
        let moves = self.shark().map_or(&[][..], |level| level.solution);
        moves.iter().map(|&digits| Position::new((digits / 16).into(), (digits % 16).into()))
    }

    fn shark(self) -> Option<&'static SharkLevel> {
        SHARK.get(usize::from(self.index)).filter(|_| self.puzzle == Puzzle::Shark)
    }

    fn tetromino(self) -> Option<&'static TetrominoLevel> {
        TETROMINO.get(usize::from(self.index)).filter(|_| self.puzzle == Puzzle::Tetromino)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level {}", self.number())
    }
}
