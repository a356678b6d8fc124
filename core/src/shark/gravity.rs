//! Gravity, for every column at once.

use super::Board;
use super::plane::{Plane, Side};
use crate::processor::SOLVE_WITH_VECTORS;

impl Board {
    /// Lets every block but the black ones fall until it meets a block or the floor.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn fall(&mut self) {
        let [loose @ .., black] = &mut self.planes;
        Plane::fall(loose, black, self.side);
    }
}

impl Plane {
    /// Lets every cell that is in any of two or three `planes` fall onto another, a `black` one or
    /// the floor.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn fall<const N: usize>(planes: &mut [Self; N], black: &Self, side: Side) {
        let mut moved = u32::MAX;
        while core::mem::take(&mut moved) != 0 {
            for x in side.columns() {
                let (mut a, mut b, mut c) = (planes[0][x], planes[1][x], planes[N - 1][x]);
                let mut falling = unsupported(a | b | c, black[x]);
                // With vectors, all columns fall by one cell at a time. Without, each falls in turn.
                if SOLVE_WITH_VECTORS {
                    (a, b, c) = (lowered(a, falling), lowered(b, falling), lowered(c, falling));
                    moved |= falling;
                }
                while !SOLVE_WITH_VECTORS && falling != 0 {
                    (a, b, c) = (lowered(a, falling), lowered(b, falling), lowered(c, falling));
                    falling = unsupported(a | b | c, black[x]);
                }
                (planes[0][x], planes[1][x], planes[N - 1][x]) = (a, b, c);
            }
        }
    }
}

/// A column with its `falling` cells one lower.
#[inline(always)]
fn lowered(cells: u32, falling: u32) -> u32 {
    // Moving bits down one place halves what they are worth, and they land on zeros.
    cells - ((cells & falling) >> 1)
}

/// The `loose` blocks of a column that do not rest, through other loose blocks, on a `black` block
/// or the floor.
#[inline(always)]
fn unsupported(loose: u32, black: u32) -> u32 {
    // Adding one at the foot of a pile carries through it, clearing the whole pile.
    let feet = (black << 1 | 1) & loose;
    loose.wrapping_add(feet) & loose
}

#[cfg(test)]
mod tests {
    use crate::shark::tests::board;

    #[test]
    fn black_blocks_hang_in_the_air_and_hold_up_others() {
        let mut falling = board(
            "1 2 * 6 #
             . . . 5 .
             . # 3 . 4
             2 4 . # .
             . . . . .",
        );
        falling.fall();
        let fallen = board(
            ". . . . #
             . 2 . 6 .
             . # . 5 .
             1 . * # .
             2 4 3 . 4",
        );
        assert_eq!(falling, fallen);
    }
}
