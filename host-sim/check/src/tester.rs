//! Runs a solution on many inputs, and keeps every trial as evidence.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::cases::Case;
use crate::process::{MEGABYTE, Run};
use crate::trial::{Trial, Verdict, answer};

/// How many runs go side by side, and the bytes of memory that each may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Parallelism {
    pub jobs: usize,
    pub share: u64,
}

impl Parallelism {
    pub const ALONE: Self = Self { jobs: 1, share: u64::MAX };

    pub fn of_machine() -> Self {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        let memory = system.cgroup_limits().map_or(system.total_memory(), |it| it.total_memory);
        Self::new(thread::available_parallelism().map_or(1, usize::from), memory)
    }

    pub fn new(cores: usize, memory: u64) -> Self {
        // Less than half, because a run goes on growing between two samples.
        let budget = memory / 5 * 2;
        match cores.min((budget / (256 * MEGABYTE)) as usize) {
            ..=1 => Self::ALONE,
            jobs => Self { jobs, share: budget / jobs as u64 },
        }
    }
}

/// The passes beside such a run cannot be trusted either.
#[derive(Debug, thiserror::Error)]
#[error("a run that failed beside others went differently alone")]
pub struct Interference;

/// Runs a solution on an input, within a share of memory.
type Solve<'a> = &'a (dyn Fn(&Case, u64) -> Result<Run> + Sync);

/// Runs one solution on several cores, with the results that one core would give.
pub struct Tester<'a> {
    solution: Solve<'a>,
    parallelism: Parallelism,
    trials: IndexMap<Case, Arc<Trial>>,
    /// Advances by one for each run.
    pub progress: ProgressBar,
}

impl<'a> Tester<'a> {
    pub fn new(solution: Solve<'a>, parallelism: Parallelism, progress: ProgressBar) -> Self {
        Self { solution, parallelism, trials: IndexMap::new(), progress }
    }

    /// Every trial so far, in order.
    pub fn trials(&self) -> impl ExactSizeIterator<Item = &Arc<Trial>> {
        self.trials.values()
    }

    /// Runs the solution on `case` with nothing beside it, unless it has had that input before.
    pub fn try_alone(&mut self, case: Case) -> Result<Arc<Trial>> {
        let trial = self.look_up_or_run(case, u64::MAX)?;
        Ok(self.record(trial))
    }

    /// Tries `cases` in order, up to the first whose trial meets `stop`, and gives their trials.
    pub fn try_until(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        stop: impl Fn(&Trial) -> bool,
    ) -> Result<Vec<Arc<Trial>>> {
        let mut cases = cases.into_iter();
        let mut trials = Vec::new();
        loop {
            let batch = self.run_until_a_failure(&mut cases)?;
            if batch.is_empty() {
                return Ok(trials);
            }
            let was_shared = self.parallelism != Parallelism::ALONE;
            let had_company = was_shared && batch.len() > 1;
            for mut trial in batch {
                if was_shared && trial.verdict() == Verdict::MemoryLimit {
                    // It may have outgrown only its share.
                    self.parallelism = Parallelism::ALONE;
                    trial = self.look_up_or_run(trial.case.clone(), u64::MAX)?;
                } else if had_company && !trial.passed() {
                    // Some solutions write to a fixed file, and so spoil each other's runs.
                    let alone = self.look_up_or_run(trial.case.clone(), u64::MAX)?;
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
        let Parallelism { jobs, share } = self.parallelism;
        let queue = Mutex::new(cases.enumerate());
        let failed = AtomicBool::new(false);
        let (sender, done) = mpsc::channel();
        let next = || queue.lock().ok().filter(|_| !failed.load(Relaxed))?.next();
        let work = || {
            while let Some((index, case)) = next() {
                let trial = self.look_up_or_run(case, share);
                failed.fetch_or(!trial.as_ref().is_ok_and(|trial| trial.passed()), Relaxed);
                sender.send((index, trial)).expect("the receiver outlives the workers");
            }
        };
        thread::scope(|scope| (0..jobs).for_each(|_| drop(scope.spawn(work))));
        done.try_iter().sorted_by_key(|(index, _)| *index).map(|(_, trial)| trial).collect()
    }

    fn look_up_or_run(&self, case: Case, share: u64) -> Result<Arc<Trial>> {
        self.progress.inc(1);
        if let Some(earlier) = self.trials.get(&case) {
            return Ok(earlier.clone());
        }
        Ok(Arc::new(Trial { expected: answer(&case)?, run: (self.solution)(&case, share)?, case }))
    }

    fn record(&mut self, trial: Arc<Trial>) -> Arc<Trial> {
        self.trials.entry(trial.case.clone()).or_insert(trial).clone()
    }
}
