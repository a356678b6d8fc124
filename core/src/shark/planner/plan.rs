//! Lines of play.

use core::fmt;

use heapless::Vec;

use crate::Position;
use crate::shark::plane::{Side, Spot};
use crate::shark::{Board, Group, MAX_SIDE};

/// Every move removes two blocks or more, so no game is longer than this.
const MAX_MOVES: usize = MAX_SIDE * MAX_SIDE / 2;

/// The moves of a game, and what they score.
#[derive(Clone, PartialEq, Eq)]
pub struct Plan {
    anchors: Vec<Spot, MAX_MOVES>,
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
        self.copy_tail(other, 0, 0);
    }

    /// Becomes what is left of `other` after its first `moves`, which scored `points`.
    #[inline]
    pub(super) fn copy_tail(&mut self, other: &Self, moves: usize, points: u32) {
        self.anchors.clear();
        let copied = self.anchors.extend_from_slice(other.anchors.get(moves..).unwrap_or(&[]));
        debug_assert!(copied.is_ok(), "both lists have the same capacity");
        (self.score, self.side) = (other.score - points, other.side);
    }

    pub(super) fn clear(&mut self, side: Side) {
        self.anchors.clear();
        (self.score, self.side) = (0, side);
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
pub(super) struct Line {
    pub board: Board,
    pub plan: Plan,
}

impl Line {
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

    #[inline(always)]
    pub fn play(&mut self, group: &Group) {
        self.board.take_turn(group);
        self.plan.score += group.points();
        let pushed = self.plan.anchors.push(group.rank.anchor());
        debug_assert!(pushed.is_ok(), "a game is longer than any can be");
    }

    /// Plays autoplay's next turn, and says whether there was one.
    pub fn autoplay_turn(&mut self) -> bool {
        self.board.best_group().map(|group| self.play(&group)).is_some()
    }
}
