//! Runs a solution on many inputs, judges each run, and keeps them all as evidence.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, thread};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;
use sharkmino_core::tetromino::Scan;

use crate::cases::Case;
use crate::process::{Ending, Run};

/// The widest grid that `--input` can give.
const COLUMNS: usize = 8192;

/// The result of a check. Scripts depend on the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TimeOut,
    EndlessOutput,
    NotANumber,
    InputNotRead,
    BuildFailed,
}

/// The right answer.
pub fn answer(case: &Case) -> Result<i64> {
    if case.puzzle == Puzzle::Shark {
        return Ok(Board::from_rows(&case.rows)?.autoplay().score.into());
    }
    let mut scan = Box::<Scan<COLUMNS>>::default();
    scan.start(case.size().1)?;
    case.rows.iter().try_for_each(|row| scan.push_row(row))?;
    Ok(scan.finish()?.sum().into())
}

/// One input, and what the solution did with it.
#[derive(Debug)]
pub struct Trial {
    pub case: Case,
    pub expected: i64,
    pub run: Run,
}

impl Trial {
    /// The number printed, if the run ended well with one number and nothing else.
    pub fn number(&self) -> Option<i64> {
        let output = self.run.output.as_str();
        // A judge compares text, so `04` and `+4` are not 4.
        let digits = output.strip_prefix('-').unwrap_or(output);
        let is_plain = !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit());
        // A number too long to hold is as wrong as the largest that fits.
        (self.run.succeeded() && (output == "0" || is_plain && !digits.is_empty()))
            .then(|| output.parse().unwrap_or(i64::MAX))
    }

    pub fn verdict(&self) -> Verdict {
        match (self.run.ending, self.number()) {
            (Ending::TooMuchOutput, _) => Verdict::EndlessOutput,
            (Ending::OutOfProcessorTime | Ending::OutOfWallClockTime, _) => Verdict::TimeOut,
            (Ending::Exited(status), _) if !status.success() => Verdict::Crash,
            (_, None) => Verdict::NotANumber,
            (_, Some(number)) if number == self.expected => Verdict::Passed,
            _ => Verdict::WrongAnswer,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Passed
    }

    pub fn timed_out(&self) -> bool {
        self.verdict() == Verdict::TimeOut
    }
}

/// The error when a run that failed beside others goes differently alone. The passes beside it
/// cannot be trusted either.
#[derive(Debug)]
pub struct Interference;

impl fmt::Display for Interference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a run that failed beside others went differently alone")
    }
}

/// Runs one solution on several cores, with the results that one core would give.
pub struct Tester<'a> {
    solution: &'a (dyn Fn(&Case) -> Result<Run> + Sync),
    jobs: usize,
    /// Every trial so far, in order.
    pub trials: Vec<Arc<Trial>>,
    by_case: HashMap<Case, Arc<Trial>>,
    /// Advances by one for each run.
    pub progress: ProgressBar,
}

impl<'a> Tester<'a> {
    pub fn new(
        solution: &'a (dyn Fn(&Case) -> Result<Run> + Sync),
        jobs: usize,
        progress: ProgressBar,
    ) -> Self {
        let (trials, by_case) = Default::default();
        Self { solution, jobs, trials, by_case, progress }
    }

    /// Runs the solution on `case` with nothing beside it, unless it has had that input before.
    pub fn try_alone(&mut self, case: Case) -> Result<Arc<Trial>> {
        let trial = self.look_up_or_run(case)?;
        Ok(self.record(trial))
    }

    /// Tries `cases` in order, up to the first whose trial meets `stop`, and gives their trials.
    pub fn try_until(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        stop: impl Fn(&Trial) -> bool,
    ) -> Result<Vec<Arc<Trial>>> {
        let (mut cases, mut trials) = (cases.into_iter(), Vec::new());
        loop {
            let batch = self.run_until_a_failure(&mut cases)?;
            if batch.is_empty() {
                return Ok(trials);
            }
            let was_alone = self.jobs == 1 || batch.len() == 1;
            for trial in batch {
                if !trial.passed() && !was_alone {
                    // Some solutions write to a fixed file, and so spoil each other's runs.
                    let alone = self.look_up_or_run(trial.case.clone())?;
                    let outcome = |it: &Trial| (it.verdict(), it.number());
                    ensure!(outcome(&alone) == outcome(&trial), Interference);
                }
                trials.push(self.record(trial.clone()));
                // The rest of the batch is dropped: one core would not have run it.
                if stop(&trial) {
                    return Ok(trials);
                }
            }
        }
    }

    /// The first trial of `cases` that fails.
    pub fn first_failure(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
    ) -> Result<Option<Arc<Trial>>> {
        Ok(self.try_until(cases, |trial| !trial.passed())?.pop().filter(|trial| !trial.passed()))
    }

    /// Runs cases side by side, and starts no more once one has failed. The order is kept.
    fn run_until_a_failure(
        &self,
        cases: &mut (impl Iterator<Item = Case> + Send),
    ) -> Result<Vec<Arc<Trial>>> {
        let (queue, failed) = (Mutex::new(cases.enumerate()), AtomicBool::new(false));
        let work = || {
            let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
            let mut done = Vec::new();
            while !failed.load(Relaxed)
                && let Some((index, case)) = next()
            {
                let trial = self.look_up_or_run(case);
                failed.fetch_or(!trial.as_ref().is_ok_and(|trial| trial.passed()), Relaxed);
                done.push((index, trial));
            }
            done
        };
        let done: Option<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join().ok()).collect()
        });
        let mut done: Vec<_> = done.context("a worker panicked")?.into_iter().flatten().collect();
        done.sort_by_key(|(index, _)| *index);
        done.into_iter().map(|(_, trial)| trial).collect()
    }

    fn look_up_or_run(&self, case: Case) -> Result<Arc<Trial>> {
        self.progress.inc(1);
        if let Some(earlier) = self.by_case.get(&case) {
            return Ok(earlier.clone());
        }
        Ok(Arc::new(Trial { expected: answer(&case)?, run: (self.solution)(&case)?, case }))
    }

    fn record(&mut self, trial: Arc<Trial>) -> Arc<Trial> {
        let entry = self.by_case.entry(trial.case.clone());
        entry
            .or_insert_with(|| {
                self.trials.push(trial.clone());
                trial
            })
            .clone()
    }
}
