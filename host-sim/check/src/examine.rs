//! One solution's check, from its first input to an explanation of its failure.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharkmino_core::Puzzle;

use crate::cases::{Case, Dice};
use crate::experiments::{self, speed};
use crate::findings::Findings;
use crate::language::Limits;
use crate::shrink::shrink;
use crate::solution::Solution;
use crate::tester::{Interference, Parallelism, Tester};
use crate::trial::{Verdict, plain_number};
use crate::{inputs, mistakes};

/// What every solution is tried on, and within which limits.
pub struct Settings {
    pub puzzle: Puzzle,
    pub seed: u64,
    pub runs: usize,
    /// The user's inputs, each with the file that it came from.
    pub own: Vec<(PathBuf, Case)>,
    /// The processor time for one run.
    pub timeout: Duration,
    /// The memory for one run, if not what the judge allows.
    pub megabytes: Option<u64>,
    /// Once this gives true, every run is killed and ends in an error.
    pub is_interrupted: fn() -> bool,
}

/// Checks a solution. If it prints debugging before its answer, its last line is checked as well.
pub fn examine(mut solution: Solution, settings: &Settings) -> Result<Findings> {
    let mut findings = examine_in_parallel(&solution, settings)?;
    findings.notes.append(&mut solution.notes);
    if findings.verdict == Verdict::NotANumber
        && plain_number(&findings.trial.run.last_line).is_some()
    {
        solution.allows_debugging = true;
        findings.by_last_line = Some(Box::new(examine_in_parallel(&solution, settings)?));
    }
    Ok(findings)
}

/// Uses every core, or one if the solution's runs disturb each other.
fn examine_in_parallel(solution: &Solution, settings: &Settings) -> Result<Findings> {
    match examine_with(Parallelism::of_machine(), solution, settings) {
        Err(error) if error.is::<Interference>() => {
            let mut findings = examine_with(Parallelism::ALONE, solution, settings)?;
            findings.notes.push(
                "A run that failed beside others went differently alone, so all were repeated one \
                 at a time. Does it write to a fixed file, or read memory that it never set?"
                    .into(),
            );
            Ok(findings)
        }
        result => result,
    }
}

fn examine_with(
    parallelism: Parallelism,
    solution: &Solution,
    settings: &Settings,
) -> Result<Findings> {
    let Settings { puzzle, seed, runs, ref own, .. } = *settings;
    let mut cases: Vec<Case> = own.iter().map(|(_, case)| case.clone()).collect();
    cases.extend(inputs::fixed(puzzle));
    // An interpreter takes too long to start for this many runs.
    if puzzle == Puzzle::Shark && solution.language.is_none_or(|it| it.interpreter.is_none()) {
        cases.extend(inputs::small_boards(seed, runs));
    }
    let count = cases.len() + runs;
    let progress = ProgressBar::new(count as u64)
        .with_style(ProgressStyle::with_template("Checking {bar:30} {pos}/{len}")?)
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    let run = |case: &Case, share| solution.run(case, share);
    let mut tester = Tester::new(&run, parallelism, progress);

    // The first input runs alone, in case the solution cannot start at all. So does the last, whose
    // time is reported.
    let mut cases = cases.into_iter().chain(inputs::generated(puzzle, seed, runs));
    let mut failure = None;
    for part in [1, count - 2, 1] {
        if failure.is_none() {
            failure = tester.first_failure(cases.by_ref().take(part))?;
        }
    }

    let largest = tester.trials().max_by_key(|trial| trial.case.cell_count());
    let trial = failure.or(largest.cloned()).expect("the first input was tried");
    let right = tester.trials().filter(|trial| trial.passed()).count();
    let limits = Limits::new(puzzle, solution.language);
    let mut findings = Findings::new(trial.clone(), right, limits, solution.quota);
    // A solution whose runs differ has read its input.
    let is_constant = tester.trials().all(|it| it.run.output == trial.run.output);
    let ignores_input =
        || anyhow::Ok(is_constant && solution.ignores_input(&trial.run, &inputs::sample(puzzle))?);
    match findings.verdict {
        Verdict::Crash
            if right == 0 && solution.may_not_have_started(&trial.run) && ignores_input()? =>
        {
            bail!("the command stopped before it read any input: {}", trial.run.complaint());
        }
        Verdict::WrongAnswer if ignores_input()? => findings.verdict = Verdict::InputNotRead,
        Verdict::NotANumber if trial.run.output.is_empty() && ignores_input()? => {
            findings.verdict = Verdict::InputNotRead;
        }
        _ => {}
    }

    tester.progress.set_style(ProgressStyle::with_template("{spinner} {msg} ({pos} runs)")?);
    explain(&mut findings, &mut tester, seed)?;
    if let Some((file, _)) = own.iter().find(|(_, case)| !trial.passed() && *case == trial.case) {
        findings.notes.push(format!("It first failed on {}.", file.display()));
    }
    Ok(findings)
}

/// Makes a failure smaller and experiments on the solution, as far as the verdict calls for.
fn explain(findings: &mut Findings, tester: &mut Tester<'_>, seed: u64) -> Result<()> {
    let puzzle = findings.trial.case.puzzle;
    let mut dice = Dice::new(!seed);
    if matches!(findings.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        tester.progress.set_message("Found a failure; making it smaller");
        findings.trial = shrink(tester, findings.trial.clone())?;
        tester.progress.set_message("Finding out why");
        if findings.verdict == Verdict::WrongAnswer {
            findings.observations = experiments::observe(tester, &findings.trial, &mut dice)?;
        }
        findings.mistakes = mistakes::diagnose(tester, puzzle, &mut dice)?;
    } else if puzzle == Puzzle::Tetromino && findings.is_slow_on_large_input() {
        tester.progress.set_message("Measuring how its time grows");
        findings.speed_hint = speed::visited_array_hint(tester, &findings.trial)?;
    }
    findings.tried = tester.trials().len();
    Ok(())
}
