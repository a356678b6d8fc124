//! Gravity, for every column at once.

use super::Board;
use super::plane::{Plane, Side};
use crate::processor::{Processor, Scalar, Vector};

impl Board {
    /// Lets every block but the black ones fall until it meets a block or the floor.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn fall(&mut self) {
        let [loose @ .., black] = &mut self.planes;
        Processor::fall(loose, black, self.side);
    }
}

#[allow(dead_code)]
impl Vector {
    /// Lowers all columns together, one cell at a time. A loose block is in any of the `planes`.
    #[inline(always)]
    pub(super) fn fall<const N: usize>(planes: &mut [Plane; N], black: &Plane, side: Side) {
        let mut moved = u32::MAX;
        while core::mem::take(&mut moved) != 0 {
            for x in side.columns() {
                let loose = planes.iter().fold(0, |loose, plane| loose | plane[x]);
                let falling = unsupported(loose, black[x]);
                for plane in &mut *planes {
                    plane[x] = lowered(plane[x], falling);
                }
                moved |= falling;
            }
        }
    }
}

#[allow(dead_code)]
impl Scalar {
    /// Settles one column at a time, in registers. There are two or three `planes`.
    pub(super) fn fall<const N: usize>(planes: &mut [Plane; N], black: &Plane, side: Side) {
        for x in side.columns() {
            let [mut a, mut b, mut c] = [planes[0][x], planes[1][x], planes[N - 1][x]];
            while let falling @ 1.. = unsupported(a | b | c, black[x]) {
                a = lowered(a, falling);
                b = lowered(b, falling);
                c = lowered(c, falling);
            }
            planes[0][x] = a;
            planes[1][x] = b;
            planes[N - 1][x] = c;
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
