//! The placements that end in one row.

use core::ops::Range;

use super::bounds::{BoundingBox, Window, best_of_all};
use super::sieve::Sieve;
use super::{Piece, Placement, Shape};
use crate::Position;
use crate::processor::{Processor, Scalar, Vector};

/// How many boxes side by side are tried wherever the sieve lets a placement through.
const BATCH: usize = 12;

/// The best sum so far in each kind of box, and the range of left edges that first gave it.
type Sums = [Option<(i16, Range<usize>)>; BoundingBox::ALL.len()];

/// Updates `best` with the placements whose bottom is `row`, the newest in `window`.
///
/// Only sums are worked out at first. Only the rare row that can win is searched for the
/// placement that has its sum, which takes at most two more passes.
#[inline(always)]
pub(super) fn try_row(window: &Window<'_>, row: usize, sieve: Sieve, best: &mut Option<Placement>) {
    let sums = Processor::sum_row(window, sieve);
    let Some(sum) = sums.iter().flatten().map(|&(sum, _)| sum).max() else { return };

    for (bounds, found) in BoundingBox::ALL.into_iter().zip(sums) {
        let Some((_, mut lefts)) = found.filter(|&(its, _)| its == sum) else { continue };
        let top = row + 1 - bounds.size().0;
        // An equal sum can still win if its box reaches up as far as the best one's.
        if best.is_some_and(|best| (i32::from(sum), best.corner().row) < (best.sum(), top)) {
            continue;
        }
        while lefts.len() > 1 {
            let half = lefts.start + lefts.len() / 2;
            let on_the_left = bounds.best_sum(window, lefts.start..half) == Some(sum);
            lefts = if on_the_left { lefts.start..half } else { half..lefts.end };
        }
        // A shape's first cell can be anywhere along its box's top, so overlapping boxes count.
        for left in lefts.start..lefts.start + bounds.size().1 {
            if bounds.best_sum(window, left..left + 1) == Some(sum) {
                try_shapes(window, bounds, Position::new(top, left), sum, best);
            }
        }
    }
}

#[allow(dead_code)]
impl Vector {
    /// One pass over a wide row shows whether any of it needs a closer look.
    #[inline(always)]
    fn sum_row(window: &Window<'_>, sieve: Sieve) -> Sums {
        let width = window[3].len();
        let passed = if width > BATCH { BoundingBox::Flat.positions(window) } else { 0 };
        if passed == 0 || best_of_all(window, passed).is_some_and(|sum| !sieve.allows_sum(sum)) {
            return sum_candidates(window, sieve, passed);
        }
        let mut sums = Sums::default();
        update_sums(&mut sums, window, 0..width);
        sums
    }
}

#[allow(dead_code)]
impl Scalar {
    fn sum_row(window: &Window<'_>, sieve: Sieve) -> Sums {
        sum_candidates(window, sieve, 0)
    }
}

/// Sums only the boxes that the sieve lets through, from column `tried` on.
#[inline(always)]
fn sum_candidates(window: &Window<'_>, sieve: Sieve, mut tried: usize) -> Sums {
    let mut sums = Sums::default();
    while let Some(start) = sieve.next_candidate(window, tried) {
        // A box can reach two columns to the left of its shape's first cell in this row.
        let left = tried.max(start.saturating_sub(2));
        tried = left + BATCH;
        update_sums(&mut sums, window, left..tried);
    }
    sums
}

/// Raises `sums` to those of the boxes that have their left edge in `lefts`.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn update_sums(sums: &mut Sums, window: &Window<'_>, lefts: Range<usize>) {
    for (found, bounds) in sums.iter_mut().zip(BoundingBox::ALL) {
        let lefts = lefts.start..lefts.end.min(bounds.positions(window));
        if !lefts.is_empty()
            && let Some(sum) = bounds.best_sum(window, lefts.clone())
            && found.as_ref().is_none_or(|&(best, _)| sum > best)
        {
            *found = Some((sum, lefts));
        }
    }
}

/// Updates `best` with every shape that has these `bounds` and this `sum`, at `corner`.
fn try_shapes(
    window: &Window<'_>,
    bounds: BoundingBox,
    corner: Position,
    sum: i16,
    best: &mut Option<Placement>,
) {
    let (rows, _) = bounds.size();
    let in_box = |cell: Position| {
        window.get(window.len() - rows + cell.row)?.get(corner.column + cell.column).copied()
    };
    let value_at =
        |cell: Position| in_box(Position::new(cell.row - corner.row, cell.column - corner.column));
    // A shape's rows decide its columns, except that the square is as high as the wide shapes.
    let fits = |shape: &&Shape| {
        shape.rows() == rows && (shape.piece() == Piece::O) == matches!(bounds, BoundingBox::Square)
    };
    for shape in Shape::ALL.iter().filter(fits) {
        if shape.sum(in_box) == Some(sum)
            && let Some(placement) = Placement::new(*shape, corner, value_at)
        {
            placement.keep_if_better(best);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_summing_see_a_winner_and_skip_a_loser() {
        let mut newest = [1; 15];
        newest[..4].fill(9);
        let window = [&[1; 15][..], &[1; 15], &[1; 15], &newest];
        for sum in [Vector::sum_row, Scalar::sum_row] {
            let flat = |value| {
                let best = Placement::new(Shape::ALL[0], Position::new(0, 0), |_| Some(value));
                let [flat, ..] = sum(&window, Sieve::new(best.as_ref(), 3, 9));
                flat
            };
            assert_eq!([flat(8), flat(10)], [Some((36, 0..12)), None]);
        }
    }
}
