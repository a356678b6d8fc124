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

    #[cfg_attr(not(target_os = "none"), inline(always))]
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
    #[cfg_attr(not(target_os = "none"), inline(always))]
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
    #[cfg_attr(not(target_os = "none"), inline(always))]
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

#[cfg(test)]
mod tests {
    use crate::Position;
    use crate::shark::picture::{board, scrambled};

    #[test]
    fn a_rainbow_joins_one_group_of_each_colour_and_anchors_none() {
        let shared = board(
            "# * 2
             1 * #
             1 # 3",
        );
        let found: Vec<_> = shared.groups().map(|group| format!("{group:?}")).collect();
        assert_eq!(
            found,
            [
                "Group { colour: 1, size: 4, rainbows: 2, anchor: Position { row: 1, column: 0 }, .. }",
                "Group { colour: 2, size: 3, rainbows: 2, anchor: Position { row: 0, column: 2 }, .. }",
            ]
        );
        let group = shared.group_at(Position::new(2, 0)).unwrap();
        let cells: Vec<_> = group.cells().map(|cell| (cell.row, cell.column)).collect();
        assert_eq!((cells, group.points()), (vec![(0, 1), (1, 0), (1, 1), (2, 0)], 16));
        assert!(!group.contains(Position::new(3, 0)));
    }

    #[test]
    fn singles_black_blocks_and_rainbows_alone_are_no_group() {
        let stuck = board(
            "* * # 1
             * # 2 .
             # # . .
             1 2 1 2",
        );
        assert_eq!((stuck.groups().next(), stuck.best_group()), (None, None));
        for (row, column) in [(0, 0), (0, 2), (0, 3), (2, 2), (0, 4), (4, 0)] {
            assert_eq!(stuck.group_at(Position::new(row, column)), None);
        }
    }

    #[test]
    fn a_fill_does_not_wrap_round_the_largest_board() {
        let mut row = [-1; 32];
        (row[0], row[31]) = (1, 1);
        let walls = crate::shark::Board::from_rows(&[row; 32]).unwrap();
        assert_eq!(walls.groups().map(|group| group.size()).collect::<Vec<_>>(), [32, 32]);
    }

    #[test]
    fn the_survey_finds_what_filling_every_group_does() {
        for side in [3, 6, 11, 32] {
            let mut board = scrambled(side, 9);
            while let Some(best) = board.groups().max_by_key(|group| group.rank) {
                assert_eq!(board.best_group().as_ref(), Some(&best));
                assert_eq!(best.cells().count(), best.size());
                board.take_turn(&best);
            }
        }
    }
}
