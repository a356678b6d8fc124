//! Gravity, for every column at once.

use super::Board;

impl Board {
    /// Lets every block but the black ones fall until it meets a block or the floor.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn fall(&mut self) {
        while self.fall_one_cell() {}
    }

    /// Lowers every unsupported block by one cell, and says whether there was any.
    #[inline(always)]
    fn fall_one_cell(&mut self) -> bool {
        let [a, b, c, black] = &mut self.planes;
        let mut moved = 0;
        for x in self.side.columns() {
            let falling = unsupported(a[x] | b[x] | c[x], black[x]);
            // Moving bits down one place halves what they are worth, and they land on zeros.
            let lower = |blocks: u32| blocks - ((blocks & falling) >> 1);
            (a[x], b[x], c[x]) = (lower(a[x]), lower(b[x]), lower(c[x]));
            moved |= falling;
        }
        moved != 0
    }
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
    use crate::shark::picture::board;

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
