//! How promising a position is.
//!
//! Points grow with the square of a group's size. So the best games save one colour and the
//! rainbows (the *hoard*), clear the rest from between them in small moves, and take the hoard in
//! one go. Black blocks split it up, so a position is good if the hoard is large and compact.
//!
//! The weights were tuned on 10x10 and 20x20 boards. These gained too little for their cost: weights
//! that change as the board empties, the sizes of the hoard's parts, blocks that are two apart,
//! contacts with black or other blocks, pairs of other colours, and looking one rotation ahead.

use crate::processor::Processor;
use crate::shark::plane::{Plane, Side};
use crate::shark::{Board, Colour, Group};

/// Values are in 32nds of a point. Each weight counts once for every block of the hoard.
const POINT: i32 = 32;
/// For each block of the hoard. It is above a point, so that the hoard is not taken early.
const SIZE_WEIGHT: u32 = 58;
/// For each pair of its blocks that share a side. Strategies take these in turn.
const TOUCHING_WEIGHTS: [u8; 5] = [14, 9, 20, 11, 17];
/// For each pair that shares a corner.
const DIAGONAL_WEIGHT: u32 = 6;
/// Against the blocks' squared distances from their centre, divided by the board's side.
const SPREAD_WEIGHTS: [u8; 3] = [6, 9, 4];
/// Against a move, for each better move from the same position.
const SIBLING_WEIGHT: i32 = 48;

/// One strategy's way to judge positions.
#[derive(Clone, Copy)]
pub(super) struct Evaluation {
    /// The number of the hoard's colour, or 0 if only points count.
    colour: u8,
    /// The size of the hoard when the search began.
    pub hoard: u16,
    touching_weight: u8,
    spread_weight: u8,
}

impl Evaluation {
    pub const POINTS_ONLY: Self =
        Self { colour: 0, hoard: 0, touching_weight: 0, spread_weight: 0 };

    /// Of every four strategies, two save the commonest colour and one the second commonest. Their
    /// weights differ a little, which is enough to lead to other games. The fourth counts only
    /// points, which suits a board that black blocks cut into small areas.
    pub fn new(board: &Board, strategy: usize) -> Self {
        if strategy % 4 == 3 {
            return Self::POINTS_ONLY;
        }
        let mut top_two = [(0, 0); 2];
        for colour in Colour::ALL {
            let this = (board.joinable_blocks(colour), colour.number());
            top_two = [top_two[0].max(this), top_two[0].min(this).max(top_two[1])];
        }
        let (hoard, colour) = top_two[usize::from(strategy % 4 == 2)];
        Self {
            colour,
            hoard: hoard as u16,
            touching_weight: TOUCHING_WEIGHTS[strategy % TOUCHING_WEIGHTS.len()],
            spread_weight: SPREAD_WEIGHTS[strategy % SPREAD_WEIGHTS.len()],
        }
    }

    #[inline(always)]
    pub fn colour(&self) -> Option<Colour> {
        Colour::new(self.colour)
    }

    /// What a move loses for each better move from the same position. Without this, the beam fills
    /// with near copies of one position.
    pub fn sibling_penalty(&self) -> i32 {
        SIBLING_WEIGHT * i32::from(self.hoard)
    }

    /// The value of taking `group` from `board` and reaching this `score`. `next_black` holds the
    /// board's black blocks after a rotation.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn value(&self, board: &Board, group: &Group, next_black: &Plane, score: u32) -> i32 {
        let points = POINT * score.cast_signed();
        let Some(colour) = self.colour() else { return points };
        let side = board.side;
        // The other colours need not be told apart, so the turn is played on two planes.
        let [a, b, c, black] = &board.planes;
        let mut planes = [Plane::EMPTY; 2];
        for x in side.columns() {
            let kept = !group.cells[x];
            planes[0][x] = (board.blocks_of(colour, x) | board.rainbows(x)) & kept;
            planes[1][x] = (a[x] | b[x] | c[x]) & kept;
        }
        Processor::fall(&mut planes, black, side);
        Processor::rotate(&mut planes, side);
        Processor::fall(&mut planes, next_black, side);

        // Columns are cheap to count, and another rotation turns the rows into columns.
        let [hoard, _] = &mut planes;
        let columns = self.value_of_columns(hoard, side);
        Processor::rotate(core::array::from_mut(hoard), side);
        points + columns + self.value_of_columns(hoard, side)
    }

    /// Half the value of the hoard: its pairs within a column or along one diagonal, and how far it
    /// spreads from side to side.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn value_of_columns(&self, hoard: &Plane, side: Side) -> i32 {
        let mut blocks = 0;
        let mut sum = 0;
        let mut squares = 0;
        let mut touching = 0;
        let mut diagonal = 0;
        let mut left = 0;
        for x in side.columns() {
            let column = hoard[x];
            let x = x as u32;
            let count = column.count_ones();
            blocks += count;
            sum += count * x;
            squares += count * x * x;
            touching += (column & column >> 1).count_ones();
            diagonal += (left & column >> 1).count_ones();
            left = column;
        }
        let spread = (blocks * squares - sum * sum) / side.get() as u32;
        let per_block = SIZE_WEIGHT / 2 * blocks
            + u32::from(self.touching_weight) * touching
            + DIAGONAL_WEIGHT * diagonal;
        (blocks * per_block).cast_signed() - (u32::from(self.spread_weight) * spread).cast_signed()
    }
}
