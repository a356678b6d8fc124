//! The quarter turn, as a shuffle of bits.
//!
//! A cell's column becomes its height, and its depth below the top becomes its column. In a square
//! whose side is a power of two, each round swaps one bit of those two numbers.

use super::plane::{Plane, Side};
use super::{Board, MAX_SIDE};
use crate::processor::{Processor, Scalar, Vector};

impl Board {
    /// Makes a quarter turn anticlockwise, black blocks included. Nothing falls.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn rotate(&mut self) {
        Processor::rotate(&mut self.planes, self.side);
    }
}

#[allow(dead_code)]
impl Vector {
    #[inline(always)]
    pub(super) fn rotate<const N: usize>(planes: &mut [Plane; N], side: Side) {
        for plane in &mut *planes {
            side.columns().for_each(|x| plane[x] <<= MAX_SIDE - side.get());
        }
        swap_and_interleave::<16, N>(planes);
        swap_and_interleave::<8, N>(planes);
        swap_and_interleave::<4, N>(planes);
        swap_and_interleave::<2, N>(planes);
        swap_and_interleave::<1, N>(planes);
    }
}

/// One round with vectors. Interleaving the results brings the next bit of the column number to
/// the top, so every round pairs the same two halves.
#[inline(always)]
fn swap_and_interleave<const STEP: usize, const N: usize>(planes: &mut [Plane; N]) {
    const HALF: usize = MAX_SIDE / 2;
    let mut swapped = [Plane::EMPTY; N];
    for x in 0..HALF {
        for (plane, swapped) in planes.iter().zip(&mut swapped) {
            (swapped[2 * x], swapped[2 * x + 1]) = swap::<STEP>(plane[x], plane[x + HALF]);
        }
    }
    *planes = swapped;
}

#[allow(dead_code)]
impl Scalar {
    /// Two planes of a small board are rotated at once, in the halves of each word.
    pub(super) fn rotate(planes: &mut [Plane], side: Side) {
        for pair in planes.chunks_mut(2) {
            match pair {
                [low, high] if side.get() <= 16 => {
                    side.columns().for_each(|x| low[x] |= high[x] << 16);
                    rotate_in_place(low, side);
                    for x in side.columns() {
                        high[x] = low[x] >> 16;
                        low[x] &= 0xFFFF;
                    }
                }
                _ => pair.iter_mut().for_each(|plane| rotate_in_place(plane, side)),
            }
        }
    }
}

/// Rotates the smallest square that holds the board.
fn rotate_in_place(Plane(columns): &mut Plane, side: Side) {
    let square = match side.get() {
        ..=8 => 8,
        9..=16 => 16,
        _ => 32,
    };
    columns.iter_mut().take(side.get()).for_each(|column| *column <<= square - side.get());
    let columns = &mut columns[..square];
    swap_in_place::<16>(columns);
    swap_in_place::<8>(columns);
    swap_in_place::<4>(columns);
    swap_in_place::<2>(columns);
    swap_in_place::<1>(columns);
}

/// One round without vectors. It does nothing to a square of `STEP` columns or fewer.
#[inline(always)]
fn swap_in_place<const STEP: usize>(mut columns: &mut [u32]) {
    while let Some((left, rest)) = columns.split_first_chunk_mut::<STEP>()
        && let Some((right, rest)) = rest.split_first_chunk_mut::<STEP>()
    {
        for x in 0..STEP {
            (left[x], right[x]) = swap::<STEP>(left[x], right[x]);
        }
        columns = rest;
    }
}

/// Of every `2 * STEP` bits of two columns, gathers the upper halves in one word and the lower
/// halves in another.
#[inline(always)]
fn swap<const STEP: usize>(left: u32, right: u32) -> (u32, u32) {
    let lower_halves = const { u32::MAX / ((1 << STEP) + 1) };
    let differing = (left >> STEP ^ right) & lower_halves;
    (right ^ differing, left ^ differing << STEP)
}

#[cfg(test)]
mod tests {
    use super::MAX_SIDE;
    use crate::Position;
    use crate::shark::tests::{board, scrambled};

    #[test]
    fn the_right_edge_becomes_the_top() {
        let mut turning = board(
            "1 2 3
             . # 4
             * 6 5",
        );
        turning.rotate();
        let turned = board(
            "3 4 5
             2 # 6
             1 . *",
        );
        assert_eq!(turning, turned);
    }

    #[test]
    fn every_cell_of_every_size_moves_a_quarter_turn() {
        for side in 1..=MAX_SIDE {
            let before = scrambled(side, 1);
            let (mut after, mut expected) = (before.clone(), before.clone());
            for (row, column) in (0..side * side).map(|index| (index / side, index % side)) {
                let cell = before.get(Position::new(row, column)).unwrap();
                expected.set(Position::new(side - 1 - column, row), cell).unwrap();
            }
            after.rotate();
            assert_eq!(after, expected);
        }
    }
}
