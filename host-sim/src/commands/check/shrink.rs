//! Makes a failing input small and plain, while it keeps failing in the same way.

use std::ops::Range;
use std::time::{Duration, Instant};

use sharkmino_core::Puzzle;

use super::trial::{Bench, Trial, Verdict};
use crate::cases::shark::BLACK;
use crate::cases::{Case, judge_sides};

/// Shrinking settles for what it has after this long, so that a slow solution still gets a report.
const PATIENCE: Duration = Duration::from_secs(30);

/// A way of listing the inputs that are one step simpler than a given one, boldest first.
type Step = fn(&Case) -> Box<dyn Iterator<Item = Case> + '_>;

pub fn shrink(bench: &mut Bench, mut failure: Trial) -> anyhow::Result<Trial> {
    let started = Instant::now();
    loop {
        let before = failure.case.clone();
        for step in [smaller as Step, plainer] {
            // After a success the list is taken up where it was: what failed to help will mostly
            // fail again, and the next round gives it its second chance.
            let mut tried = 0;
            while let Some(candidate) = { step(&failure.case).nth(tried) } {
                let trial = bench.try_case(candidate)?;
                let timed_out = trial.verdict() == Verdict::TimeOut;
                if trial.verdict() == failure.verdict() {
                    failure = trial;
                } else {
                    tried += 1;
                }
                if timed_out || started.elapsed() > PATIENCE {
                    return Ok(failure);
                }
            }
        }
        if failure.case == before {
            return Ok(failure);
        }
    }
}

/// The input without some of its rows or columns.
fn smaller(case: &Case) -> Box<dyn Iterator<Item = Case> + '_> {
    let (height, width) = case.size();
    let least = *judge_sides(case.puzzle).start();
    let cuts = move |side| runs(side).filter(move |cut| side - cut.len() >= least);
    match case.puzzle {
        // A square loses as many columns as rows.
        Puzzle::Shark => Box::new(cuts(height).flat_map(move |rows| {
            let length = rows.len();
            let matching = cuts(width).filter(move |columns| columns.len() == length);
            matching.map(move |columns| cut(case, &rows, &columns))
        })),
        Puzzle::Tetromino => {
            let mut cuts: Vec<_> = cuts(height)
                .map(|rows| (rows, 0..0))
                .chain(cuts(width).map(|columns| (0..0, columns)))
                .collect();
            cuts.sort_by_key(|(rows, columns)| std::cmp::Reverse(rows.len() + columns.len()));
            Box::new(cuts.into_iter().map(|(rows, columns)| cut(case, &rows, &columns)))
        }
    }
}

/// The input with duller values: first in whole runs of cells, then lower throughout.
fn plainer(case: &Case) -> Box<dyn Iterator<Item = Case> + '_> {
    let (height, width) = case.size();
    let dullest = if case.puzzle == Puzzle::Shark { BLACK } else { 1 };
    let dulled = runs(height * width).map(move |cells| {
        changed(case, |index, value| if cells.contains(&index) { dullest } else { value })
    });
    let lowered = [100, 10, 2].into_iter().map(|divisor| {
        changed(case, |_, value| if value > 0 { (value + divisor - 1) / divisor } else { value })
    });
    Box::new(dulled.chain(lowered).filter(move |simpler| simpler != case))
}

/// The halves of `0..length`, then its quarters, and so on down to single places.
fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(length.div_ceil(2)), |&size| (size > 1).then_some(size / 2));
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |from| from..length.min(from + size))
    })
}

fn cut(case: &Case, rows: &Range<usize>, columns: &Range<usize>) -> Case {
    let mut case = case.clone();
    case.rows.drain(rows.clone());
    for row in &mut case.rows {
        row.drain(columns.clone());
    }
    case
}

/// Maps each value, given its index in reading order.
fn changed(case: &Case, change: impl Fn(usize, i16) -> i16) -> Case {
    let width = case.size().1;
    Case::from_fn(case.puzzle, case.size(), |row, column| {
        change(row * width + column, case.rows[row][column])
    })
}
