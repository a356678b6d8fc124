//! The placements that end in one row.

use core::ops::Range;

use super::frame::{Frame, Window, best_of_all};
use super::sieve::Sieve;
use super::{Placement, Shape};
use crate::Position;
use crate::processor::SOLVE_WITH_VECTORS;

/// How many boxes side by side are tried wherever the sieve lets a placement through.
const STRETCH: usize = 12;

/// The best sum so far in each kind of box, and the left edges among which it first came up.
type Sums = [Option<(i16, Range<usize>)>; Frame::ALL.len()];

/// Challenges `best` with the placements whose bottom is `row`, the newest in `window`.
///
/// Only sums are worked out at first. Finding which placement has one is left to the rare row
/// that can win, and costs that row no more than two further passes.
#[inline(always)]
pub(super) fn try_row(window: &Window<'_>, row: usize, sieve: Sieve, best: &mut Option<Placement>) {
    let sums = if SOLVE_WITH_VECTORS { swept(window, sieve) } else { sifted(window, sieve) };
    let Some(sum) = sums.iter().flatten().map(|&(sum, _)| sum).max() else { return };

    for (frame, found) in Frame::ALL.into_iter().zip(sums) {
        let Some((_, mut lefts)) = found.filter(|&(its, _)| its == sum) else { continue };
        let top = row + 1 - frame.size().0;
        // An equal sum can still win if its box reaches up as far as the best one's.
        if best.is_some_and(|best| (i32::from(sum), best.corner().row) < (best.sum(), top)) {
            continue;
        }
        while lefts.len() > 1 {
            let half = lefts.start + lefts.len() / 2;
            let on_the_left = frame.best_sum(window, lefts.start..half) == Some(sum);
            lefts = if on_the_left { lefts.start..half } else { half..lefts.end };
        }
        // A shape's first cell can be anywhere along its box's top, so overlapping boxes count.
        for left in lefts.start..lefts.start + frame.size().1 {
            if frame.best_sum(window, left..left + 1) == Some(sum) {
                try_shapes(window, frame, Position::new(top, left), best);
            }
        }
    }
}

/// With vectors, one pass over the row shows whether any of it needs a closer look.
#[inline(always)]
fn swept(window: &Window<'_>, sieve: Sieve) -> Sums {
    let ([.., newest], mut sums) = (window, Sums::default());
    let shared = Frame::Flat.places(window);
    let ruled_out = best_of_all(window, shared).is_some_and(|sum| !sieve.allows_sum(sum));
    raise(&mut sums, window, if ruled_out { shared } else { 0 }..newest.len());
    sums
}

/// Without them, only the stretches that the sieve lets through are summed at all.
#[inline(always)]
fn sifted(window: &Window<'_>, sieve: Sieve) -> Sums {
    let (mut sums, mut tried) = (Sums::default(), 0);
    while let Some(foot) = sieve.next_foot(window, tried) {
        // A box can reach two columns to the left of its shape's foot.
        let left = tried.max(foot.saturating_sub(2));
        tried = left + STRETCH;
        raise(&mut sums, window, left..tried);
    }
    sums
}

/// Raises `sums` to those of the boxes that have their left edge in `lefts`.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn raise(sums: &mut Sums, window: &Window<'_>, lefts: Range<usize>) {
    for (found, frame) in sums.iter_mut().zip(Frame::ALL) {
        let lefts = lefts.start..lefts.end.min(frame.places(window));
        if !lefts.is_empty()
            && let Some(sum) = frame.best_sum(window, lefts.clone())
            && found.as_ref().is_none_or(|&(best, _)| sum > best)
        {
            *found = Some((sum, lefts));
        }
    }
}

/// Challenges `best` with every shape that has this `frame`, at `corner`.
fn try_shapes(window: &Window<'_>, frame: Frame, corner: Position, best: &mut Option<Placement>) {
    let (rows, _) = frame.size();
    let value_at = |cell: Position| {
        window.get(window.len() - rows + cell.row - corner.row)?.get(cell.column).copied()
    };
    for shape in Shape::ALL.iter().filter(|shape| (shape.rows(), shape.columns()) == frame.size()) {
        if let Some(placement) = Placement::new(*shape, corner, value_at) {
            placement.challenge(best);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_summing_see_a_winner_and_skip_a_loser() {
        let window = [&[1; 6][..], &[1; 6], &[1; 6], &[9, 9, 9, 9, 1, 1]];
        for sum in [swept, sifted] {
            let flat = |value| {
                let best = Placement::new(Shape::ALL[0], Position::new(0, 0), |_| Some(value));
                let [flat, ..] = sum(&window, Sieve::new(best.as_ref(), 3, 9));
                flat
            };
            assert_eq!([flat(8), flat(10)], [Some((36, 0..3)), None]);
        }
    }
}
