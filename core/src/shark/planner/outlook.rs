//! How promising a position is.

use crate::shark::{Board, Colour};

/// A way to judge positions: save one colour and the rainbows for a single huge group.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    saved: usize,
}

impl Outlook {
    pub const NONE: Self = Self { saved: 0 };

    pub fn new(board: &Board, strategy: usize) -> Self {
        let counts = Colour::ALL.map(|colour| {
            board.side.columns().map(|x| board.blocks_of(colour, x).count_ones()).sum::<u32>()
        });
        let commoner = |index: usize, count: u32| {
            counts.iter().enumerate().filter(|&(other, &its)| (its, index) > (count, other)).count()
        };
        let saved = counts.iter().enumerate().position(|(i, &n)| commoner(i, n) == strategy % 2);
        Self { saved: saved.unwrap_or(0) }
    }

    #[inline(always)]
    pub fn value(&self, board: &Board, score: u32) -> i32 {
        let Some(&colour) = Colour::ALL.get(self.saved) else { return 0 };
        let mut hoard = crate::shark::plane::Fenced::EMPTY;
        board.find_joinable(colour, &mut hoard);
        let (mut n, mut joints) = (0, 0);
        for x in board.side.columns() {
            let [_, m, r] = hoard.around(x);
            n += m.count_ones();
            joints += (m & m >> 1).count_ones() + (m & r).count_ones();
        }
        (score + n * n * 3 / 4 + joints * n / 4) as i32
    }
}
