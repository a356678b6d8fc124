//! Gravity, for every column at once.

use super::Board;

impl Board {
    /// Lets every block but the black ones fall until it meets a block or the floor.
    #[inline(always)]
    pub fn fall(&mut self) {
        while self.fall_one_cell() {}
    }

    /// Lowers every unsupported block by one cell, and says whether there was any.
    #[inline(always)]
    pub(crate) fn fall_one_cell(&mut self) -> bool {
        let [a, b, c] = &mut self.loose;
        let columns = a.0.iter_mut().zip(&mut b.0).zip(&mut c.0).zip(&self.black.0);
        let mut moved = 0;
        for (((a, b), c), &black) in columns.take(self.side.span()) {
            let falling = unsupported(*a | *b | *c, black);
            for word in [a, b, c] {
                *word = *word & !falling | (*word & falling) >> 1;
            }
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
