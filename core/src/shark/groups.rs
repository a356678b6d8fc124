//! Finding the groups of a board.

use super::flood::Frontier;
use super::group::Rank;
use super::plane::{PaddedPlane, Plane, Spot};
use super::seeds::{MAX_SIZE_FILTER, Neighbours, Seeds, find_inner};
use super::{Board, Cell, Colour, Group, MAX_COLOURS};
use crate::Position;

impl Board {
    /// Every group on the board, colour by colour.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let mut walk = GroupWalk::START;
        core::iter::from_fn(move || walk.next(self, Filter::All))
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
        let mut open = PaddedPlane::EMPTY;
        let mut frontier = Frontier::EMPTY;
        self.find_joinable(colour, &mut open);
        let mut cells = Plane::EMPTY;
        let rank = frontier.flood(&mut open, self, seed, |x, runs| cells[x] |= runs)?;
        Some(Group { cells, rank, colour, side: self.side })
    }
}

/// Which groups a [`GroupWalk`] leaves out, to save time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filter {
    All,
    /// This colour's small groups, and most of the other colours' groups that hold a rainbow.
    Sparing(Colour),
    /// All of this colour's groups.
    Except(Colour),
}

/// A walk over a board's groups that borrows nothing, so that it can be paused and resumed.
pub(super) struct GroupWalk {
    /// How many colours have been started.
    started: usize,
    /// The current colour's blocks and the rainbows, less those already filled.
    open: PaddedPlane,
    seeds: Seeds,
}

impl GroupWalk {
    pub const START: Self = Self { started: 0, open: PaddedPlane::EMPTY, seeds: Seeds::NONE };

    /// Begins again, after the last group.
    pub fn restart(&mut self) {
        self.started = 0;
    }

    /// The next group of `board`. The arguments must be the same in every call.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn next(&mut self, board: &Board, filter: Filter) -> Option<Group> {
        loop {
            while let Some(seed) = self.seeds.next(&self.open) {
                let mut cells = Plane::EMPTY;
                let mut frontier = Frontier::EMPTY;
                let found = |x, runs| cells[x] |= runs;
                if let Some(rank) = frontier.flood(&mut self.open, board, seed, found) {
                    let colour = *Colour::ALL.get(self.started.wrapping_sub(1))?;
                    return Some(Group { cells, rank, colour, side: board.side });
                }
            }
            let colour = *Colour::ALL.get(self.started)?;
            if filter != Filter::Except(colour) && board.find_joinable(colour, &mut self.open) {
                self.find_seeds(board, colour, filter);
            }
            self.started += 1;
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn find_seeds(&mut self, board: &Board, colour: Colour, filter: Filter) {
        let side = board.side;
        let mut cells = PaddedPlane::EMPTY;
        match filter {
            Filter::All | Filter::Except(_) => self.seeds.find(&self.open, &self.open, side, 2),
            Filter::Sparing(spared) if spared == colour => {
                find_inner(&self.open, side, &mut cells);
                self.seeds.find(&self.open, &cells, side, MAX_SIZE_FILTER);
            }
            Filter::Sparing(_) => {
                let mut rainbows = PaddedPlane::EMPTY;
                side.columns().for_each(|x| rainbows[x] = board.rainbows(x));
                for x in side.columns() {
                    cells[x] = self.open[x] & !(rainbows[x] | Neighbours::of(&rainbows, x).one);
                }
                self.seeds.find(&cells, &cells, side, 2);
            }
        }
    }
}

/// Working space for finding a board's best group. Keeping one between turns saves clearing it.
pub(super) struct BestGroupFinder {
    colours: [ColourPlanes; MAX_COLOURS],
    seeds: Seeds,
    frontier: Frontier,
}

/// What a [`BestGroupFinder`] knows of one colour.
struct ColourPlanes {
    present: bool,
    /// The colour's blocks and the rainbows, less those already filled.
    open: PaddedPlane,
    inner: PaddedPlane,
}

impl BestGroupFinder {
    pub const NEW: Self = Self {
        colours: [const {
            ColourPlanes { present: false, open: PaddedPlane::EMPTY, inner: PaddedPlane::EMPTY }
        }; MAX_COLOURS],
        seeds: Seeds::NONE,
        frontier: Frontier::EMPTY,
    };

    /// The group with the highest rank. Every `board` given to one finder must have the same side.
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
        for size in (2..=MAX_SIZE_FILTER).rev() {
            for blocks in self.colours.iter_mut().filter(|blocks| blocks.present) {
                self.seeds.find(&blocks.open, &blocks.inner, board.side, size);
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
    use crate::shark::tests::{board, scrambled};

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
        row[0] = 1;
        row[31] = 1;
        let walls = crate::shark::Board::from_rows(&[row; 32]).unwrap();
        assert_eq!(walls.groups().map(|group| group.size()).collect::<Vec<_>>(), [32, 32]);
    }

    #[test]
    fn the_finder_finds_what_filling_every_group_does() {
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
