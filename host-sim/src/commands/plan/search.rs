//! Runs independent beams on every core, and keeps the best game.

use std::cmp::Reverse;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharkmino_core::shark::{Board, Plan, Planner, Progress, Slot};

use super::pace::Pace;
use crate::{interrupt, simd};

/// A beam this wide takes about 60 MB, on each thread.
pub const MAX_WIDTH: usize = 20_000;
/// How many beams `--width` runs. It is fixed, so that the game does not depend on the machine.
const STRATEGIES: usize = 4;
/// A timed search begins with a beam this narrow, to learn the board's and the machine's pace.
const FIRST_WIDTH: usize = 8;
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
    thread::scope(|scope| {
        (0..threads).try_for_each(|_| {
            let work = || match limit {
                Limit::Time(time) => search.work_for(time),
                Limit::Width(width) => search.work_at(width),
            };
            thread::Builder::new().spawn_scoped(scope, work).map(drop)
        })
    })
    .context("cannot start a thread")?;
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
    fn work_at(&self, width: usize) {
        self.bar.set_length(STRATEGIES as u64);
        loop {
            let strategy = self.next_strategy.fetch_add(1, Relaxed);
            if strategy >= STRATEGIES || (strategy > 0 && interrupt::requested()) {
                return;
            }
            self.run_beam(strategy, width, || {
                self.bar.tick();
                width
            });
            self.bar.inc(1);
        }
    }

    fn work_for(&self, time: Duration) {
        self.bar.set_length(time.as_millis() as u64);
        let left = || time.saturating_sub(self.began.elapsed());
        let (mut strategy, mut width) = (self.next_strategy.fetch_add(1, Relaxed), FIRST_WIDTH);
        let mut began = Instant::now();
        let mut optimal =
            self.run_beam(strategy, width, || if left().is_zero() { 1 } else { width });

        // Each later beam is paced by the narrow one, which alone ran at a steady width.
        let took = began.elapsed();
        while !optimal && !self.solved.load(Relaxed) && !interrupt::requested() {
            let mut pace = Pace::after(FIRST_WIDTH, took);
            let widest = pace.width(left()).min(MAX_WIDTH);
            if widest <= FIRST_WIDTH {
                return;
            }
            (width, began) = (widest, Instant::now());
            optimal = self.run_beam(strategy, widest, || {
                pace.ran(width, std::mem::replace(&mut began, Instant::now()).elapsed());
                self.bar.set_position(self.began.elapsed().as_millis() as u64);
                width = pace.width(left()).clamp(1, widest);
                width
            });
            strategy = self.next_strategy.fetch_add(1, Relaxed);
        }
        self.solved.fetch_or(optimal, Relaxed);
    }

    /// Runs one beam, asking `next_width` after each slice, and says whether its game is optimal.
    fn run_beam(
        &self,
        strategy: usize,
        widest: usize,
        mut next_width: impl FnMut() -> usize,
    ) -> bool {
        let mut planner = Box::new(Planner::new(vec![Slot::EMPTY; widest]));
        planner.start_strategy(self.board, strategy);
        while think(&mut planner) == Progress::Thinking {
            // A beam has no game until it ends, so one that must stop is hurried, not dropped.
            let hurry = interrupt::requested() || self.solved.load(Relaxed);
            planner.set_width(if hurry { 1 } else { next_width() });
        }
        self.offer(Found { plan: planner.best().clone(), strategy });
        planner.is_optimal()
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

fn think(planner: &mut Planner<Vec<Slot>>) -> Progress {
    simd::widest(
        #[inline(always)]
        || planner.think(SLICE),
    )
}
