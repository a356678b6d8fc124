//! Two grid puzzles, Shark and Tetromino, without `std`, allocation, recursion or unsafe code.
//!
//! The crate has three layers, and each depends only on those below it.
//!
//! | Layer | Modules | Job |
//! |---|---|---|
//! | Console | `console` | both puzzles as games on a small display, with saves and a serial protocol |
//! | Text | [`text`] | turns bytes, in chunks of any size, into checked rows or an error with its place |
//! | Solvers | [`shark`], [`tetromino`] | the rules, the fast solvers and Shark's planner |
//!
//! Nothing here reads a clock, makes entropy or touches a device. Long work is cut into slices that
//! the caller drives, so the same calls give the same results on a desktop and on a microcontroller.
//!
//! ```
//! use sharkmino_core::shark::Board;
//!
//! let mut board = Board::from_rows(&[[1, 1], [0, 2]])?;
//! assert_eq!(board.autoplay().score, 9);
//! # Ok::<(), sharkmino_core::shark::BoardError>(())
//! ```
//!
//! # Features
//!
//! - `console` (default): the console, drawn with embedded-graphics. Without it the only dependency
//!   is heapless.
//! - `defmt`: `defmt::Format` for the public value and error types.
//!
//! # Speed
//!
//! The hot loops are plain, safe Rust in a form that the compiler vectorises. On a hosted target
//! they are `#[inline(always)]`, so that a caller can compile them again for wider vectors and
//! choose at run time, as the `sharkmino` program does.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "console")]
pub mod console;
#[cfg(feature = "deals")]
pub mod deals;
#[cfg(feature = "graphics")]
pub mod graphics;
mod position;
mod processor;
mod puzzle;
pub mod shark;
pub mod tetromino;
pub mod text;

pub use position::Position;
pub use puzzle::Puzzle;
