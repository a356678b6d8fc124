//! One beam search, a move at a time.

use super::outlook::Outlook;
use super::plan::Line;
use super::shortlist::{Candidate, Shortlist};
use crate::shark::Board;
use crate::shark::groups::GroupWalk;

/// The [`Planner`](super::Planner)'s memory for one position of its beam: about 3 KiB.
#[derive(Clone)]
pub struct Slot {
    /// A position at the current depth and one at the next. They swap roles at every depth.
    lines: [Line; 2],
    pub(super) candidate: Candidate,
}

impl Slot {
    /// An unused slot.
    pub const EMPTY: Self = Self { lines: [Line::EMPTY; 2], candidate: Candidate::ZERO };

    #[inline(always)]
    fn line(&self, second: bool) -> &Line {
        &self.lines[usize::from(second)]
    }

    #[inline(always)]
    fn line_mut(&mut self, second: bool) -> &mut Line {
        &mut self.lines[usize::from(second)]
    }
}

impl core::fmt::Debug for Slot {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Slot").finish_non_exhaustive()
    }
}

/// Tries every move from each position it holds, keeps the most promising, and goes one deeper.
///
/// A tried move is remembered only as a [`Candidate`]. The few that survive are played again,
/// which is cheaper than storing a board for each of the many that do not.
pub(super) struct Beam {
    pub width: usize,
    /// Whether a position was ever dropped for lack of room.
    pub overflowed: bool,
    outlook: Outlook,
    /// Which of each slot's lines is at the current depth.
    current: bool,
    /// The slots, from the first, that hold a position at the current depth.
    parents: usize,
    /// How many of those have had all their moves tried.
    expanded: usize,
    walk: GroupWalk,
    shortlist: Shortlist,
    /// The slots, from the first, that hold a position at the next depth.
    children: usize,
}

impl Beam {
    pub const IDLE: Self = Self {
        width: 0,
        overflowed: false,
        outlook: Outlook::NONE,
        current: false,
        parents: 0,
        expanded: 0,
        walk: GroupWalk::START,
        shortlist: Shortlist::EMPTY,
        children: 0,
    };

    pub fn start(&mut self, slots: &mut [Slot], board: &Board, outlook: Outlook, width: usize) {
        *self = Self { width, outlook, ..Self::IDLE };
        if let Some(slot) = slots.first_mut() {
            slot.line_mut(self.current).restart(board);
            self.parents = 1;
        }
    }

    /// Plays at most one move, or returns `None` when every line has ended. `leader` follows the
    /// line with the most points so far.
    #[inline(always)]
    pub fn step(&mut self, slots: &mut [Slot], leader: &mut Line) -> Option<()> {
        if self.expanded < self.parents {
            return self.try_move(slots, leader);
        }
        if let Some(candidate) = self.shortlist.pop(slots) {
            return self.keep(slots, candidate, leader);
        }
        (self.parents, self.expanded, self.children) = (self.children, 0, 0);
        self.current = !self.current;
        (self.parents > 0).then_some(())
    }

    #[inline(always)]
    fn try_move(&mut self, slots: &mut [Slot], leader: &mut Line) -> Option<()> {
        let parent = slots.get(self.expanded)?.line(self.current);
        let Some(group) = self.walk.next(&parent.board) else {
            self.walk = GroupWalk::START;
            self.expanded += 1;
            return Some(());
        };
        let score = parent.plan.score() + group.points();
        if score > leader.plan.score() {
            leader.copy_from(parent);
            leader.play(&group);
        }
        let mut board = parent.board.clone();
        board.take_turn(&group);
        let value = self.outlook.value(&board, score);
        let candidate = Candidate { value, parent: self.expanded, anchor: group.rank.anchor() };
        self.overflowed |= self.shortlist.offer(slots, self.width, candidate);
        Some(())
    }

    #[inline(always)]
    fn keep(&mut self, slots: &mut [Slot], candidate: Candidate, _leader: &mut Line) -> Option<()> {
        if self.shortlist.len() >= self.width {
            return Some(());
        }
        let (parent, child) = if candidate.parent == self.children {
            let [first, second] = &mut slots.get_mut(self.children)?.lines;
            if self.current { (&*second, first) } else { (&*first, second) }
        } else {
            let [parent, child] = slots.get_disjoint_mut([candidate.parent, self.children]).ok()?;
            (parent.line(self.current), child.line_mut(!self.current))
        };
        let group = parent.board.group_at(parent.board.side.position(candidate.anchor))?;
        child.copy_from(parent);
        child.play(&group);
        self.children += 1;
        Some(())
    }
}
