//! `cargo xtask budgets`: what the firmware may take, against what it takes on the emulated board.

mod display;
mod memory;
mod solvers;
mod wear;

use std::fmt;
use std::io::{self, Write};
use std::thread;

use anyhow::{Context, Result, ensure};

use crate::board::Board;
use crate::firmware::Firmware;

/// A measurement that needs a board of its own, which has just started.
type Trial = fn(&mut Board) -> Result<Vec<Budget>>;

const TRIALS: [Trial; 6] = [
    display::start_and_keys,
    display::animations,
    display::watches,
    display::hints,
    solvers::shark,
    solvers::tetromino,
];

const SEED: u64 = 1;

#[derive(Clone, Copy)]
enum Limit {
    AtMost(f64),
    AtLeast(f64),
}

struct Budget {
    what: &'static str,
    measured: f64,
    limit: Limit,
    unit: &'static str,
    /// A figure that shows a regression long before the limit does.
    detail: String,
}

impl Budget {
    fn new(what: &'static str, measured: f64, limit: Limit, unit: &'static str) -> Self {
        Self { what, measured, limit, unit, detail: String::new() }
    }

    fn millis(what: &'static str, measured: f64, limit: f64) -> Self {
        Self::new(what, measured, Limit::AtMost(limit), "ms")
    }

    fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    fn is_met(&self) -> bool {
        match self.limit {
            Limit::AtMost(limit) => self.measured <= limit,
            Limit::AtLeast(limit) => self.measured >= limit,
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { what, measured, unit, detail, .. } = self;
        let verdict = if self.is_met() { "ok" } else { "MISSED" };
        let (bound, limit) = match self.limit {
            Limit::AtMost(limit) => ("at most", limit),
            Limit::AtLeast(limit) => ("at least", limit),
        };
        let limit = format!("{bound} {limit}");
        let line = format!("{verdict:6} {what:42} {measured:7.1} {unit:7} {limit:13} {detail}");
        f.write_str(line.trim_end())
    }
}

/// Measures and prints every budget, and fails if one is missed.
pub fn run() -> Result<()> {
    let firmware = &Firmware::build()?;
    writeln!(io::stdout(), "Emulated, at 125 MHz with a 62.5 MHz SPI clock:")?;
    let mut missed = 0;
    let mut print = |budgets: &[Budget]| {
        missed += budgets.iter().filter(|budget| !budget.is_met()).count();
        budgets.iter().try_for_each(|budget| writeln!(io::stdout(), "{budget}"))
    };
    thread::scope(|scope| {
        let mut lowest_stack_pointer = u32::MAX;
        for thread in TRIALS.map(|trial| scope.spawn(move || measure(firmware, trial))) {
            let (budgets, stack_pointer) = thread.join().expect("a trial panicked")?;
            lowest_stack_pointer = lowest_stack_pointer.min(stack_pointer);
            print(&budgets)?;
        }
        anyhow::Ok(print(&memory::budgets(firmware, lowest_stack_pointer)?)?)
    })?;
    print(&wear::budgets(firmware)?)?;
    ensure!(missed == 0, "budgets missed: {missed}");
    Ok(())
}

/// Runs `trial`, and also gives the deepest that it took the stack.
fn measure(firmware: &Firmware, trial: Trial) -> Result<(Vec<Budget>, u32)> {
    let mut board = Board::started(firmware, SEED)?;
    let budgets = trial(&mut board).with_context(|| format!("on {:?}", board.screen().ok()))?;
    Ok((budgets, board.status.lowest_stack_pointer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_is_missed_on_the_wrong_side_of_its_limit() {
        let is_met = |measured, limit| Budget::new("", measured, limit, "").is_met();
        assert!(is_met(50.0, Limit::AtMost(50.0)) && !is_met(50.1, Limit::AtMost(50.0)));
        assert!(is_met(30.0, Limit::AtLeast(30.0)) && !is_met(29.9, Limit::AtLeast(30.0)));
        assert!(!is_met(f64::NAN, Limit::AtLeast(30.0)));
    }
}
