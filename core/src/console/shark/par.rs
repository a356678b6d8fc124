//! A board's par, worked out a few turns at a time so that no key waits for it.

use crate::shark::{Board, MAX_SIDE};

pub(crate) struct Par {
    board: Board,
    score: u32,
    known: bool,
}

impl Par {
    pub const fn new(board: Board) -> Self {
        Self { board, score: 0, known: false }
    }

    pub fn score(&self) -> Option<u32> {
        self.known.then_some(self.score)
    }

    /// Does a few milliseconds of a Pico's work. A turn costs in proportion to the board's area.
    pub fn tick(&mut self) {
        for _ in 0..2 * MAX_SIDE.pow(2) / self.board.side().pow(2) {
            let Some(group) = self.board.best_group() else {
                self.known = true;
                return;
            };
            self.board.take_turn(&group);
            self.score += group.points();
        }
    }
}
