//! One beam search, a move at a time.

use super::Effort;
use super::outlook::{Hoard, Outlook};
use super::plan::Line;
use super::shortlist::{Candidate, Shortlist};
use super::slot::{Slot, parent_and_child};
use crate::shark::groups::GroupWalk;

/// Tries every move from each position it holds, keeps the most promising, and goes one deeper.
///
/// A tried move is remembered only as a [`Candidate`]. The few that survive are played again,
/// which is cheaper than storing a board for each of the many that do not.
pub(super) struct Beam {
    /// How many positions to keep at each depth: from 1 to the number of slots.
    pub width: usize,
    /// Whether a position was ever dropped for lack of room.
    pub overflowed: bool,
    outlook: Outlook,
    /// Which of each slot's two lines is at the current depth.
    current: bool,
    /// The slots, from the first, whose position at the current depth has moves left to try.
    parents: usize,
    /// The moves of the last of those, and its hoard once that is known.
    walk: GroupWalk,
    hoard: Option<Hoard>,
    shortlist: Shortlist,
    /// The slots, from the first, that hold a position at the next depth.
    children: usize,
}

impl Beam {
    pub const IDLE: Self = Self {
        width: 0,
        overflowed: false,
        outlook: Outlook::POINTS_ONLY,
        current: false,
        parents: 0,
        walk: GroupWalk::START,
        hoard: None,
        shortlist: Shortlist::EMPTY,
        children: 0,
    };

    /// Begins a search from the end of `line`, at the width already set.
    pub fn start(&mut self, slots: &mut [Slot], line: &Line, strategy: usize) {
        let outlook = Outlook::new(&line.board, strategy);
        *self = Self { width: self.width, outlook, ..Self::IDLE };
        if let Some(slot) = slots.first_mut() {
            slot.line_mut(self.current).copy_from(line);
            self.parents = 1;
        }
    }

    /// Deals with one move, or returns `None` when every line has ended. `leader` follows the line
    /// with the most points so far.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn step(&mut self, slots: &mut [Slot], leader: &mut Line) -> Option<Effort> {
        if let Some(last) = self.parents.checked_sub(1) {
            return self.try_move(slots, last, leader);
        }
        if let Some(candidate) = self.shortlist.pop(slots) {
            return self.keep(slots, candidate);
        }
        (self.parents, self.children, self.current) = (self.children, 0, !self.current);
        (self.parents > 0).then_some(Effort::GLANCE)
    }

    #[inline(always)]
    fn try_move(&mut self, slots: &mut [Slot], index: usize, leader: &mut Line) -> Option<Effort> {
        let parent = slots.get(index)?.line(self.current);
        let Some(group) = self.walk.next(&parent.board) else {
            (self.parents, self.walk, self.hoard) = (index, GroupWalk::START, None);
            return Some(Effort::GLANCE);
        };
        let score = parent.plan.score() + group.points();
        if score > leader.plan.score() {
            leader.copy_from(parent);
            leader.play(&group);
        }

        let hoard = match self.hoard {
            Some(hoard) => hoard,
            None => *self.hoard.insert(self.outlook.hoard(&parent.board)),
        };
        if let Some(bar) = self.shortlist.bar(slots, self.width) {
            self.overflowed = true;
            if self.outlook.value(score, self.outlook.hope(hoard, &group)) < bar.value {
                return Some(Effort::GLANCE);
            }
        }
        let mut board = parent.board.clone();
        board.take_turn(&group);
        let value = self.outlook.value(score, self.outlook.hoard(&board));
        let candidate = Candidate { value, parent: index, anchor: group.rank.anchor() };
        self.shortlist.offer(slots, self.width, candidate);
        Some(Effort::MOVE)
    }

    /// Plays a shortlisted move again, into the next free slot. They come worst first.
    #[inline(always)]
    fn keep(&mut self, slots: &mut [Slot], candidate: Candidate) -> Option<Effort> {
        if self.shortlist.len() >= self.width {
            // The beam has been narrowed since this move was listed.
            self.overflowed = true;
            return Some(Effort::GLANCE);
        }
        let (parent, child) =
            parent_and_child(slots, candidate.parent, self.children, self.current)?;
        let group = parent.board.group_from(candidate.anchor)?;
        child.copy_from(parent);
        child.play(&group);

        // Different moves can reach one position. Twins have the same value, so they arrive together.
        let kept = |index: usize| slots.get(index).map(|slot| slot.line(!self.current));
        let neighbours = kept(self.children.wrapping_sub(1)).zip(kept(self.children));
        if !neighbours.is_some_and(|(earlier, child)| earlier.is_twin_of(child)) {
            self.children += 1;
        }
        Some(Effort::MOVE)
    }
}
