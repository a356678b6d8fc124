//! Shark as most people write it, with a switch for each common mistake.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Spot, cell, neighbours, spots};
use crate::cases::Case;
use crate::cases::shark::{BLACK, RAINBOW};

const EMPTY: i16 = -2;

/// The rules as one solution understands them.
#[derive(Clone, Copy)]
pub struct Rules {
    /// Search for all groups of colour 1, then of colour 2, rather than in reading order.
    pub colour_by_colour: bool,
    /// The order in which the breadth-first search tries up, right, down and left.
    pub directions: [usize; 4],
    pub unmark_rainbows: bool,
    pub smallest_group: usize,
    /// Ranks groups of equal size. The highest is removed.
    pub tie_break: fn(&Group) -> Vec<isize>,
    /// Which of two groups of equal rank is kept.
    pub last_found_wins: bool,
    pub falls: fn(i16) -> bool,
    /// Whether gravity acts before the rotation, and after it.
    pub gravity: [bool; 2],
    pub clockwise: bool,
}

pub const RIGHT: Rules = Rules {
    colour_by_colour: false,
    directions: [0, 1, 2, 3],
    unmark_rainbows: true,
    smallest_group: 2,
    tie_break: |group| group.rank_with(group.anchor()),
    last_found_wins: false,
    falls: |block| block != BLACK,
    gravity: [true, true],
    clockwise: false,
};

/// The blocks that one search reached, each list in reading order.
pub struct Group {
    pub blocks: Vec<Spot>,
    pub coloured: Vec<Spot>,
    /// The coloured block that the search reached last.
    pub last_reached: Spot,
}

impl Group {
    pub fn rainbows(&self) -> isize {
        (self.blocks.len() - self.coloured.len()) as isize
    }

    pub fn anchor(&self) -> Spot {
        self.coloured[0]
    }

    pub fn leftmost(&self) -> Spot {
        self.coloured.iter().fold(self.anchor(), |best, &it| if it.1 < best.1 { it } else { best })
    }

    /// The right tie-break, with this block as the anchor.
    pub fn rank_with(&self, (row, column): Spot) -> Vec<isize> {
        vec![self.rainbows(), row, column]
    }
}

impl Rules {
    pub fn score(&self, mut board: Case) -> i64 {
        let mut score = 0;
        while let Some(group) = self.choose(&board.rows) {
            score += group.blocks.len().pow(2) as i64;
            for (row, column) in group.blocks {
                board.rows[row as usize][column as usize] = EMPTY;
            }
            if self.gravity[0] {
                self.fall(&mut board.rows);
            }
            board = board.transposed();
            if self.clockwise {
                board.rows.iter_mut().for_each(|row| row.reverse());
            } else {
                board.rows.reverse();
            }
            if self.gravity[1] {
                self.fall(&mut board.rows);
            }
        }
        score
    }

    fn choose(&self, rows: &[Vec<i16>]) -> Option<Group> {
        let side = rows.len();
        let mut visited = vec![vec![false; side]; side];
        let best = spots((side, side))
            .filter(|&spot| cell(rows, spot) > Some(RAINBOW))
            .sorted_by_key(|&spot| self.colour_by_colour.then(|| cell(rows, spot)))
            .filter_map(|start| self.search(rows, start, &mut visited))
            .filter(|group| group.blocks.len() >= self.smallest_group)
            .max_set_by_key(|group| (group.blocks.len(), (self.tie_break)(group)));
        if self.last_found_wins { best.into_iter().last() } else { best.into_iter().next() }
    }

    /// The group at `start`, unless an earlier search has been there.
    fn search(&self, rows: &[Vec<i16>], start: Spot, visited: &mut [Vec<bool>]) -> Option<Group> {
        let mut mark = |(row, column): Spot, to| {
            std::mem::replace(&mut visited[row as usize][column as usize], to)
        };
        let colour = cell(rows, start);
        let mut blocks = Vec::new();
        let mut frontier = VecDeque::from([start]);
        while let Some(spot) = frontier.pop_front() {
            if [colour, Some(RAINBOW)].contains(&cell(rows, spot)) && !mark(spot, true) {
                blocks.push(spot);
                frontier.extend(self.directions.map(|direction| neighbours(spot)[direction]));
            }
        }
        let last_reached = *blocks.iter().rfind(|&&spot| cell(rows, spot) == colour)?;
        blocks.sort_unstable();
        let (coloured, rainbows): (Vec<_>, Vec<_>) =
            blocks.iter().partition(|&&spot| cell(rows, spot) == colour);
        for spot in rainbows {
            mark(spot, !self.unmark_rainbows);
        }
        Some(Group { blocks, coloured, last_reached })
    }

    fn fall(&self, rows: &mut [Vec<i16>]) {
        for column in 0..rows.len() {
            // The blocks of this column from `floor` down have settled.
            let mut floor = rows.len();
            for row in (0..rows.len()).rev() {
                let block = std::mem::replace(&mut rows[row][column], EMPTY);
                if block != EMPTY {
                    floor = if (self.falls)(block) { floor - 1 } else { row };
                    rows[floor][column] = block;
                }
            }
        }
    }
}
