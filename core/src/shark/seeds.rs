//! Seeds for flood fills: the cells whose neighbours show that they may be in a large group.
//!
//! A flood fill costs far more than these masks, which cover a whole board in a few vector
//! operations. So fills start only from cells that could be in a group that matters.

use super::plane::{PaddedPlane, Plane, Side, Spot};

/// The largest minimum size that [`Seeds`] can filter groups by.
pub(super) const MAX_SIZE_FILTER: usize = 5;

/// The cells to start flood fills from.
pub(super) struct Seeds {
    cells: Plane,
    /// A bit for each column that has seeds left.
    columns: u32,
}

impl Seeds {
    pub const NONE: Self = Self { cells: Plane::EMPTY, columns: 0 };

    /// Puts a seed in every joined part of `open` that has `size` cells or more, and few elsewhere.
    /// `inner` must hold its [inner cells](find_inner).
    #[inline(always)]
    pub fn find(&mut self, open: &PaddedPlane, inner: &PaddedPlane, side: Side, size: usize) {
        let mut columns = 0;
        for x in side.columns() {
            let any = Neighbours::of(open, x);
            let inner_only = Neighbours::of(inner, x);
            let seeds = match size {
                ..=2 => open[x] & any.one,
                3 => inner[x],
                // A fork, or two inner cells side by side.
                4 => inner[x] & (any.three | inner_only.one),
                // A cross, a fork with an arm that goes on, or three inner cells in a row.
                _ => inner[x] & (any.four | any.three & inner_only.one | inner_only.two),
            };
            self.cells[x] = seeds;
            columns |= if seeds == 0 { 0 } else { COLUMN_BITS[x] };
        }
        self.columns = columns;
    }

    /// A seed that is still in `open`. Those found not to be are used up.
    #[inline(always)]
    pub fn next(&mut self, open: &PaddedPlane) -> Option<Spot> {
        while self.columns != 0 {
            let x = self.columns.trailing_zeros() as usize;
            let cells = self.cells[x] & open[x];
            if cells != 0 {
                return Some(Spot { column: x as u8, height: cells.trailing_zeros() as u8 });
            }
            self.columns &= self.columns - 1;
        }
        None
    }
}

/// `1 << x`, as a table because older processors cannot shift each lane by its own amount.
const COLUMN_BITS: Plane = {
    let mut bits = [0; 32];
    let mut x = 0;
    while x < bits.len() {
        bits[x] = 1 << x;
        x += 1;
    }
    Plane(bits)
};

/// Finds the cells of `open` with two neighbours or more. Every part of three cells has one.
#[inline(always)]
pub(super) fn find_inner(open: &PaddedPlane, side: Side, inner: &mut PaddedPlane) {
    for x in side.columns() {
        inner[x] = open[x] & Neighbours::of(open, x).two;
    }
}

/// The cells of a column that have at least so many neighbours in some set.
pub(super) struct Neighbours {
    pub one: u32,
    pub two: u32,
    pub three: u32,
    pub four: u32,
}

impl Neighbours {
    #[inline(always)]
    pub fn of(cells: &PaddedPlane, x: usize) -> Self {
        let [left, middle, right] = cells.around(x);
        let above = middle >> 1;
        let below = middle << 1;
        let beside = left | right;
        let both_sides = left & right;
        let in_line = above | below;
        let both_ends = above & below;
        Self {
            one: beside | in_line,
            two: beside & in_line | both_sides | both_ends,
            three: both_sides & in_line | both_ends & beside,
            four: both_sides & both_ends,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_counted_on_all_four_sides() {
        for sides in 0..16_u32 {
            let mut cells = PaddedPlane::EMPTY;
            cells[0] = sides & 0b010;
            cells[1] = sides & 0b101;
            cells[2] = sides >> 2 & 0b010;
            let Neighbours { one, two, three, four } = Neighbours::of(&cells, 1);
            let counted = [one, two, three, four].map(|at_least| at_least & 0b010 != 0);
            assert_eq!(counted, [1, 2, 3, 4].map(|least| sides.count_ones() >= least));
        }
    }

    /// For the cells of a 4x4 square, one bit each: the size of the largest joined part.
    fn largest_part(cells: u16) -> u32 {
        let grow =
            |part: u16| part | part << 4 | part >> 4 | part << 1 & 0xEEEE | part >> 1 & 0x7777;
        let part = |start: u16| (0..16).fold(start & cells, |part, _| grow(part) & cells);
        (0..16).map(|bit| part(1 << bit).count_ones()).max().unwrap()
    }

    #[test]
    fn seeds_appear_when_a_part_is_large_enough_and_otherwise_only_in_a_square() {
        let side = Side::new(4).unwrap();
        for cells in 0..=u16::MAX {
            let (mut open, mut inner, mut seeds) =
                (PaddedPlane::EMPTY, PaddedPlane::EMPTY, Seeds::NONE);
            (0..4).for_each(|x| open[x] = u32::from(cells >> (4 * x) & 0xF));
            find_inner(&open, side, &mut inner);
            let has_square = cells & cells >> 1 & cells >> 4 & cells >> 5 & 0x7777 != 0;
            let largest = largest_part(cells) as usize;
            for size in 2..=MAX_SIZE_FILTER {
                seeds.find(&open, &inner, side, size);
                assert_eq!(
                    seeds.next(&open).is_some(),
                    largest >= size || has_square,
                    "{cells:#x}"
                );
            }
        }
    }
}
