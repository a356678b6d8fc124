//! One solution's check, from its first input to an explanation of its failure.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharkmino_core::Puzzle;

use crate::cases::{Case, Dice};
use crate::experiments::{self, speed};
use crate::inputs;
use crate::language::Limits;
use crate::mistakes::{self, Mistake};
use crate::process::Ending;
use crate::shrink::shrink;
use crate::solution::Solution;
use crate::trial::{Interference, Tester, Trial, Verdict};

/// Inputs of more cells than the largest Shark board are too large to show, or to read.
pub const SMALL_CELLS: usize = 400;

/// What every solution is tried on.
pub struct Settings {
    pub puzzle: Puzzle,
    pub seed: u64,
    pub runs: usize,
    /// The user's inputs, each with the file that it came from.
    pub own: Vec<(PathBuf, Case)>,
    /// Shows a message while the check goes on.
    pub note: fn(String),
}

/// What a check found.
pub struct Findings {
    pub verdict: Verdict,
    /// The failure, made as small as it would go. After a pass, the largest input.
    pub trial: Arc<Trial>,
    /// How many inputs it was right on before any failure, and how many it was given in all.
    pub right: usize,
    pub tried: usize,
    pub observations: Vec<String>,
    pub mistakes: Vec<Mistake>,
    /// What the growth in time suggests about a slow solution.
    pub speed_hint: Option<String>,
    /// Facts that do not change the verdict.
    pub notes: Vec<String>,
    pub limits: Limits,
    pub timeout: Duration,
}

/// Checks a solution on every core, or on one if its runs disturb each other.
pub fn examine(solution: &Solution, settings: &Settings) -> Result<Findings> {
    match examine_on(thread::available_parallelism().map_or(1, usize::from), solution, settings) {
        Err(error) if error.is::<Interference>() => {
            (settings.note)(format!(
                "{error}, so the check starts again, one run at a time; does the solution write \
                 to a fixed file, or read memory that it never set?"
            ));
            examine_on(1, solution, settings)
        }
        result => result,
    }
}

fn examine_on(jobs: usize, solution: &Solution, settings: &Settings) -> Result<Findings> {
    let Settings { puzzle, seed, runs, ref own, .. } = *settings;
    let (fixed, run) = (inputs::fixed(puzzle), |case: &Case| solution.run(case));
    let sample = inputs::sample(puzzle);
    let count = own.len() + fixed.len() + runs;
    let progress = ProgressBar::new(count as u64)
        .with_style(ProgressStyle::with_template("Checking {bar:30} {pos}/{len}")?)
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut tester = Tester::new(&run, jobs, progress);

    // The first input runs alone, in case the solution cannot start at all. So does the last, whose
    // time is reported.
    let own_cases = own.iter().map(|(_, case)| case.clone());
    let mut cases = own_cases.chain(fixed).chain(inputs::generated(puzzle, seed, runs));
    let mut failure = None;
    for part in [1, count - 2, 1] {
        if failure.is_none() {
            failure = tester.first_failure(cases.by_ref().take(part))?;
        }
    }

    let largest = tester.trials.iter().max_by_key(|trial| trial.case.cell_count());
    let trial = failure.or(largest.cloned()).expect("the first input was tried");
    let right = tester.trials.iter().filter(|trial| trial.passed()).count();
    let limits = Limits::new(puzzle, solution.language);
    let mut findings = Findings::new(trial.clone(), right, limits, solution.timeout);
    // A solution whose runs differ has read its input.
    let is_constant = tester.trials.iter().all(|it| it.run.output == trial.run.output);
    let ignores_input = || anyhow::Ok(is_constant && solution.ignores_input(&trial.run, &sample)?);
    match findings.verdict {
        Verdict::Crash
            if right == 0 && solution.blames_argument(&trial.run) && ignores_input()? =>
        {
            let lines: Vec<&str> = trial.run.first_errors.lines().map(str::trim).collect();
            let complaint = lines.iter().find(|line| line.contains("Error")).or(lines.first());
            bail!("the command stopped before it read any input: {}", complaint.unwrap_or(&""));
        }
        Verdict::WrongAnswer if ignores_input()? => findings.verdict = Verdict::InputNotRead,
        Verdict::NotANumber if trial.run.output.is_empty() && ignores_input()? => {
            findings.verdict = Verdict::InputNotRead;
        }
        _ => {}
    }

    tester.progress.set_style(ProgressStyle::with_template("{spinner} {msg} ({pos} runs)")?);
    findings.explain(&mut tester, seed)?;
    if let Some((file, _)) = own.iter().find(|(_, case)| !trial.passed() && *case == trial.case) {
        findings.notes.push(format!("It first failed on {}.", file.display()));
    }
    if solution.needs_input_file(&sample)? {
        let note =
            "It opens input.txt, so it was given one. The judge would not: read stdin there.";
        findings.notes.push(note.into());
    }
    Ok(findings)
}

impl Findings {
    pub fn new(trial: Arc<Trial>, right: usize, limits: Limits, timeout: Duration) -> Self {
        Self {
            verdict: trial.verdict(),
            trial,
            right,
            tried: right,
            observations: Vec::new(),
            mistakes: Vec::new(),
            speed_hint: None,
            notes: Vec::new(),
            limits,
            timeout,
        }
    }

    /// Makes a failure smaller and experiments on the solution, as far as the verdict calls for.
    fn explain(&mut self, tester: &mut Tester<'_>, seed: u64) -> Result<()> {
        let (puzzle, mut dice) = (self.trial.case.puzzle, Dice::new(!seed));
        if matches!(self.verdict, Verdict::WrongAnswer | Verdict::Crash) {
            tester.progress.set_message("Found a failure; making it smaller");
            self.trial = shrink(tester, self.trial.clone())?;
            tester.progress.set_message("Finding out why");
            if self.verdict == Verdict::WrongAnswer {
                self.observations = experiments::observe(tester, &self.trial, &mut dice)?;
            }
            self.mistakes = mistakes::diagnose(tester, puzzle, &mut dice)?;
        } else if puzzle == Puzzle::Tetromino && self.is_slow_on_large_input() {
            tester.progress.set_message("Measuring how its time grows");
            self.speed_hint = speed::visited_array_hint(tester, &self.trial)?;
        }
        self.tried = tester.trials.len();
        Ok(())
    }

    fn is_slow_on_large_input(&self) -> bool {
        let Trial { case, run, .. } = &*self.trial;
        case.cell_count() > SMALL_CELLS
            && (run.ending == Ending::OutOfProcessorTime || run.time > self.limits.time)
    }
}
