//! Turns the reader's events into a board, a grid or a scan.

use super::{Error, Event, Reader};
use crate::Puzzle;
use crate::shark::{Board, BoardError};
use crate::tetromino::{Grid, GridError, Scan};

/// Reads one Shark board in any form that a [`Reader`] accepts. Labels are passed over.
///
/// ```
/// let board = sharkmino_core::text::read_board(b"2 1\n1 0\n-1 1\n")?;
/// assert_eq!(board, "1 * / # 1".parse()?);
/// # Ok::<(), sharkmino_core::text::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not exactly one board.
pub fn read_board(text: &[u8]) -> Result<Board, Error> {
    let mut board = Board::EMPTY;
    read_one(Puzzle::Shark, text, |event| board.apply(event))?;
    Ok(board)
}

/// Reads one Tetromino grid, as [`read_board`] reads a board.
///
/// # Errors
///
/// If the text is not exactly one grid of up to 32x32. A [`Reader`] and a [`Scan`] take larger ones.
#[inline]
pub fn read_grid(text: &[u8]) -> Result<Grid, Error> {
    let mut grid = Grid::EMPTY;
    read_one(Puzzle::Tetromino, text, |event| grid.apply(event))?;
    Ok(grid)
}

fn read_one<E>(
    puzzle: Puzzle,
    text: &[u8],
    mut apply: impl FnMut(Event<'_>) -> Result<(), E>,
) -> Result<(), Error> {
    Reader::<{ Grid::MAX_SIDE }>::for_one(puzzle).read_all(text, |event| {
        let applied = apply(event);
        debug_assert!(applied.is_ok(), "the reader checks every size and value");
        Ok(())
    })
}

impl Board {
    /// Takes a [`Reader`]'s next event. At [`Event::End`] this is the board that was read.
    pub fn apply(&mut self, event: Event<'_>) -> Result<(), BoardError> {
        match event {
            Event::Begin { rows, .. } => self.reset(rows),
            Event::Row { index, cells } => self.set_row(index, cells),
            Event::End | Event::Skipped(_) => Ok(()),
        }
    }
}

impl Grid {
    /// As [`Board::apply`], for a grid of up to 32x32.
    pub fn apply(&mut self, event: Event<'_>) -> Result<(), GridError> {
        match event {
            Event::Begin { rows, columns } => self.reset(rows, columns),
            Event::Row { index, cells } => self.set_row(index, cells),
            Event::End | Event::Skipped(_) => Ok(()),
        }
    }
}

impl<const COLUMNS: usize> Scan<COLUMNS> {
    /// Takes a [`Reader`]'s next event. At [`Event::End`], [`finish`](Self::finish) has the answer.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn apply(&mut self, event: Event<'_>) -> Result<(), GridError> {
        match event {
            Event::Begin { columns, .. } => self.start(columns),
            Event::Row { cells, .. } => self.push_row(cells),
            Event::End | Event::Skipped(_) => Ok(()),
        }
    }
}
