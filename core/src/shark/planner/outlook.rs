//! How promising a position is.
//!
//! Points grow with the square of a group's size, so the best games hoard one colour and the
//! rainbows, clear the rest from between them in small moves, and take the hoard in one go. The
//! weights were tuned on 20x20 boards. Counting stranded blocks, the other colours' pairs or the
//! hoard's largest part as well gained nothing that the time spent on a wider beam did not.

use crate::shark::plane::Fenced;
use crate::shark::{Board, Colour, Group};

/// Values are in sixteenths of a point.
const POINT: u32 = 16;
/// The worth of the hoard's size squared. It is above a point, so that no line sells early.
const SIZE_WEIGHT: u32 = 27;
/// The worth of a joint, for each block of the hoard, in the first strategy.
const JOINT_WEIGHT: u32 = 7;

/// One strategy's way to judge positions.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    colour: Colour,
    size_weight: u32,
    joint_weight: u32,
}

/// The blocks that are being kept for one huge group.
#[derive(Clone, Copy)]
pub(super) struct Hoard {
    blocks: u32,
    /// Pairs of them that are side by side.
    joints: u32,
}

impl Hoard {
    pub const NONE: Self = Self { blocks: 0, joints: 0 };
}

impl Outlook {
    pub const POINTS_ONLY: Self = Self { colour: Colour::ALL[0], size_weight: 0, joint_weight: 0 };

    /// Of every four strategies, two hoard the commonest colour and one the second commonest, each
    /// weighing joints a little differently, which is enough to send its beam down other lines. The
    /// fourth counts points alone, which suits a board that black blocks cut into pockets.
    pub fn new(board: &Board, strategy: usize) -> Self {
        if strategy % 4 == 3 {
            return Self::POINTS_ONLY;
        }
        let count = |colour| -> u32 {
            board.side.columns().map(|x| board.blocks_of(colour, x).count_ones()).sum()
        };
        let counted = Colour::ALL.map(|colour| (count(colour), colour));
        let place = |this| counted.iter().filter(|&other| other > this).count();
        let chosen = counted.iter().find(|this| place(this) == usize::from(strategy % 4 == 2));
        Self {
            colour: chosen.map_or(Colour::ALL[0], |&(_, colour)| colour),
            size_weight: SIZE_WEIGHT,
            joint_weight: JOINT_WEIGHT + (strategy % 32) as u32,
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn hoard(&self, board: &Board) -> Hoard {
        let mut kept = Fenced::EMPTY;
        board.find_joinable(self.colour, &mut kept);
        let mut hoard = Hoard::NONE;
        for x in board.side.columns() {
            let [_, column, right] = kept.around(x);
            hoard.blocks += column.count_ones();
            hoard.joints += (column & column >> 1).count_ones() + (column & right).count_ones();
        }
        hoard
    }

    /// What `hoard` could be after removing `group`, if the blocks fall luckily.
    #[inline(always)]
    pub fn hope(&self, hoard: Hoard, group: &Group) -> Hoard {
        let spent = if group.colour() == self.colour { group.size() } else { group.rainbows() };
        Hoard { blocks: hoard.blocks - spent as u32, joints: hoard.joints + 2 + hoard.blocks / 64 }
    }

    #[inline(always)]
    pub fn value(&self, score: u32, Hoard { blocks, joints }: Hoard) -> u32 {
        POINT * score + blocks * (self.size_weight * blocks + self.joint_weight * joints)
    }
}
