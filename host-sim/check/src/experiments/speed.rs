//! Measures how a slow Tetromino solution's time grows with the grid.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::cases::{Dice, tetromino};
use crate::tester::Tester;
use crate::trial::Trial;

/// Each has four times the cells of the one before.
const SIDES: [usize; 5] = [31, 62, 125, 250, 500];
/// Four times the cells should take four times as long. Clearing a whole array for each cell takes
/// up to sixteen, and a jump far beyond that has some other cause.
const QUADRATIC_GROWTH: RangeInclusive<f64> = 7.0..=40.0;
/// Shorter times, in seconds, are lost in the noise of starting a program.
const SHORTEST_USEFUL: f64 = 0.1;

/// The hint about visited arrays, if the growth in time supports it. `slow` is the run that took
/// too long.
pub fn visited_array_hint(tester: &mut Tester<'_>, slow: &Trial) -> Result<Option<String>> {
    let startup = tester.trials().map(|trial| trial.run.time).min().unwrap_or_default();
    let mut earlier = 0.0;
    for side in SIDES {
        let case = match slow.case.size() {
            size if size == (side, side) => slow.case.clone(),
            _ => tetromino::cornered(side, side, &mut Dice::new(0)),
        };
        let trial = tester.try_alone(case)?;
        let seconds = trial.run.time.saturating_sub(startup).as_secs_f64();
        if earlier >= SHORTEST_USEFUL && QUADRATIC_GROWTH.contains(&(seconds / earlier)) {
            return Ok(Some(format!(
                "The {side}x{side} grid took at least {:.0} times as long as one with a quarter of \
                 the cells. That usually means a new visited array for every starting cell: make \
                 one, and unmark each cell on the way back.",
                (seconds / earlier).floor()
            )));
        }
        if !trial.passed() {
            break;
        }
        earlier = seconds;
    }
    Ok(None)
}
