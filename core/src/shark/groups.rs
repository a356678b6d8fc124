//! Finding the groups of a board.

use super::flood::Frontier;
use super::group::Rank;
use super::plane::{Fenced, Plane, Spot};
use super::seeds::{LARGEST_TOLD, Seeds, find_inner};
use super::{Board, Cell, Colour, Group, MAX_COLOURS};
use crate::Position;

impl Board {
    /// Every group on the board, colour by colour.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let mut walk = GroupWalk::START;
        core::iter::from_fn(move || walk.next(self))
    }

    /// The group that holds the coloured block at `position`.
    ///
    /// A rainbow block names no group, since it can belong to one of each colour. To list those,
    /// filter [`groups`](Self::groups) with [`Group::contains`].
    pub fn group_at(&self, position: Position) -> Option<Group> {
        self.group_from(self.side.spot(position)?)
    }

    #[inline(always)]
    pub(super) fn group_from(&self, seed: Spot) -> Option<Group> {
        let Cell::Colour(colour) = self.cell(seed) else { return None };
        let (mut open, mut frontier) = (Fenced::EMPTY, Frontier::EMPTY);
        self.find_joinable(colour, &mut open);
        let mut cells = Plane::EMPTY;
        let rank = frontier.flood(&mut open, self, seed, |x, runs| cells[x] |= runs)?;
        Some(Group { cells, rank, colour, side: self.side })
    }
}

/// A walk over a board's groups that borrows nothing, so that it can be put aside and resumed.
pub(super) struct GroupWalk {
    /// How many colours have been started.
    started: usize,
    /// The current colour's blocks and the rainbows, less those already filled.
    open: Fenced,
    seeds: Seeds,
    frontier: Frontier,
}

impl GroupWalk {
    pub const START: Self =
        Self { started: 0, open: Fenced::EMPTY, seeds: Seeds::NONE, frontier: Frontier::EMPTY };

    /// The next group of `board`, which must be the same board in every call.
    #[inline(always)]
    pub fn next(&mut self, board: &Board) -> Option<Group> {
        loop {
            while let Some(seed) = self.seeds.next(&self.open) {
                let mut cells = Plane::EMPTY;
                let found = |x, runs| cells[x] |= runs;
                if let Some(rank) = self.frontier.flood(&mut self.open, board, seed, found) {
                    let colour = *Colour::ALL.get(self.started.wrapping_sub(1))?;
                    return Some(Group { cells, rank, colour, side: board.side });
                }
            }
            if board.find_joinable(*Colour::ALL.get(self.started)?, &mut self.open) {
                self.seeds.sow(&self.open, &self.open, board.side, 2);
            }
            self.started += 1;
        }
    }
}

/// Room to look for a board's best group. Keeping one between turns saves clearing it.
pub(super) struct Survey {
    colours: [Blocks; MAX_COLOURS],
    seeds: Seeds,
    frontier: Frontier,
}

/// What a [`Survey`] knows of one colour.
struct Blocks {
    present: bool,
    /// The colour's blocks and the rainbows, less those already filled.
    open: Fenced,
    inner: Fenced,
}

impl Survey {
    pub const NEW: Self = Self {
        colours: [const { Blocks { present: false, open: Fenced::EMPTY, inner: Fenced::EMPTY } };
            MAX_COLOURS],
        seeds: Seeds::NONE,
        frontier: Frontier::EMPTY,
    };

    /// The group with the highest rank. Every `board` given to one survey must have the same side.
    #[inline(always)]
    pub fn best_group(&mut self, board: &Board) -> Option<Group> {
        // Two loops, because a processor stalls on reading across vectors it has only just written.
        for (blocks, colour) in self.colours.iter_mut().zip(Colour::ALL) {
            blocks.present = board.find_joinable(colour, &mut blocks.open);
        }
        for blocks in self.colours.iter_mut().filter(|blocks| blocks.present) {
            find_inner(&blocks.open, board.side, &mut blocks.inner);
        }

        // Small groups are many, and are filled only when there is no larger one.
        let mut best = None;
        for size in (2..=LARGEST_TOLD).rev() {
            for blocks in self.colours.iter_mut().filter(|blocks| blocks.present) {
                self.seeds.sow(&blocks.open, &blocks.inner, board.side, size);
                while let Some(seed) = self.seeds.next(&blocks.open) {
                    best = best.max(self.frontier.flood(&mut blocks.open, board, seed, |_, _| ()));
                }
            }
            if best.is_some_and(|rank: Rank| rank.size() >= size) {
                break;
            }
        }
        board.group_from(best?.anchor())
    }
}
