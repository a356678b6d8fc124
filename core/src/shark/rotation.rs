//! The quarter turn, as a shuffle of bits.

use super::plane::Plane;
use super::{Board, MAX_SIDE};

impl Board {
    /// Makes a quarter turn anticlockwise, black blocks included. Nothing falls.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn rotate(&mut self) {
        // A cell's column becomes its height, and its depth below the top becomes its column. In a
        // square whose side is a power of two, each round trades one bit of those two numbers.
        let square = self.side.span().next_power_of_two();
        let lift = square - self.side();
        for plane in &mut self.planes {
            self.side.columns().for_each(|x| plane[x] <<= lift);
        }
        let mut round = Round::first(square);
        let mut traded = [Plane::EMPTY; 4];
        while round.step > 0 {
            // Interleaving the results brings the next bit of the column number to the top, so
            // every round pairs the same two halves.
            let half = (square / 2).min(MAX_SIDE / 2);
            for x in 0..half {
                for (plane, traded) in self.planes.iter().zip(&mut traded) {
                    (traded[2 * x], traded[2 * x + 1]) = round.trade(plane[x], plane[x + half]);
                }
            }
            self.planes = traded;
            round = round.next();
        }
    }
}

#[derive(Clone, Copy)]
struct Round {
    /// How far bits move.
    step: u32,
    /// The lower `step` bits of every `2 * step` in the square.
    low: u32,
}

impl Round {
    #[inline(always)]
    fn first(square: usize) -> Self {
        let step = square as u32 / 2;
        Self { step, low: (1 << step) - 1 }
    }

    #[inline(always)]
    fn next(self) -> Self {
        let step = self.step / 2;
        Self { step, low: self.low ^ self.low << step }
    }

    /// Gathers the upper bits of two columns in one word, and their lower bits in another.
    #[inline(always)]
    fn trade(self, left: u32, right: u32) -> (u32, u32) {
        let differing = (left >> self.step ^ right) & self.low;
        (right ^ differing, left ^ differing << self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::MAX_SIDE;
    use crate::Position;
    use crate::shark::picture::{board, scrambled};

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
