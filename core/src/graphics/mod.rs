//! A Shark board or a Tetromino grid on any display, as an embedded-graphics
//! [`Drawable`](embedded_graphics::Drawable).
//!
//! A view borrows its puzzle and is cheap to make, so make one for each picture. It draws every
//! pixel of its bounding box exactly once: a display needs no clearing and no frame buffer.
//!
//! ```
//! use embedded_graphics::{mock_display::MockDisplay, prelude::*};
//! use sharkmino_core::graphics::{BoardView, Style};
//! use sharkmino_core::{Position, shark::Board};
//!
//! let board: Board = "1 1 / * 2".parse()?;
//! let view = BoardView::new(&board, Point::new(2, 2), 10, Style::MONOCHROME);
//!
//! let touched = view.cell_at(Point::new(15, 5));
//! assert_eq!(touched, Some(Position::new(0, 1)));
//! let group = touched.and_then(|cell| board.group_at(cell));
//! view.with_cursor(touched).with_highlight(group.as_ref()).draw(&mut MockDisplay::new())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cells;
pub(crate) mod glyphs;
mod grid;
pub(crate) mod style;
#[cfg(test)]
mod tests;

pub use board::BoardView;
pub use grid::GridView;
pub use style::Style;
