//! Two grid puzzles, Shark and Tetromino, without `std`, allocation, recursion or unsafe code.
//!
//! A position, a test and a picture:
//!
//! ```
//! # #[cfg(feature = "graphics")] {
//! use embedded_graphics::{mock_display::MockDisplay, prelude::*};
//! use sharkmino_core::graphics::{BoardView, Style};
//! use sharkmino_core::shark::Board;
//!
//! let board: Board = "1 1 2
//!                     * # 2
//!                     1 3 3".parse()?;
//! assert_eq!(board.clone().autoplay().score, 20);
//!
//! let mut display = MockDisplay::new(); // or any display's driver
//! BoardView::new(&board, Point::zero(), 12, Style::MONOCHROME).draw(&mut display)?;
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Layers
//!
//! Each module uses only those above it here. Without features, the only dependency is heapless.
//!
//! | Module | Feature | Job |
//! |---|---|---|
//! | [`shark`] | | the rules, autoplay and a planner |
//! | [`tetromino`] | | the shapes and two solvers |
//! | [`text`] | | reads puzzles, or gives an error with its place |
//! | `deals` | `deals` | the boards of game ids and levels |
//! | `graphics` | `graphics` | draws a board or a grid with embedded-graphics |
//! | `console` | `console` (default) | both games with menus, saves and a serial protocol |
//!
//! The feature `defmt` derives `defmt::Format` for values and errors.
//!
//! Nothing here reads a clock, makes entropy or touches a device. The caller supplies the memory,
//! and drives long work in slices, so a desktop and a microcontroller get the same results.
//!
//! On a hosted target the hot loops are `#[inline(always)]`, so that a caller can compile them
//! again for wider vectors and choose at run time, as the `sharkmino` program does.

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
