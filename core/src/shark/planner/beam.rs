//! One beam search, a move at a time.

use core::{fmt, mem};

use super::Effort;
use super::evaluation::Evaluation;
use super::plan::PartialGame;
use super::shortlist::{Candidate, Shortlist};
use crate::processor::Processor;
use crate::shark::groups::{Filter, GroupWalk};
use crate::shark::plane::Plane;

/// How many of a position's best moves get a rank of their own, for the sibling penalty.
const RANKED: usize = 3;

/// Tries the moves from each position it holds, keeps the most promising, and goes one deeper. A
/// *line* is a position with the moves that led to it.
///
/// A tried move is remembered only as a [`Candidate`]. The few that survive are played again,
/// which is cheaper than storing a board for each of the many that do not.
pub(super) struct Beam {
    /// How many positions to keep at each depth: from 1 to the number of slots.
    pub width: usize,
    /// Whether a position was ever dropped for lack of room. Until then the search is exhaustive.
    pub overflowed: bool,
    evaluation: Evaluation,
    /// Which of each slot's two lines is at the current depth.
    current: bool,
    /// The black blocks at the next depth, which are the same in every position.
    next_black: Plane,
    /// The slots, from the first, whose position at the current depth has moves left to try.
    parents: usize,
    /// The moves of the last of those.
    walk: GroupWalk,
    moves: Moves,
    /// Its best moves so far, best first, and how many there are.
    siblings: [Candidate; RANKED],
    tried: usize,
    /// How many blocks it has, or 0 if they are not counted yet; and how many the leader has.
    blocks: u32,
    leader_blocks: u32,
    shortlist: Shortlist,
    /// The slots, from the first, that hold a position at the next depth.
    children: usize,
}

/// Which of a position's moves are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moves {
    All,
    /// Those that take nothing from the hoard.
    SparingHoard,
    /// When there are none of those: the ones that take only rainbows from it.
    SparingColour,
}

impl Beam {
    pub const IDLE: Self = Self {
        width: 0,
        overflowed: false,
        evaluation: Evaluation::POINTS_ONLY,
        current: false,
        next_black: Plane::EMPTY,
        parents: 0,
        walk: GroupWalk::START,
        moves: Moves::All,
        siblings: [Candidate::ZERO; RANKED],
        tried: 0,
        blocks: 0,
        leader_blocks: 0,
        shortlist: Shortlist::EMPTY,
        children: 0,
    };

    /// Begins a search from the end of `line`, at the width already set.
    pub fn start(&mut self, slots: &mut [Slot], line: &PartialGame, strategy: usize) {
        let evaluation = Evaluation::new(&line.board, strategy);
        let [.., next_black] = line.board.planes;
        *self = Self { width: self.width, evaluation, next_black, ..Self::IDLE };
        if let Some(slot) = slots.first_mut() {
            slot.line_mut(!self.current).copy_from(line);
            self.children = 1;
        }
    }

    /// Deals with one move, or returns `None` when every line has ended. `leader` follows the line
    /// with the most points so far.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn step(&mut self, slots: &mut [Slot], leader: &mut PartialGame) -> Option<Effort> {
        if let Some(last) = self.parents.checked_sub(1) {
            return self.try_move(slots, last, leader);
        }
        if let Some(candidate) = self.shortlist.pop(slots) {
            return self.keep(slots, candidate);
        }
        self.parents = self.children;
        self.children = 0;
        self.current = !self.current;
        Processor::rotate(core::array::from_mut(&mut self.next_black), leader.board.side);
        (self.parents > 0).then_some(Effort::FIND)
    }

    #[inline(always)]
    fn try_move(
        &mut self,
        slots: &mut [Slot],
        index: usize,
        leader: &mut PartialGame,
    ) -> Option<Effort> {
        let parent = slots.get(index)?.line(self.current);
        if self.blocks == 0 {
            self.blocks = parent.board.loose_blocks();
            if self.cannot_catch_up(parent, leader) {
                self.next_parent();
                return Some(Effort::FIND);
            }
        }
        let filter = match (self.moves, self.evaluation.colour()) {
            (Moves::SparingHoard, Some(colour)) => Filter::Sparing(colour),
            (Moves::SparingColour, Some(colour)) => Filter::Except(colour),
            (Moves::All, _) | (_, None) => Filter::All,
        };
        let Some(group) = self.walk.next(&parent.board, filter) else {
            self.end_walk(slots);
            return Some(Effort::FIND);
        };
        let score = parent.plan.score() + group.points();
        let mut effort = Effort::FIND;
        // While the search is not exhaustive, a game that has more blocks left can score more later.
        let blocks = self.blocks - group.size() as u32;
        let bonus = self.block_bonus();
        if score + bonus * blocks > leader.plan.score() + bonus * self.leader_blocks {
            self.leader_blocks = blocks;
            leader.copy_from(parent);
            leader.play(&group);
            effort.0 += Effort::PLAY.0;
        }

        if let Filter::Sparing(colour) = filter
            && (group.colour() == colour || group.rainbows() > 0)
        {
            return Some(effort);
        }
        let value = self.evaluation.value(&parent.board, &group, &self.next_black, score);
        let mut candidate = Candidate { value, parent: index, anchor: group.rank.anchor() };
        for sibling in self.siblings.iter_mut().take(self.tried) {
            if candidate > *sibling {
                mem::swap(&mut candidate, sibling);
            }
        }
        match self.siblings.get_mut(self.tried) {
            Some(last) => {
                *last = candidate;
                self.tried += 1;
            }
            None => self.offer(slots, candidate, RANKED),
        }
        Some(Effort(effort.0 + Effort::EVALUATE.0))
    }

    /// Moves on to the next position, or to more moves of this one if none was found.
    fn end_walk(&mut self, slots: &mut [Slot]) {
        self.walk.restart();
        if self.tried == 0 && self.moves == Moves::SparingHoard {
            self.moves = Moves::SparingColour;
            return;
        }
        for (rank, candidate) in self.siblings.into_iter().take(self.tried).enumerate() {
            self.offer(slots, candidate, rank);
        }
        self.next_parent();
    }

    fn next_parent(&mut self) {
        // Taking from a large hoard seldom pays. The wider the beam, the more room it has to try.
        let is_large = u32::from(self.evaluation.hoard) >= 18 + 2 * (self.width | 1).ilog2();
        self.moves = if self.overflowed && is_large { Moves::SparingHoard } else { Moves::All };
        self.parents -= 1;
        self.tried = 0;
        self.blocks = 0;
    }

    /// The points that a block left on the board is expected to score.
    #[inline(always)]
    fn block_bonus(&self) -> u32 {
        if self.moves == Moves::All { 0 } else { 3 }
    }

    /// Whether even taking all but two of its hoard would leave `parent` behind the leader.
    #[inline(always)]
    fn cannot_catch_up(&self, parent: &PartialGame, leader: &PartialGame) -> bool {
        self.evaluation.colour().filter(|_| self.moves != Moves::All).is_some_and(|colour| {
            let hoard = parent.board.joinable_blocks(colour);
            let best = hoard.saturating_sub(2).pow(2) + 2 * (self.blocks - hoard);
            parent.plan.score() + best < leader.plan.score()
        })
    }

    fn offer(&mut self, slots: &mut [Slot], mut candidate: Candidate, rank: usize) {
        self.overflowed |= self.shortlist.len() >= self.width;
        if self.moves != Moves::All {
            candidate.value -= rank as i32 * self.evaluation.sibling_penalty();
        }
        self.shortlist.offer(slots, self.width, candidate);
    }

    /// Plays a shortlisted move again, into the next free slot. They come worst first.
    #[inline(always)]
    fn keep(&mut self, slots: &mut [Slot], candidate: Candidate) -> Option<Effort> {
        if self.shortlist.len() >= self.width {
            // The beam has been narrowed since this move was listed.
            self.overflowed = true;
            return Some(Effort::FIND);
        }
        let (parent, child) =
            parent_and_child(slots, candidate.parent, self.children, self.current)?;
        let group = parent.board.group_from(candidate.anchor)?;
        child.copy_from(parent);
        child.play(&group);

        // Different moves can reach one position. Duplicates of equal value arrive together.
        let kept = |index: usize| slots.get(index).map(|slot| slot.line(!self.current));
        let neighbours = kept(self.children.wrapping_sub(1)).zip(kept(self.children));
        if !neighbours.is_some_and(|(earlier, child)| earlier.is_duplicate_of(child)) {
            self.children += 1;
        }
        Some(Effort::PLAY)
    }
}

/// The [`Planner`](super::Planner)'s memory for one position of its beam: about 3 KiB.
#[derive(Clone)]
pub struct Slot {
    /// A position at the current depth and one at the next. They swap roles at every depth.
    lines: [PartialGame; 2],
    pub(super) candidate: Candidate,
}

impl Slot {
    /// An unused slot.
    pub const EMPTY: Self = Self { lines: [PartialGame::EMPTY; 2], candidate: Candidate::ZERO };

    #[inline(always)]
    fn line(&self, second: bool) -> &PartialGame {
        &self.lines[usize::from(second)]
    }

    #[inline(always)]
    fn line_mut(&mut self, second: bool) -> &mut PartialGame {
        &mut self.lines[usize::from(second)]
    }
}

/// The `current` line of slot `parent`, and the other line of slot `child`, which may be the same.
#[inline(always)]
fn parent_and_child(
    slots: &mut [Slot],
    parent: usize,
    child: usize,
    current: bool,
) -> Option<(&PartialGame, &mut PartialGame)> {
    if parent == child {
        let [first, second] = &mut slots.get_mut(child)?.lines;
        return Some(if current { (second, first) } else { (first, second) });
    }
    let [parent, child] = slots.get_disjoint_mut([parent, child]).ok()?;
    Some((parent.line(current), child.line_mut(!current)))
}

impl fmt::Debug for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slot").finish_non_exhaustive()
    }
}
