//! Runs independent beams on every core, and keeps the best game.

use std::cmp::Reverse;
use std::panic::resume_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharkmino_core::shark::{Board, Plan, Planner, Progress, Slot};

use super::pace::Pace;
use crate::{interrupt, simd};

/// A beam this wide takes about 60 MB, on each thread.
pub const MAX_WIDTH: usize = 20_000;
/// How many beams `--width` runs, whatever the machine, and the fewest that `--time` probes.
const STRATEGIES: usize = 4;
/// A timed search begins with beams this narrow, to learn its pace and which strategy suits.
const PROBE_WIDTH: usize = 8;
/// Moves between looks at the clock: about half a millisecond.
const SLICE: u32 = 1_000;

/// What ends the search.
#[derive(Clone, Copy)]
pub enum Limit {
    Time(Duration),
    Width(usize),
}

/// The best game for `board` that is found within `limit`, or before Ctrl-C.
pub fn best_plan(board: &Board, limit: Limit, threads: usize) -> Result<Plan> {
    let style = ProgressStyle::with_template("Planning {bar:30} {elapsed}  {msg}")?;
    let search = Search {
        board,
        began: Instant::now(),
        next_strategy: AtomicUsize::new(0),
        solved: AtomicBool::new(false),
        best: Mutex::new(None),
        bar: ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear),
    };
    let work = || match limit {
        Limit::Time(time) => search.work_for(time, STRATEGIES.div_ceil(threads)),
        Limit::Width(width) => search.work_at(width),
    };
    thread::scope(|scope| {
        let spawned = (0..threads).map(|_| thread::Builder::new().spawn_scoped(scope, work));
        let workers = spawned.collect::<Result<Vec<_>, _>>().context("cannot start a thread")?;
        let join =
            |worker: ScopedJoinHandle<'_, _>| worker.join().unwrap_or_else(|p| resume_unwind(p));
        workers.into_iter().try_for_each(join)
    })
    .context("the search does not fit in memory; use a lower --width, or fewer --threads")?;
    let best = search.best.into_inner().ok().flatten().context("the search found no game")?;
    Ok(best.plan)
}

struct Search<'a> {
    board: &'a Board,
    began: Instant,
    next_strategy: AtomicUsize,
    /// Whether a timed search has found the optimum, and so can stop early.
    solved: AtomicBool,
    best: Mutex<Option<Found>>,
    bar: ProgressBar,
}

struct Found {
    plan: Plan,
    strategy: usize,
}

impl Search<'_> {
    fn work_at(&self, width: usize) -> Result<()> {
        self.bar.set_length(STRATEGIES as u64);
        loop {
            let strategy = self.next_strategy.fetch_add(1, Relaxed);
            if strategy >= STRATEGIES || (strategy > 0 && interrupt::requested()) {
                return Ok(());
            }
            self.run_beam(strategy, slots(width)?, || {
                self.bar.tick();
                width
            });
            self.bar.inc(1);
        }
    }

    /// Probes with narrow beams, and then fills the time with wide ones, the best probe's first.
    fn work_for(&self, time: Duration, probes: usize) -> Result<()> {
        self.bar.set_length(time.as_millis() as u64);
        let left = || time.saturating_sub(self.began.elapsed());
        let probe = |strategy| {
            let began = Instant::now();
            let width = || if left().is_zero() { 1 } else { PROBE_WIDTH };
            let score = self.run_timed_beam(strategy, slots(PROBE_WIDTH)?, width);
            Ok((score, Reverse(strategy), began.elapsed()))
        };
        let first = self.next_strategy.fetch_add(probes, Relaxed);
        let probed = (first..first + probes).map(probe).collect::<Result<Vec<_>>>()?;
        let (_, Reverse(mut strategy), took) = probed.into_iter().max().context("no probe ran")?;

        while !self.solved.load(Relaxed) && !interrupt::requested() {
            // Each wide beam is paced by the probe, which alone ran at a steady width.
            let mut pace = Pace::after(PROBE_WIDTH, took);
            let Some(slots) = widest_that_fits(pace.width(left()).min(MAX_WIDTH)) else { break };
            let widest = slots.len();
            let (mut width, mut began) = (widest, Instant::now());
            self.run_timed_beam(strategy, slots, || {
                pace.ran(width, std::mem::replace(&mut began, Instant::now()).elapsed());
                self.bar.set_position(self.began.elapsed().as_millis() as u64);
                width = pace.width(left()).clamp(1, widest);
                width
            });
            strategy = self.next_strategy.fetch_add(1, Relaxed);
        }
        Ok(())
    }

    /// Runs one beam and gives its score. If that is the optimum, every thread stops.
    fn run_timed_beam(
        &self,
        strategy: usize,
        slots: Vec<Slot>,
        next_width: impl FnMut() -> usize,
    ) -> u32 {
        let mut planner = self.run_beam(strategy, slots, next_width);
        self.solved.fetch_or(planner.is_optimal(), Relaxed);
        planner.best().score()
    }

    /// Runs one beam to its end, asking `next_width` after each slice.
    fn run_beam(
        &self,
        strategy: usize,
        slots: Vec<Slot>,
        mut next_width: impl FnMut() -> usize,
    ) -> Planner<Vec<Slot>> {
        let mut planner = Planner::new(slots);
        planner.start_strategy(self.board, strategy);
        while think(&mut planner) == Progress::Thinking {
            // A beam has no game until it ends, so one that must stop is hurried, not dropped.
            let hurry = interrupt::requested() || self.solved.load(Relaxed);
            planner.set_width(if hurry { 1 } else { next_width() });
        }
        self.offer(Found { plan: planner.best().clone(), strategy });
        planner
    }

    fn offer(&self, found: Found) {
        // The lower strategy wins a tie, so the order in which threads finish does not matter.
        let merit = |found: &Found| (found.plan.score(), Reverse(found.strategy));
        let Ok(mut best) = self.best.lock() else { return };
        if best.as_ref().is_none_or(|best| merit(&found) > merit(best)) {
            self.bar.set_message(format!("best so far {}", found.plan.score()));
            *best = Some(found);
        }
    }
}

fn slots(width: usize) -> Result<Vec<Slot>> {
    let mut slots = Vec::new();
    slots.try_reserve_exact(width)?;
    slots.resize(width, Slot::EMPTY);
    Ok(slots)
}

/// Memory for a beam that is wider than a probe, and as near to `width` as can be had.
fn widest_that_fits(width: usize) -> Option<Vec<Slot>> {
    let halves = std::iter::successors(Some(width), |width| Some(width / 2));
    halves.take_while(|&width| width > PROBE_WIDTH).find_map(|width| slots(width).ok())
}

fn think(planner: &mut Planner<Vec<Slot>>) -> Progress {
    simd::widest(
        #[inline(always)]
        || planner.think(SLICE),
    )
}
