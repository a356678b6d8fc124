//! Games and parts of games.

use core::fmt;

use heapless::Vec;

use crate::Position;
use crate::shark::plane::{Side, Spot};
use crate::shark::{Board, Group, MAX_MOVES};

/// The moves of a game, and what they score.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Plan {
    anchors: Vec<Spot, MAX_MOVES, u16>,
    score: u32,
    side: Side,
}

impl Plan {
    pub(super) const EMPTY: Self = Self { anchors: Vec::new(), score: 0, side: Side::ONE };

    /// The points of all the moves together.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The [anchor](Group::anchor) of each group to remove, on the board as it then stands.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Position> {
        self.anchors.iter().map(|&spot| self.side.position(spot))
    }

    /// Like `clone_from`, but copies only the part of the list that is in use.
    #[inline]
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.anchors.clear();
        let copied = self.anchors.extend_from_slice(&other.anchors);
        debug_assert!(copied.is_ok(), "both lists have the same capacity");
        self.score = other.score;
        self.side = other.side;
    }

    /// Drops the first moves, which have been `played`.
    pub(super) fn skip(&mut self, played: &Self) {
        let mut to_drop = played.anchors.iter();
        self.anchors.retain(|_| to_drop.next().is_none());
        self.score -= played.score;
    }

    pub(super) fn clear(&mut self, side: Side) {
        self.anchors.clear();
        self.score = 0;
        self.side = side;
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} points from ", self.score)?;
        f.debug_list().entries(self.moves()).finish()
    }
}

/// A position, and the moves that led to it.
#[derive(Clone)]
pub(super) struct PartialGame {
    pub board: Board,
    pub plan: Plan,
}

impl PartialGame {
    pub const EMPTY: Self = Self { board: Board::EMPTY, plan: Plan::EMPTY };

    pub fn restart(&mut self, board: &Board) {
        self.board.clone_from(board);
        self.plan.clear(board.side);
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.board.clone_from(&other.board);
        self.plan.copy_from(&other.plan);
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn play(&mut self, group: &Group) {
        self.board.take_turn(group);
        self.plan.score += group.points();
        let pushed = self.plan.anchors.push(group.rank.anchor());
        debug_assert!(pushed.is_ok(), "a game is longer than any can be");
    }

    /// Whether both lines have reached the same position with the same score.
    #[inline(always)]
    pub fn is_duplicate_of(&self, other: &Self) -> bool {
        self.plan.score == other.plan.score && self.board == other.board
    }

    /// Plays autoplay's next turn, and says whether there was one.
    pub fn autoplay_turn(&mut self) -> bool {
        self.board.best_group().map(|group| self.play(&group)).is_some()
    }
}
