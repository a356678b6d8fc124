//! The placements that end in one row.

use core::ops::Range;

use super::frame::{Frame, Window, best_of_all};
use super::sieve::Sieve;
use super::{Placement, Shape};
use crate::Position;
use crate::processor::SOLVE_WITH_VECTORS;

/// How many boxes side by side the sieve passes or stops together.
const STRETCH: usize = 16;

/// The best sum so far in each kind of box.
type Sums = [Option<i16>; Frame::ALL.len()];

/// Challenges `best` with the placements whose bottom is `row`, the newest in `window`.
///
/// Only sums are worked out at first. Finding which placement has one is left to the rare row
/// that can win, and costs that row no more than two further passes.
#[inline(always)]
pub(super) fn try_row(window: &Window<'_>, row: usize, sieve: Sieve, best: &mut Option<Placement>) {
    let [.., above, newest] = window;
    let mut sums = [None; Frame::ALL.len()];
    if SOLVE_WITH_VECTORS {
        let shared = Frame::Flat.places(window);
        let ruled_out = best_of_all(window, shared).is_some_and(|sum| !sieve.allows_sum(sum));
        raise(&mut sums, window, if ruled_out { shared } else { 0 }..newest.len());
    } else {
        for left in (0..newest.len().div_ceil(STRETCH)).map(|stretch| stretch * STRETCH) {
            // The last box of a stretch can reach three columns further.
            let covered = left..newest.len().min(left + STRETCH + 3);
            let part = |row| <[i16]>::get(row, covered.clone()).unwrap_or(&[]);
            if sieve.passes(part(above), part(newest)) {
                raise(&mut sums, window, left..left + STRETCH);
            }
        }
    }
    let Some(&Some(sum)) = sums.iter().max() else { return };

    for (frame, _) in Frame::ALL.into_iter().zip(sums).filter(|&(_, its)| its == Some(sum)) {
        let top = row + 1 - frame.size().0;
        // An equal sum can still win if its box reaches up as far as the best one's.
        if best.is_some_and(|best| (i32::from(sum), best.corner().row) < (best.sum(), top)) {
            continue;
        }
        let mut lefts = 0..frame.places(window);
        while lefts.len() > 1 {
            let half = lefts.start + lefts.len() / 2;
            let on_the_left = frame.best_sum(window, lefts.start..half) == Some(sum);
            lefts = if on_the_left { lefts.start..half } else { half..lefts.end };
        }
        try_shapes(window, frame, Position::new(top, lefts.start), best);
    }
}

/// Raises `sums` to those of the boxes that have their left edge in `lefts`.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn raise(sums: &mut Sums, window: &Window<'_>, lefts: Range<usize>) {
    for (sum, frame) in sums.iter_mut().zip(Frame::ALL) {
        let lefts = lefts.start..lefts.end.min(frame.places(window));
        if !lefts.is_empty() {
            *sum = frame.best_sum(window, lefts).max(*sum);
        }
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
