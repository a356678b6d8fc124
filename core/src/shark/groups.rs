//! Finding the groups of a board.

use super::flood::flood;
use super::plane::Plane;
use super::{Board, Cell, Colour, Group};
use crate::Position;

impl Board {
    /// Every group on the board, colour by colour.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let mut finder = GroupFinder::NEW;
        core::iter::from_fn(move || finder.next(self))
    }

    /// The group that holds the coloured block at `position`.
    ///
    /// A rainbow block names no group, since it can belong to one of each colour. To list those,
    /// filter [`groups`](Self::groups) with [`Group::contains`].
    pub fn group_at(&self, position: Position) -> Option<Group> {
        let Cell::Colour(colour) = self.get(position)? else { return None };
        let (blocks, rainbows) = (self.blocks_of(colour), self.rainbows());
        let mut open = Plane::build(self.side, |x| blocks.column(x) | rainbows.column(x));
        let (cells, rank) = flood(&mut open, &rainbows, self.side.spot(position)?);
        (rank.size() >= 2).then_some(Group { cells, rank, colour, side: self.side })
    }
}

/// A walk over a board's groups that borrows nothing, so that it can be put aside and resumed.
pub(super) struct GroupFinder {
    /// How many colours have been started.
    started: usize,
    /// The current colour's blocks and the rainbows, less those in groups already found.
    open: Plane,
    /// The current colour's blocks that are in a group not yet found.
    seeds: Plane,
    rainbows: Plane,
}

impl GroupFinder {
    pub const NEW: Self =
        Self { started: 0, open: Plane::EMPTY, seeds: Plane::EMPTY, rainbows: Plane::EMPTY };

    /// The next group of `board`, which must be the same board in every call.
    #[inline(always)]
    pub fn next(&mut self, board: &Board) -> Option<Group> {
        loop {
            if let Some(seed) = self.seeds.first() {
                let colour = *Colour::ALL.get(self.started.wrapping_sub(1))?;
                let (cells, rank) = flood(&mut self.open, &self.rainbows, seed);
                self.seeds.subtract(&cells);
                return Some(Group { cells, rank, colour, side: board.side });
            }
            let blocks = board.blocks_of(*Colour::ALL.get(self.started)?);
            self.started += 1;
            self.rainbows = board.rainbows();
            self.open = Plane::build(board.side, |x| blocks.column(x) | self.rainbows.column(x));
            let open = &self.open;
            self.seeds = Plane::build(board.side, |x| {
                let (left, right) = (open.column(x.wrapping_sub(1)), open.column(x + 1));
                blocks.column(x) & (left | right | open.column(x) << 1 | open.column(x) >> 1)
            });
        }
    }
}
