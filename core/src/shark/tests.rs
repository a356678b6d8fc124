//! Boards for the unit tests.

use super::Board;

pub(super) fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

/// A board of four colours, with some black and rainbow blocks, that depends on `seed` alone.
pub(super) fn scrambled(side: usize, seed: u32) -> Board {
    let mut state = seed;
    let mut block = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        [-1, 0, 1, 1, 2, 2, 3, 3, 4, 4][(state >> 16) as usize % 10]
    };
    let rows: Vec<Vec<i16>> = (0..side).map(|_| (0..side).map(&mut block).collect()).collect();
    Board::from_rows(&rows).unwrap()
}
