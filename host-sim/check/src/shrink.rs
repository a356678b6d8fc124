//! Makes a failing input small and plain, while it keeps failing in the same way.

use std::cmp::Reverse;
use std::iter::{repeat, successors};
use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, chain, iproduct};
use sharkmino_core::Puzzle;

use crate::cases::shark::BLACK;
use crate::cases::{Case, judge_sides};
use crate::tester::Tester;
use crate::trial::Trial;

/// Shrinking stops after this many runs, so that a slow solution still gets a report. A limit on
/// time would make the report depend on the machine.
const RUN_BUDGET: usize = 300;
/// A large input counts as one more run for each this many cells.
const CELLS_PER_RUN: usize = 10_000;

/// The inputs that are one step simpler than some other, the largest change first.
type Candidates<'a> = Box<dyn Iterator<Item = Case> + Send + 'a>;

pub fn shrink(tester: &mut Tester<'_>, mut failure: Arc<Trial>) -> anyhow::Result<Arc<Trial>> {
    let verdict = failure.verdict();
    let mut budget = RUN_BUDGET;
    let cost = |case: &Case| 1 + case.cell_count() / CELLS_PER_RUN;
    loop {
        let before = failure.clone();
        for step in [smaller, plainer] {
            // After a success, go on from the same place in the list. The candidates before it
            // will mostly pass again, and the next round retries them.
            let mut tried = 0;
            loop {
                let candidates =
                    step(&failure.case).skip(tried).take(budget.div_ceil(cost(&failure.case)));
                let trials = tester.try_until(candidates, |trial| {
                    trial.verdict() == verdict || trial.timed_out()
                })?;
                budget = budget.saturating_sub(trials.iter().map(|trial| cost(&trial.case)).sum());
                match trials.last() {
                    Some(trial) if trial.timed_out() => return Ok(failure),
                    Some(trial) if trial.verdict() == verdict => failure = trial.clone(),
                    _ => break,
                }
                tried += trials.len() - 1;
            }
        }
        if failure.case == before.case {
            return Ok(failure);
        }
    }
}

/// The input without some of its rows or columns.
fn smaller(case: &Case) -> Candidates<'_> {
    let (height, width) = case.size();
    let least = *judge_sides(case.puzzle).start();
    let cuts = move |side| spans(side).filter(move |cut| side - cut.len() >= least);
    let pairs: Vec<_> = match case.puzzle {
        // A square loses as many columns as rows.
        Puzzle::Shark => {
            iproduct!(cuts(height), cuts(width)).filter(|it| it.0.len() == it.1.len()).collect()
        }
        Puzzle::Tetromino => chain(cuts(height).zip(repeat(0..0)), repeat(0..0).zip(cuts(width)))
            .sorted_by_key(|(rows, columns)| Reverse(rows.len() + columns.len()))
            .collect(),
    };
    Box::new(pairs.into_iter().map(|(rows, columns)| cut(case, rows, columns)))
}

/// The input with plainer values: first in whole runs of cells, then lower throughout.
fn plainer(case: &Case) -> Candidates<'_> {
    let (height, width) = case.size();
    let plainest = if case.puzzle == Puzzle::Shark { BLACK } else { 1 };
    let cleared = spans(height * width).map(move |cells| {
        changed(case, |index, value| if cells.contains(&index) { plainest } else { value })
    });
    let lowered = [100, 10, 2].into_iter().map(|divisor| {
        changed(case, |_, value| if value > 0 { (value + divisor - 1) / divisor } else { value })
    });
    Box::new(cleared.chain(lowered).filter(move |simpler| simpler != case))
}

/// The halves of `0..length`, then its quarters, and so on down to single places.
fn spans(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = successors(Some(length.div_ceil(2)), |&size| (size > 1).then_some(size / 2));
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |from| from..length.min(from + size))
    })
}

fn cut(case: &Case, rows: Range<usize>, columns: Range<usize>) -> Case {
    let mut case = case.clone();
    case.rows.drain(rows);
    for row in &mut case.rows {
        row.drain(columns.clone());
    }
    case
}

/// Maps each value, given its index in reading order.
fn changed(case: &Case, change: impl Fn(usize, i16) -> i16) -> Case {
    let width = case.size().1;
    let changed = Case::from_fn(case.puzzle, case.size(), |row, column| {
        change(row * width + column, case.rows[row][column])
    });
    Case { colours: case.colours, ..changed }
}
