//! A game's first puzzle, and where it came from.

use core::fmt;

use crate::deals::{GameId, Level, deal_grid};
use crate::shark::{Board, Cell};
use crate::tetromino::Grid;
use crate::{Position, Puzzle};

/// The first board or grid of a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deal<B = Board, G = Grid> {
    Shark(B),
    Tetromino(G),
}

impl Deal {
    pub fn puzzle(&self) -> Puzzle {
        if let Self::Shark(_) = self { Puzzle::Shark } else { Puzzle::Tetromino }
    }
}

/// A deal is kilobytes, so it is borrowed wherever it can be.
pub(crate) type DealRef<'a> = Deal<&'a Board, &'a Grid>;

impl DealRef<'_> {
    #[inline(never)] // Or its own grid would stay on the stack.
    pub fn cloned(self) -> Deal {
        match self {
            Self::Shark(board) => Deal::Shark(board.clone()),
            Self::Tetromino(grid) => Deal::Tetromino(grid.clone()),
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

    pub fn lesson(self) -> Option<&'static str> {
        self.level()?.lesson()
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

    /// The puzzle that an id or a level names.
    #[inline(never)] // Or its own grid would stay on the stack.
    pub fn deal(self) -> Deal {
        if let Some(board) = self.board() {
            return Deal::Shark(board);
        }
        let mut grid = Grid::EMPTY;
        self.fill_grid(&mut grid);
        Deal::Tetromino(grid)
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
        match (self.origin, self.puzzle) {
            (Origin::Id(id), _) => id.fmt(f),
            (Origin::Level(level), puzzle) => {
                write!(f, "{} level {}", puzzle.title(), level.number())
            }
            (Origin::Loaded, Puzzle::Shark) => f.write_str("a loaded board"),
            (Origin::Loaded, Puzzle::Tetromino) => f.write_str("a loaded grid"),
        }?;
        match self.moves {
            0 => Ok(()),
            1 => f.write_str(" (1 move)"),
            moves => write!(f, " ({moves} moves)"),
        }
    }
}
