//! The quarter turn, as a shuffle of bits.

use super::plane::Plane;
use super::{Board, MAX_SIDE};

impl Board {
    /// Makes a quarter turn anticlockwise, black blocks included. Nothing falls.
    #[inline(always)]
    pub fn rotate(&mut self) {
        // A cell's column becomes its height, and its depth below the top becomes its column. In a
        // square whose side is a power of two, each round trades one bit of those two numbers.
        let square = self.side.span().next_power_of_two();
        let mut round = Round::first(square, self.side());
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
    /// How far the board has yet to rise to touch the top of the square.
    lift: u32,
    /// How far bits move.
    step: u32,
    /// The lower `step` bits of every `2 * step`.
    low: u32,
}

impl Round {
    #[inline(always)]
    fn first(square: usize, side: usize) -> Self {
        let step = square as u32 / 2;
        Self { lift: (square - side) as u32, step, low: (1 << step) - 1 }
    }

    #[inline(always)]
    fn next(self) -> Self {
        let step = self.step / 2;
        Self { lift: 0, step, low: self.low ^ self.low << step }
    }

    /// Gathers the upper bits of two columns in one word, and their lower bits in another.
    #[inline(always)]
    fn trade(self, left: u32, right: u32) -> (u32, u32) {
        let Self { lift, step, low } = self;
        let (left, right) = (left << lift, right << lift);
        (left >> step & low | right & !low, left & low | right << step & !low)
    }
}
