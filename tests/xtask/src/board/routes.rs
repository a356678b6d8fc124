//! Scripts that lead from the main menu, when no game has moves to lose. Each waits until the new
//! screen takes a move.

/// To a game of Shark on the default board.
pub const SHARK: &str = "[Shark] a [Free game] a wait 300 ";
/// To a game of Shark on the 20x20 board.
pub const LARGEST_SHARK: &str = "[Shark] a [Size] right right right [Free game] a wait 300 ";
/// To a watch of Shark on the 20x20 board.
pub const LARGEST_SHARK_WATCH: &str = "[Shark] a [Size] right right right [Watch the solver] a ";
/// To a game of Tetromino on the default grid.
pub const TETROMINO: &str = "[Tetromino] a [Free game] a wait 300 ";
/// To a watch of Tetromino on the largest generated grid.
pub const LARGEST_TETROMINO_WATCH: &str = "[Tetromino] a [Size] right right [Watch the solver] a ";
