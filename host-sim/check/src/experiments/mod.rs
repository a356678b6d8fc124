//! Further runs that show what a failing solution does. Each finding is a sentence, and says no more
//! than the runs showed.

pub mod shark;
pub mod speed;
pub mod tetromino;

use std::fmt::Display;

use anyhow::Result;
use itertools::Itertools;
use sharkmino_core::Puzzle;

use crate::cases::Dice;
use crate::tester::Tester;
use crate::trial::Trial;

/// What experiments show about a solution that gave this wrong answer.
pub fn observe(tester: &mut Tester<'_>, failure: &Trial, dice: &mut Dice) -> Result<Vec<String>> {
    match failure.case.puzzle {
        Puzzle::Shark => shark::observe(tester, failure, dice),
        Puzzle::Tetromino => tetromino::observe(tester, failure),
    }
}

/// The least `measure` of any failed trial, if that is at least `large`, and how many trials were
/// below it.
fn threshold(
    tester: &Tester<'_>,
    large: i64,
    measure: impl Fn(&Trial) -> i64,
) -> Option<(i64, usize)> {
    let least = tester.trials().filter(|it| !it.passed()).map(|it| measure(it)).min()?;
    let below = tester.trials().filter(|it| measure(it) < least).count();
    (least >= large && below > 0).then_some((least, below))
}

/// Says so if only answers of at least `large` were wrong, as when a number overflows.
fn only_large_answers(tester: &Tester<'_>, large: i64) -> Option<String> {
    let (least, below) = threshold(tester, large, |trial| trial.expected)?;
    Some(format!("It was right on all {below} inputs tried whose answer is below {least}."))
}

/// `a`, `a and b`, or `a, b and c`, with `word` in place of "and".
fn listed(items: impl IntoIterator<Item: Display>, word: &str) -> String {
    match &items.into_iter().collect_vec()[..] {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {word} {last}", rest.iter().join(", "))
        }
        items => items.iter().join(""),
    }
}
