//! The flood fill that finds one group, on an explicit stack.

use heapless::Vec;

use super::MAX_SIDE;
use super::group::{Rank, ReadingOrder};
use super::plane::{Plane, Spot};

/// Finds the cells of `open` that are joined to `seed`, and moves them out of it.
///
/// `seed` must be in `open`, and must not be one of the `rainbows`.
#[inline(always)]
pub(super) fn flood(open: &mut Plane, rainbows: &Plane, seed: Spot) -> (Plane, Rank) {
    let mut cells = Plane::EMPTY;
    let (mut size, mut rainbow_count, mut anchor) = (0, 0, ReadingOrder::END);
    let mut frontier = Frontier::new();
    frontier.push(seed.column.into(), seed.bit());

    while let Some((x, reached)) = frontier.pop() {
        let (Some(column), Some(found)) = (open.0.get_mut(x), cells.0.get_mut(x)) else { break };
        let runs = runs_through(*column, reached);
        *column &= !runs;
        *found |= runs;
        size += runs.count_ones();
        rainbow_count += (runs & rainbows.column(x)).count_ones();
        anchor = anchor.min(ReadingOrder::of_highest(x, runs & !rainbows.column(x)));
        for beside in [x.wrapping_sub(1), x + 1] {
            frontier.push(beside, runs & open.column(beside));
        }
    }
    (cells, Rank::new(size, rainbow_count, anchor))
}

/// The unbroken runs of `column` that hold any of `seeds`.
#[inline(always)]
fn runs_through(column: u32, seeds: u32) -> u32 {
    // Downwards by doubling the reach, and upwards by letting an addition carry.
    let (mut reached, mut passable) = (seeds, column);
    for reach in [1, 2, 4, 8, 16] {
        reached |= reached >> reach & passable;
        passable &= passable >> reach;
    }
    reached | column & !column.wrapping_add(reached)
}

/// The columns that the fill has reached but not yet spread through.
struct Frontier {
    /// A column is on the stack exactly while it has cells in `waiting`. It is therefore never
    /// there twice, and one entry for each column is enough.
    stack: Vec<u8, MAX_SIDE>,
    waiting: Plane,
}

impl Frontier {
    #[inline(always)]
    fn new() -> Self {
        Self { stack: Vec::new(), waiting: Plane::EMPTY }
    }

    #[inline(always)]
    fn push(&mut self, x: usize, cells: u32) {
        let Some(waiting) = self.waiting.0.get_mut(x).filter(|_| cells != 0) else { return };
        if *waiting == 0 {
            let pushed = self.stack.push(x as u8);
            debug_assert!(pushed.is_ok(), "a column is on the stack twice");
        }
        *waiting |= cells;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, u32)> {
        let x = usize::from(self.stack.pop()?);
        Some((x, core::mem::take(self.waiting.0.get_mut(x)?)))
    }
}
