//! Tetromino: the largest sum of a grid's numbers under one four-cell piece.
//!
//! The five [`Piece`]s, turned and mirrored, make 19 [`Shape`]s.
//!
//! ```
//! use sharkmino_core::tetromino::{Grid, Piece};
//!
//! let grid: Grid = "1 9 1 1 / 8 7 6 1".parse()?;
//! let best = grid.best().unwrap();
//! assert_eq!((best.sum(), best.shape().piece()), (30, Piece::T));
//! # Ok::<(), sharkmino_core::text::Error>(())
//! ```
//!
//! For a grid too large to keep, [`Scan`] takes rows as they arrive. [`Search`] finds the same
//! [`Placement`] by the classic depth-first walk, one step at a time, for showing how it goes.

mod bounds;
mod error;
mod grid;
mod placement;
mod row;
mod scan;
mod search;
mod shape;
mod sieve;

pub use error::GridError;
pub use grid::Grid;
pub use placement::Placement;
pub use scan::Scan;
pub use search::{Search, Step};
pub use shape::{Piece, Shape};

/// The largest value that a cell can have; its negative is the smallest. Four fit in an `i16`.
pub const MAX_VALUE: i16 = 8_000;
