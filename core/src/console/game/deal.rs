//! A game's first puzzle, and where it came from.

use core::fmt;

use crate::deals::{GameId, Level, deal_grid};
use crate::shark::{Board, Cell};
use crate::tetromino::Grid;
use crate::{Position, Puzzle};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Identifies a puzzle, so that its answers can be marked as shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PuzzleKey {
    Level(Level),
    /// Saved as it is: a game id's size code and number, or a 24-bit hash of a loaded puzzle.
    Free(u32),
}

impl PuzzleKey {
    pub fn of_board(origin: Origin, first: &Board) -> Self {
        let side = first.side();
        let cell = |index| first.get(Position::new(index / side, index % side));
        Self::new(origin, (0..side * side).filter_map(cell).filter_map(Cell::number))
    }

    /// `grid` may be that of any round.
    pub fn of_grid(origin: Origin, grid: &Grid) -> Self {
        Self::new(origin, grid.values().chain([grid.columns() as i16]))
    }

    pub fn number_of(id: GameId) -> u32 {
        u32::from(id.preset.code()) << 24 | id.number
    }

    fn new(origin: Origin, cells: impl Iterator<Item = i16>) -> Self {
        let add = |hash: u32, cell| hash.wrapping_mul(65_599).wrapping_add_signed(i32::from(cell));
        match origin {
            Origin::Level(level) => Self::Level(level),
            Origin::Id(id) => Self::Free(Self::number_of(id)),
            Origin::Loaded => Self::Free(cells.fold(1, add) & 0xFF_FFFF),
        }
    }
}

/// A game as it is named to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameName {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Left out of the name if there are none.
    pub moves: u32,
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = self.puzzle.title();
        match self.origin {
            Origin::Id(id) => id.fmt(f)?,
            Origin::Level(level) => write!(f, "{title} level {}", level.number())?,
            Origin::Loaded => f.write_str(if self.puzzle == Puzzle::Shark {
                "a loaded board"
            } else {
                "a loaded grid"
            })?,
        }
        match self.moves {
            0 => Ok(()),
            1 => f.write_str(" (1 move)"),
            moves => write!(f, " ({moves} moves)"),
        }
    }
}
