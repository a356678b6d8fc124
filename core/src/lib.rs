//! Two grid puzzles, Shark and Tetromino, without `std`, allocation or recursion.

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "console")]
pub mod console;
mod position;
mod processor;
mod puzzle;
pub mod shark;
pub mod tetromino;
pub mod text;
#[cfg(feature = "console")]
mod view;

pub use position::Position;
pub use puzzle::Puzzle;
