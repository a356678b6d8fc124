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

use super::pace::{self, Pace};
use crate::{interrupt, simd};

/// A beam this wide takes about 60 MB.
pub const MAX_WIDTH: usize = 20_000;
/// How many kinds of strategy the planner has. `--width` runs one of each, whatever the machine.
const KINDS: usize = 4;
/// The most slots that all beams have together: about 250 MB.
const MAX_SLOTS: usize = KINDS * MAX_WIDTH;
/// A timed search begins with beams this narrow, to learn its pace and which strategy suits.
const PROBE_WIDTH: usize = 8;
/// The work between clock reads: about a third of a millisecond.
const SLICE: u32 = 200;
/// How long a beam gets to finish after Ctrl-C.
const GRACE: Duration = Duration::from_millis(150);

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
        Limit::Time(time) => search.run_for_time(time, threads),
        Limit::Width(width) => search.run_at_width(width),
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
    fn run_at_width(&self, width: usize) -> Result<()> {
        self.bar.set_length(KINDS as u64);
        loop {
            let strategy = self.next_strategy.fetch_add(1, Relaxed);
            if strategy >= KINDS || (strategy > 0 && interrupt::requested()) {
                return Ok(());
            }
            self.run_beam(strategy, slots(width)?, || {
                self.bar.tick();
                if interrupt::requested() { 1 } else { width }
            });
            self.bar.inc(1);
        }
    }

    /// Probes each kind of strategy with a narrow beam, and then runs wider and wider beams.
    fn run_for_time(&self, time: Duration, threads: usize) -> Result<()> {
        self.bar.set_length(time.as_millis() as u64);
        let left = || time.saturating_sub(self.began.elapsed());
        let is_over = || self.solved.load(Relaxed) || interrupt::requested() || left().is_zero();
        let mut slowest = Duration::ZERO;
        for _ in 0..KINDS.div_ceil(threads) {
            let strategy = self.next_strategy.fetch_add(1, Relaxed);
            let began = Instant::now();
            if strategy > 0 && is_over() {
                return Ok(());
            }
            let width = || if is_over() { 1 } else { PROBE_WIDTH };
            let is_optimal = self.run_beam(strategy, slots(PROBE_WIDTH)?, width);
            self.solved.fetch_or(is_optimal, Relaxed);
            slowest = slowest.max(began.elapsed());
        }

        let mut pace = Pace::after(PROBE_WIDTH, slowest);
        while !is_over() {
            let mut end = Instant::now() + pace::next_beam_time(self.began.elapsed(), left());
            let until = |end: Instant| end.saturating_duration_since(Instant::now());
            let width = pace.width(until(end)).min(MAX_WIDTH).min(MAX_SLOTS / threads);
            let Some(slots) = slots_up_to(width) else { break };
            let widest = slots.len();
            let mut width = widest;
            let mut began = Instant::now();
            let is_optimal = self.run_beam(self.promising_strategy(), slots, || {
                pace.record(width, began.elapsed());
                began = Instant::now();
                self.bar.set_position(self.began.elapsed().as_millis() as u64);
                if interrupt::requested() {
                    end = end.min(began + GRACE);
                }
                width = if self.solved.load(Relaxed) { 1 } else { pace.width(until(end)) };
                width = width.clamp(1, widest);
                width
            });
            self.solved.fetch_or(is_optimal, Relaxed);
            pace = pace.next();
        }
        Ok(())
    }

    /// A strategy that has not run yet. It is of the kind that has scored best so far, or every
    /// other time of the first kind, which is usually right.
    fn promising_strategy(&self) -> usize {
        let round = self.next_strategy.fetch_add(1, Relaxed);
        let best = self.best.lock().ok().and_then(|best| Some(best.as_ref()?.strategy % KINDS));
        KINDS * round + best.filter(|_| round.is_multiple_of(2)).unwrap_or(0)
    }

    /// Runs one beam to its end, asking `next_width` after each slice, and says whether its game is
    /// the optimum. A beam has no game until it ends, so one that must stop is narrowed instead.
    fn run_beam(
        &self,
        strategy: usize,
        slots: Vec<Slot>,
        mut next_width: impl FnMut() -> usize,
    ) -> bool {
        let mut planner = Planner::new(slots);
        planner.start_strategy(self.board, strategy);
        while think(&mut planner) == Progress::Thinking {
            planner.set_width(next_width());
        }
        self.keep_if_best(Found { plan: planner.best().clone(), strategy });
        planner.is_optimal()
    }

    fn keep_if_best(&self, found: Found) {
        // The lower strategy wins a tie, so the order in which threads finish does not matter.
        let rank = |found: &Found| (found.plan.score(), Reverse(found.strategy));
        let Ok(mut best) = self.best.lock() else { return };
        if best.as_ref().is_none_or(|best| rank(&found) > rank(best)) {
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

/// Slots for a beam of `width`, or for a narrower one if memory is short.
fn slots_up_to(width: usize) -> Option<Vec<Slot>> {
    let halves = std::iter::successors(Some(width), |width| Some(width / 2));
    halves.take_while(|&width| width > 0).find_map(|width| slots(width).ok())
}

fn think(planner: &mut Planner<Vec<Slot>>) -> Progress {
    simd::widest(
        #[inline(always)]
        || planner.think(SLICE),
    )
}
