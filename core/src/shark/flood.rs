//! The flood fill that finds one group, on an explicit stack.

use heapless::Vec;

use super::group::{Rank, ReadingOrder};
use super::plane::{PaddedPlane, Plane, Spot};
use super::{Board, MAX_SIDE};

/// The columns that a fill has reached but not yet spread through. It is empty between fills.
pub(super) struct Frontier {
    /// A column is on the stack exactly while it has cells in `waiting`, so it is never there
    /// twice. One spare entry lets [`push`](Self::push) write before it knows whether to keep.
    stack: Vec<u8, { MAX_SIDE + 1 }, u8>,
    waiting: Plane,
}

impl Frontier {
    pub const EMPTY: Self = Self { stack: Vec::new(), waiting: Plane::EMPTY };

    /// Takes the cells that are joined to `seed` out of `open`, and ranks them if they are a group.
    /// `found` is called with each column and the cells taken from it, perhaps in several parts.
    #[inline(always)]
    pub fn flood(
        &mut self,
        open: &mut PaddedPlane,
        board: &Board,
        seed: Spot,
        mut found: impl FnMut(usize, u32),
    ) -> Option<Rank> {
        let mut size = 0;
        let mut rainbow_count = 0;
        let mut anchor = ReadingOrder::END;
        let mut next = Some((seed.column.into(), seed.bit()));
        while let Some((x, reached)) = next {
            let [left, middle, right] = open.around(x);
            let runs = runs_through(middle, reached);
            let rainbows = board.rainbows(x);
            open[x] &= !runs;
            found(x, runs);
            size += runs.count_ones();
            rainbow_count += (runs & rainbows).count_ones();
            anchor = anchor.min(ReadingOrder::of_highest(x, runs & !rainbows));
            // At an edge these wrap round, but with no cells, since the padding has none.
            self.push((x + MAX_SIDE - 1) % MAX_SIDE, runs & left);
            self.push((x + 1) % MAX_SIDE, runs & right);
            next = self.pop();
        }
        (size >= 2 && size > rainbow_count).then(|| Rank::new(size, rainbow_count, anchor))
    }

    /// Whether a column is needed is as good as random, so this avoids branching on it.
    #[inline(always)]
    fn push(&mut self, x: usize, cells: u32) {
        let waiting = &mut self.waiting[x];
        let length = self.stack.len() + usize::from((*waiting == 0) & (cells != 0));
        *waiting |= cells;
        let pushed = self.stack.push(x as u8);
        debug_assert!(pushed.is_ok(), "a column is on the stack twice");
        self.stack.truncate(length);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, u32)> {
        let x = usize::from(self.stack.pop()?);
        Some((x, core::mem::take(&mut self.waiting[x])))
    }
}

/// The unbroken runs of `column` that hold any of `seeds`.
#[inline(always)]
fn runs_through(column: u32, seeds: u32) -> u32 {
    // Downwards by doubling the reach, and upwards by letting an addition carry.
    let mut reached = seeds;
    let mut passable = column;
    for reach in [1, 2, 4, 8, 16] {
        reached |= reached >> reach & passable;
        passable &= passable >> reach;
    }
    reached | column & !column.wrapping_add(reached)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_taken_whole_from_any_of_its_cells() {
        for seed in 0..32 {
            assert_eq!(runs_through(u32::MAX, 1 << seed), u32::MAX);
        }
        assert_eq!(runs_through(0b1110_1101_1101, 0b0100_0000_1000), 0b1110_0001_1100);
    }

    #[test]
    fn the_stack_holds_every_column_and_merges_repeats() {
        let mut frontier = Frontier::EMPTY;
        for cells in [0b01, 0b00, 0b11] {
            (0..MAX_SIDE).for_each(|x| frontier.push(x, cells));
        }
        let popped: std::vec::Vec<_> = core::iter::from_fn(|| frontier.pop()).collect();
        assert!(popped.into_iter().eq((0..MAX_SIDE).rev().map(|x| (x, 0b11))));
    }
}
