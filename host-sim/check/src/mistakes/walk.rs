//! Tetromino as most people write it, with a switch for each common mistake.

use sharkmino_core::tetromino::Shape;

use super::{Spot, cell, neighbours, spots};
use crate::cases::Case;

type Size = (usize, usize);

/// The grid as one solution sees it.
pub struct View<'a> {
    case: &'a Case,
    /// The rows and columns that its outer loops start a piece from.
    pub starts: Size,
    /// The rows and columns that its bounds check lets a piece spread over.
    pub bounds: Size,
    /// The lowest row and column that its bounds check allows.
    pub lowest: Spot,
}

impl<'a> View<'a> {
    pub fn whole(case: &'a Case) -> Self {
        Self { case, starts: case.size(), bounds: case.size(), lowest: (0, 0) }
    }

    /// A negative index counts from the end, as in Python. Beyond the grid lie the zeroes of a
    /// fixed-size global array.
    fn value(&self, (row, column): Spot) -> i64 {
        let wrap = |index, side| if index < 0 { index + side as isize } else { index };
        let (height, width) = self.case.size();
        cell(&self.case.rows, (wrap(row, height), wrap(column, width))).map_or(0, i64::from)
    }

    fn allows(&self, (row, column): Spot) -> bool {
        (self.lowest.0..self.bounds.0 as isize).contains(&row)
            && (self.lowest.1..self.bounds.1 as isize).contains(&column)
    }

    pub fn checked(&self, spot: Spot) -> Option<i64> {
        self.allows(spot).then(|| self.value(spot))
    }

    pub fn best(&self, mut from: impl FnMut(Spot) -> Option<i64>) -> i64 {
        spots(self.starts).filter_map(&mut from).max().unwrap_or(0)
    }

    /// The best sum under any of `shapes`, each laid with its first cell on a start.
    pub fn table(&self, shapes: &[Shape]) -> i64 {
        self.best(|(row, column)| {
            let sums = shapes.iter().filter_map(|shape| {
                let cells = shape.cells().map(|cell| (cell.row as isize, cell.column as isize));
                let left = column - cells[0].1;
                cells.iter().map(|cell| self.checked((row + cell.0, left + cell.1))).sum()
            });
            sums.max()
        })
    }

    /// The best T, given the arms that `arms` finds around each centre.
    pub fn best_t(&self, mut arms: impl FnMut([Option<i64>; 4]) -> Vec<i64>) -> i64 {
        self.best(|centre| {
            let mut arms = arms(neighbours(centre).map(|spot| self.checked(spot)));
            arms.sort_unstable();
            Some(self.value(centre) + arms.last_chunk::<3>()?.iter().sum::<i64>())
        })
    }
}

/// How a solution deals with the T, which no walk reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TStep {
    /// It adds the best three neighbours to each cell.
    Separate,
    /// The walk may take its third cell and stay on the second.
    Branch,
    Absent,
}

/// A depth-first walk from every start.
#[derive(Clone, Copy)]
pub struct Walk {
    pub length: usize,
    /// How many cells at the start of the path are never marked as visited.
    pub unmarked: usize,
    pub t_step: TStep,
}

pub const RIGHT: Walk = Walk { length: 4, unmarked: 0, t_step: TStep::Separate };

impl Walk {
    pub fn best(&self, view: &View<'_>) -> i64 {
        let walked = view.best(|start| self.extend(view, &mut vec![start], start));
        match self.t_step {
            TStep::Separate => walked.max(view.best_t(|arms| arms.into_iter().flatten().collect())),
            TStep::Branch | TStep::Absent => walked,
        }
    }

    fn extend(&self, view: &View<'_>, path: &mut Vec<Spot>, head: Spot) -> Option<i64> {
        if path.len() == self.length {
            return Some(path.iter().map(|&spot| view.value(spot)).sum());
        }
        let mut best = None;
        for next in neighbours(head) {
            if view.allows(next) && !path.iter().skip(self.unmarked).any(|&spot| spot == next) {
                path.push(next);
                best = best.max(self.extend(view, path, next));
                if self.t_step == TStep::Branch && path.len() == 3 {
                    best = best.max(self.extend(view, path, head));
                }
                path.pop();
            }
        }
        best
    }
}
