//! A game's first puzzle, and where it came from.

use crate::Puzzle;
use crate::deals::{GameId, Level, deal_grid};
use crate::shark::Board;
use crate::tetromino::Grid;

/// The first board or grid of a game.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(crate) enum Deal {
    Shark(Board),
    Tetromino(Grid),
}

impl Deal {
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Shark(_) => Puzzle::Shark,
            Self::Tetromino(_) => Puzzle::Tetromino,
        }
    }
}

/// Where a game's puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// From a file or the serial port.
    Loaded,
    Id(GameId),
    Level(Level),
}

impl Origin {
    pub fn id(self) -> Option<GameId> {
        if let Self::Id(id) = self { Some(id) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// The board, if this names a Shark game.
    pub fn board(self) -> Option<Board> {
        self.id().map_or_else(|| self.level()?.board(), GameId::board)
    }

    /// Makes `grid` this Tetromino game's first, unless it was loaded. A grid is too large to return.
    pub fn fill_grid(self, grid: &mut Grid) {
        match self {
            Self::Id(id) => deal_grid(id, 0, grid),
            Self::Level(level) => level.fill_grid(grid).unwrap_or_default(),
            Self::Loaded => {}
        }
    }

    #[inline(never)] // Or its own grid would stay on the stack.
    pub fn deal(self) -> Option<Deal> {
        let puzzle = self.id().map(GameId::puzzle).or(self.level().map(Level::puzzle))?;
        if puzzle == Puzzle::Shark {
            return self.board().map(Deal::Shark);
        }
        let mut grid = Grid::EMPTY;
        self.fill_grid(&mut grid);
        Some(Deal::Tetromino(grid))
    }
}
