//! Names the known mistakes that account for everything a solution printed.

use sharkmino_core::Puzzle;

use super::answer::expected;
use super::mistakes::{Answer, Mistake, Reading};
use super::trial::{Bench, Trial, Verdict};
use crate::cases::{Dice, generate};

/// A reading is named only after it has foretold this many wrong outputs, where they can be found.
const PROOFS_WANTED: usize = 12;
/// How many puzzles are searched for telling ones. The solution runs on those alone.
const PUZZLES_SEARCHED: usize = 1500;
/// Once the suspects are proven, the search gives up on telling them apart after this many.
const PUZZLES_TO_SEPARATE: usize = 300;

/// A reading of a mistake that has matched the solution on every input so far.
pub struct Suspect<'a> {
    pub mistake: &'a Mistake,
    pub reading: &'a Reading,
}

/// Tries the solution on inputs that tell the `known` mistakes from each other and from unknown
/// ones, and returns those that are left.
pub fn diagnose<'a>(
    bench: &mut Bench,
    puzzle: Puzzle,
    known: &'a [Mistake],
    mut dice: Dice,
) -> anyhow::Result<Vec<Suspect<'a>>> {
    let mut suspects: Vec<_> = known
        .iter()
        .flat_map(|mistake| {
            mistake.readings.iter().map(move |reading| Suspect { mistake, reading })
        })
        .collect();
    // Small inputs are quick to replay, and leave few suspects for the large ones.
    let mut evidence: Vec<&Trial> = bench.trials.iter().collect();
    evidence.sort_by_key(|trial| trial.case.size().0 * trial.case.size().1);
    suspects.retain(|suspect| evidence.iter().all(|trial| explains(suspect.reading, trial)));

    let mut proofs = 0;
    for searched in 0..PUZZLES_SEARCHED {
        let proven = proofs >= PROOFS_WANTED;
        if suspects.is_empty() || proven && (suspects.len() == 1 || searched > PUZZLES_TO_SEPARATE)
        {
            break;
        }
        let case = generate(puzzle, dice.between(4, 7), dice.between(4, 7), &mut dice);
        let answers: Vec<Answer> =
            suspects.iter().map(|suspect| suspect.reading.answer(&case)).collect();
        let disputed = answers.iter().any(|answer| *answer != answers[0]);
        if disputed || !proven && answers[0] != Some(expected(&case)?) {
            let trial = bench.try_case(case)?;
            proofs += usize::from(trial.verdict() != Verdict::Passed);
            suspects.retain(|suspect| explains(suspect.reading, &trial));
        }
    }
    Ok(suspects)
}

fn explains(reading: &Reading, trial: &Trial) -> bool {
    match trial.verdict() {
        Verdict::Passed | Verdict::WrongAnswer => reading.answer(&trial.case) == trial.number(),
        Verdict::Crash => reading.answer(&trial.case).is_none(),
        _ => false,
    }
}
