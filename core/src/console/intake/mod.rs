//! The last puzzle that came from outside: from a file, the serial port or the shell's own code.

mod heat_map;

use core::fmt;

use self::heat_map::HeatMap;
use crate::Puzzle;
use crate::console::game::{Deal, DealRef};
use crate::console::zeroed::Zeroed;
use crate::shark::{Board, BoardError};
use crate::tetromino::{Grid, GridError, Placement, Scan};
use crate::text::Event;

/// Builds a puzzle of up to `COLUMNS` columns for [`Console::load`](crate::console::Console::load).
///
/// A Tetromino grid too large to keep becomes a heat map and its best placement, so the memory
/// does not depend on the number of rows. Give [`take`](Self::take) each event of a
/// [`Reader`](crate::text::Reader).
pub struct Intake<const COLUMNS: usize> {
    puzzle: Puzzle,
    scan: Scan<COLUMNS>,
    /// What the last `Begin` chose to fill, if there has been one.
    form: Form,
    whole: bool,
    board: Board,
    grid: Grid,
    summary: GridSummary,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    None,
    Board,
    Grid,
    Summary,
}

/// What is kept of a grid that is too large to keep.
#[derive(Clone)]
pub(crate) struct GridSummary {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) rows_read: usize,
    /// The best placement in the rows read.
    pub(crate) best: Zeroed<Placement>,
    pub(crate) heat: HeatMap,
}

impl<const COLUMNS: usize> Intake<COLUMNS> {
    /// An empty intake for this puzzle.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            scan: Scan::new(),
            form: Form::None,
            whole: false,
            board: Board::EMPTY,
            grid: Grid::EMPTY,
            summary: GridSummary {
                rows: 0,
                columns: 0,
                rows_read: 0,
                best: Zeroed::None,
                heat: HeatMap::EMPTY,
            },
        }
    }

    /// Takes the next event. Each puzzle replaces the one before it.
    ///
    /// # Errors
    ///
    /// If the event cannot have come from a reader of this puzzle and at most this width.
    pub fn take(&mut self, event: Event<'_>) -> Result<(), IntakeError> {
        let has_rows_left = self.summary.rows_read < self.summary.rows;
        let is_open = self.form != Form::None;
        match event {
            Event::Begin { rows, columns } => {
                self.begin(rows, columns);
                self.apply(event).inspect_err(|_| self.form = Form::None)?;
            }
            Event::Row { index, cells } => {
                if !is_open || !has_rows_left || index != self.summary.rows_read {
                    return Err(IntakeError(Cause::OutOfOrder));
                }
                self.apply(event)?;
                self.summary.rows_read += 1;
                if self.form == Form::Summary {
                    self.summary.heat.push_row(cells);
                }
            }
            Event::End if !is_open || has_rows_left => return Err(IntakeError(Cause::Unfinished)),
            Event::End => {
                // A game on a grid that no shape fits could be neither played nor saved.
                if self.form != Form::Board {
                    self.best()?;
                }
                self.whole = true;
            }
            Event::Skipped(_) => {}
        }
        Ok(())
    }

    /// Whether this holds a whole puzzle that can be played, and not only shown as a heat map.
    pub fn is_playable(&self) -> bool {
        self.whole && self.form != Form::Summary
    }

    fn begin(&mut self, rows: usize, columns: usize) {
        self.form = match self.puzzle {
            Puzzle::Shark => Form::Board,
            Puzzle::Tetromino if rows.max(columns) <= Grid::MAX_SIDE => Form::Grid,
            Puzzle::Tetromino => Form::Summary,
        };
        self.whole = false;
        self.summary.rows = rows;
        self.summary.columns = columns;
        self.summary.rows_read = 0;
        self.summary.heat.start(rows, columns);
    }

    fn apply(&mut self, event: Event<'_>) -> Result<(), IntakeError> {
        if self.form == Form::Board {
            return self.board.apply(event).map_err(|error| IntakeError(Cause::Board(error)));
        }
        self.scan.apply(event).map_err(IntakeError::from_grid)?;
        self.summary.best = self.scan.best().into();
        if self.form == Form::Grid {
            self.grid.apply(event).map_err(IntakeError::from_grid)?;
        }
        Ok(())
    }

    /// Chooses the puzzle that the next `Begin` starts. Until then the last one stays on show.
    pub(super) fn expect(&mut self, puzzle: Puzzle) {
        self.puzzle = puzzle;
    }

    /// The best placement in a Tetromino grid of any size.
    pub(super) fn best(&self) -> Result<Placement, IntakeError> {
        self.scan.finish().map_err(IntakeError::from_grid)
    }

    /// The puzzle that was read last, if it is small enough to play.
    pub(crate) fn deal(&self) -> Option<DealRef<'_>> {
        match self.form {
            Form::Board => Some(Deal::Shark(&self.board)),
            Form::Grid => Some(Deal::Tetromino(&self.grid)),
            Form::None | Form::Summary => None,
        }
    }

    /// The grid that is being read or was read last, if it is too large to keep.
    pub(crate) fn large_grid(&self) -> Option<&GridSummary> {
        (self.form == Form::Summary).then_some(&self.summary)
    }

    pub(super) fn set_board(&mut self, board: &Board) {
        self.form = Form::Board;
        self.board.clone_from(board);
    }

    pub(super) fn set_grid(&mut self, grid: &Grid) {
        self.form = Form::Grid;
        self.grid.clone_from(grid);
    }

    /// Takes over the whole puzzle in an intake of another width.
    pub(super) fn copy<const N: usize>(&mut self, other: &Intake<N>) -> Result<(), IntakeError> {
        if !other.whole {
            return Err(IntakeError(Cause::Unfinished));
        }
        self.form = other.form;
        self.board.clone_from(&other.board);
        self.grid.clone_from(&other.grid);
        self.summary.clone_from(&other.summary);
        Ok(())
    }
}

impl<const COLUMNS: usize> fmt::Debug for Intake<COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, whole, .. } = self;
        f.debug_struct("Intake")
            .field("puzzle", puzzle)
            .field("whole", whole)
            .finish_non_exhaustive()
    }
}

/// The events given to an [`Intake`] do not make a whole puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct IntakeError(Cause);

impl IntakeError {
    fn from_grid(error: GridError) -> Self {
        Self(Cause::Grid(error))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Cause {
    Board(BoardError),
    Grid(GridError),
    OutOfOrder,
    Unfinished,
}

impl fmt::Display for IntakeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cause::Board(error) => error.fmt(f),
            Cause::Grid(error) => error.fmt(f),
            Cause::OutOfOrder => f.write_str("a row came out of order"),
            Cause::Unfinished => f.write_str("the puzzle is not whole"),
        }
    }
}

impl core::error::Error for IntakeError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_whole_only_with_every_row_and_room_for_a_piece() {
        for (rows, columns, sent, whole) in
            [(2, 2, 2, true), (2, 2, 1, false), (1, 3, 1, false), (0, 40, 0, false)]
        {
            let mut intake = Intake::<40>::new(Puzzle::Tetromino);
            intake.take(Event::Begin { rows, columns }).unwrap();
            for index in 0..sent {
                intake.take(Event::Row { index, cells: &vec![1; columns] }).unwrap();
            }
            assert_eq!(intake.take(Event::End).is_ok(), whole, "{rows}x{columns}");
            assert_eq!(Intake::<4>::new(Puzzle::Shark).copy(&intake).is_ok(), whole);
        }
    }
}
