//! How promising a position is.

use crate::shark::plane::Plane;
use crate::shark::{Board, Colour};

/// A way to judge positions: save one colour and the rainbows for a single huge group.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    saved: usize,
}

impl Outlook {
    pub const NONE: Self = Self { saved: 0 };

    pub fn new(board: &Board, strategy: usize) -> Self {
        let counts = Colour::ALL.map(|colour| board.blocks_of(colour).count(board.side));
        let commoner = |index: usize, count: u32| {
            counts.iter().enumerate().filter(|&(other, &its)| (its, index) > (count, other)).count()
        };
        let saved = counts.iter().enumerate().position(|(i, &n)| commoner(i, n) == strategy % 2);
        Self { saved: saved.unwrap_or(0) }
    }

    #[inline(always)]
    pub fn value(&self, board: &Board, score: u32) -> i32 {
        let Some(&colour) = Colour::ALL.get(self.saved) else { return 0 };
        let (blocks, rainbows) = (board.blocks_of(colour), board.rainbows());
        let hoard = Plane::build(board.side, |x| blocks.column(x) | rainbows.column(x));
        let n = hoard.count(board.side);
        let joints = Plane::build(board.side, |x| hoard.column(x) & hoard.column(x) >> 1)
            .count(board.side)
            + Plane::build(board.side, |x| hoard.column(x) & hoard.column(x + 1)).count(board.side);
        (score + n * n * 3 / 4 + joints * n / 4) as i32
    }
}
