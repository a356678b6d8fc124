//! Reads puzzles from text, and says where and why it cannot.
//!
//! For one puzzle that is in memory, call [`read_board`] or [`read_grid`]. A [`Reader`] takes any
//! number of puzzles in chunks of any size, from a file, a pipe or a serial port. It keeps one row,
//! so its memory does not depend on the length of the input.
//!
//! ```
//! use sharkmino_core::{Puzzle, tetromino::Scan, text::Reader};
//!
//! let mut reader = Reader::<500>::new(Puzzle::Tetromino);
//! let mut scan = Scan::<500>::new();
//! for mut chunk in [&b"2 2\n1, 2"[..], b"0\n3, 4"] {
//!     while let Some(event) = reader.next(&mut chunk)? {
//!         scan.apply(event)?;
//!     }
//! }
//! while let Some(event) = reader.finish()? {
//!     scan.apply(event)?;
//! }
//! assert_eq!(scan.finish()?.sum(), 28);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Bytes become characters in `utf8`, tokens in `lexer` and events in `parser`.
mod build;
mod comment;
mod error;
mod event;
mod fast_path;
mod lexer;
mod message;
mod number;
mod parser;
mod picture;
mod punctuation;
mod reader;
mod rows;
mod separator;
mod size;
#[cfg(test)]
mod tests;
mod utf8;

pub use build::{read_board, read_grid};
pub use error::Error;
pub use event::{Event, Skipped};
pub use reader::Reader;
