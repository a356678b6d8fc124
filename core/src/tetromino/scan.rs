//! The streaming scan of all 19 shapes.

use super::error::check_row;
use super::frame::{Frame, Window};
use super::{GridError, Placement, Shape};
use crate::Position;

/// Finds the best placement in a grid of up to `COLUMNS` columns whose rows arrive one by one.
///
/// It keeps only the last three rows, in `6 * COLUMNS` bytes. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Scan<const COLUMNS: usize> {
    /// A ring of the last three rows.
    kept: [[i16; COLUMNS]; 3],
    /// Which row of the ring is the oldest.
    oldest: u8,
    columns: usize,
    rows: usize,
    best: Option<Placement>,
}

impl<const COLUMNS: usize> Scan<COLUMNS> {
    /// A scan that is waiting for [`start`](Self::start).
    pub const fn new() -> Self {
        Self { kept: [[0; COLUMNS]; 3], oldest: 0, columns: 0, rows: 0, best: None }
    }

    /// Forgets any earlier grid and begins one of this width.
    ///
    /// # Errors
    ///
    /// If `columns` is not from 1 to `COLUMNS`. The scan is then unchanged.
    pub fn start(&mut self, columns: usize) -> Result<(), GridError> {
        if !(1..=COLUMNS).contains(&columns) {
            return Err(GridError::Size { length: columns, limit: COLUMNS });
        }
        (self.columns, self.rows, self.best) = (columns, 0, None);
        Ok(())
    }

    /// Takes the next row, and tries every placement that ends in it.
    ///
    /// # Errors
    ///
    /// If the row has another length or a value is out of range. The scan is then unchanged.
    #[inline(always)]
    pub fn push_row(&mut self, values: &[i16]) -> Result<(), GridError> {
        check_row(self.rows, values, self.columns)?;
        let [a, b, c] = &mut self.kept;
        let ([oldest, upper, middle], next_oldest) = match self.oldest {
            0 => ([a, b, c], 1),
            1 => ([b, c, a], 2),
            _ => ([c, a, b], 0),
        };
        let mut window: Window<'_> = [oldest, upper, middle, values];
        for (age, row) in window.iter_mut().rev().enumerate() {
            *row = row.get(..values.len()).filter(|_| age <= self.rows).unwrap_or(&[]);
        }
        try_row(&window, self.rows, &mut self.best);

        oldest.iter_mut().zip(values).for_each(|(kept, value)| *kept = *value);
        self.oldest = next_oldest;
        self.rows += 1;
        Ok(())
    }

    /// The best placement in the rows so far.
    pub const fn best(&self) -> Option<Placement> {
        self.best
    }

    /// The answer, once every row is in.
    ///
    /// # Errors
    ///
    /// If the grid has fewer than four cells.
    pub fn finish(&self) -> Result<Placement, GridError> {
        self.best.ok_or(GridError::NoShapeFits)
    }
}

impl<const COLUMNS: usize> Default for Scan<COLUMNS> {
    fn default() -> Self {
        Self::new()
    }
}

/// Challenges `best` with the placements whose bottom is `row`, the newest in `window`.
///
/// Only sums are worked out at first. Finding which placement has one is left to the rare row
/// that can win, and costs that row no more than a second pass.
#[inline(always)]
fn try_row(window: &Window<'_>, row: usize, best: &mut Option<Placement>) {
    let [.., newest] = window;
    let places = |frame: Frame| (newest.len() + 1).saturating_sub(frame.size().1);
    let mut sums = [None; Frame::ALL.len()];
    for (sum, frame) in sums.iter_mut().zip(Frame::ALL) {
        *sum = frame.best_sum(window, 0..places(frame)).filter(|_| places(frame) > 0);
    }
    let Some(&Some(sum)) = sums.iter().max() else { return };

    for (frame, _) in Frame::ALL.into_iter().zip(sums).filter(|&(_, its)| its == Some(sum)) {
        let top = row + 1 - frame.size().0;
        // An equal sum can still win if its box reaches up as far as the best one's.
        if best.is_some_and(|best| (i32::from(sum), best.corner().row) < (best.sum(), top)) {
            continue;
        }
        let mut lefts = 0..places(frame);
        while lefts.len() > 1 {
            let half = lefts.start + lefts.len() / 2;
            let on_the_left = frame.best_sum(window, lefts.start..half) == Some(sum);
            lefts = if on_the_left { lefts.start..half } else { half..lefts.end };
        }
        try_shapes(window, frame, Position::new(top, lefts.start), best);
    }
}

/// Challenges `best` with every shape of `frame` that might come first in reading order, given
/// that no box left of `corner` has the winning sum.
fn try_shapes(window: &Window<'_>, frame: Frame, corner: Position, best: &mut Option<Placement>) {
    let (rows, columns) = frame.size();
    let value_at = |cell: Position| {
        window.get(window.len() - rows + cell.row - corner.row)?.get(cell.column).copied()
    };
    for shape in Shape::ALL.iter().filter(|shape| (shape.rows(), shape.columns()) == frame.size()) {
        // A shape's first cell can be anywhere along its box's top, so overlapping boxes count.
        for left in corner.column..corner.column + columns {
            if let Some(placement) =
                Placement::new(*shape, Position::new(corner.row, left), value_at)
            {
                placement.challenge(best);
            }
        }
    }
}
