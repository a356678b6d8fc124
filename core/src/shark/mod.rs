//! Shark: remove groups of one colour from a board that falls and turns.
//!
//! A *group* is a maximal set of blocks, joined through their sides, that holds one colour (at
//! least one block of it), any rainbow blocks, and two or more blocks in all. A turn removes a
//! group for its size squared in points. Then everything but the black blocks falls, the board
//! makes a quarter turn anticlockwise, and everything falls again.
//!
//! *Autoplay* always takes [`Board::best_group`], and its total is the board's *par*. A player or
//! the [`Planner`] may take any group, and can do much better.
//!
//! ```
//! use sharkmino_core::shark::Board;
//!
//! // `#` is black, `*` is rainbow, and 1 to 6 are colours.
//! let mut board: Board = "1 1 2 / * # 2 / 1 3 3".parse()?;
//! assert_eq!(board.best_group().map(|group| group.size()), Some(4));
//! assert_eq!(board.autoplay().score, 16 + 4);
//! # Ok::<(), sharkmino_core::text::Error>(())
//! ```

mod board;
mod cell;
mod choice;
mod flood;
mod gravity;
mod group;
mod groups;
mod plane;
mod planner;
mod rotation;
mod seeds;
#[cfg(test)]
mod tests;
mod turn;

pub use board::{Board, BoardError};
pub use cell::{Cell, Colour};
pub use choice::{Choice, Rule};
pub use group::Group;
pub use planner::{Plan, Planner, Progress, Slot};
pub use turn::{NoGroup, Outcome, Phase, Turn};

/// The longest side that a board can have.
pub const MAX_SIDE: usize = 32;

/// Every move removes two blocks or more, so no game is longer than this.
pub(crate) const MAX_MOVES: usize = MAX_SIDE * MAX_SIDE / 2;

/// The most colours that a board can have, not counting black and rainbow.
pub const MAX_COLOURS: usize = 6;
