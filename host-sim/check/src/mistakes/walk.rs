//! Tetromino as most people write it, with a switch for each common mistake.

use std::collections::BTreeSet;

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

/// Which cells a walk forgets to unmark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StaleMarks {
    None,
    /// Those that it steps on, until the next start gets a new array.
    StepsOfOneStart,
    Steps,
    Starts,
    All,
}

/// A depth-first walk from every start.
#[derive(Clone, Copy)]
pub struct Walk {
    pub length: usize,
    /// The first and last places on the path, counted from 1, whose cells are marked as visited.
    pub marked: (usize, usize),
    pub stale_marks: StaleMarks,
    /// The order in which it tries up, right, down and left.
    pub directions: [usize; 4],
    pub t_step: TStep,
}

pub const RIGHT: Walk = Walk {
    length: 4,
    marked: (1, 5),
    stale_marks: StaleMarks::None,
    directions: [0, 1, 2, 3],
    t_step: TStep::Separate,
};

impl Walk {
    pub fn best(&self, view: &View<'_>) -> i64 {
        let mut marks = BTreeSet::new();
        let walked = view.best(|start| {
            if self.stale_marks == StaleMarks::StepsOfOneStart {
                marks.clear();
            }
            self.visit(view, &mut marks, start, start, 1)
        });
        match self.t_step {
            TStep::Separate => walked.max(view.best_t(|arms| arms.into_iter().flatten().collect())),
            TStep::Branch | TStep::Absent => walked,
        }
    }

    /// Takes `spot` as the path's cell number `count`, and gives the best sum of it and the cells
    /// after it. The walk goes on from `head`.
    fn visit(
        &self,
        view: &View<'_>,
        marks: &mut BTreeSet<Spot>,
        spot: Spot,
        head: Spot,
        count: usize,
    ) -> Option<i64> {
        let is_marked = (self.marked.0..=self.marked.1).contains(&count);
        if is_marked {
            marks.insert(spot);
        }
        let mut rest = (count == self.length).then_some(0);
        for next in self.directions.map(|direction| neighbours(head)[direction]) {
            if count < self.length && view.allows(next) && !marks.contains(&next) {
                if self.t_step == TStep::Branch && count == 2 {
                    rest = rest.max(self.visit(view, marks, next, head, count + 1));
                }
                rest = rest.max(self.visit(view, marks, next, next, count + 1));
            }
        }
        let unmarks = match self.stale_marks {
            StaleMarks::None => true,
            StaleMarks::StepsOfOneStart | StaleMarks::Steps => count == 1,
            StaleMarks::Starts => count > 1,
            StaleMarks::All => false,
        };
        if is_marked && unmarks {
            marks.remove(&spot);
        }
        Some(view.value(spot) + rest?)
    }
}
