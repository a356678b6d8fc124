//! `cargo xtask budgets`: what the firmware may take, against what it takes on the emulated board.

mod display;
mod solvers;
mod wear;

use std::fmt;
use std::io::{self, Write};
use std::thread;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use sharkmino_tests::flash::SECTOR;

use crate::board::{Board, routes};
use crate::firmware::{Chip, FLASH_ADDRESS, Firmware, Model};

/// A measurement that needs a board of its own, which has just started.
type Trial = fn(&mut Board) -> Result<Vec<Budget>>;

const TRIALS: [Trial; 7] = [
    display::start_and_keys,
    display::animations,
    display::watches,
    display::hints,
    deepest_stack,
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
    what: String,
    measured: f64,
    limit: Limit,
    unit: &'static str,
    /// A figure that shows a regression long before the limit does.
    detail: String,
}

impl Budget {
    fn new(what: &'static str, measured: f64, limit: Limit, unit: &'static str) -> Self {
        Self { what: what.to_owned(), measured, limit, unit, detail: String::new() }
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

/// Measures and prints the budgets of one board or of all, and fails if one is missed.
pub fn run(only: Option<Model>) -> Result<()> {
    writeln!(io::stdout(), "Emulated, at 125 MHz with a 62.5 MHz SPI clock:")?;
    let mut missed = 0;
    for &model in only.as_ref().map_or(Model::value_variants(), std::slice::from_ref) {
        measure_board(&Firmware::build(model, Chip::Rp2040)?, |mut budget| {
            if model != Model::default() {
                budget.what = format!("{}, {}", model.name(), budget.what);
            }
            missed += usize::from(!budget.is_met());
            writeln!(io::stdout(), "{budget}")
        })?;
    }
    ensure!(missed == 0, "budgets missed: {missed}");
    Ok(())
}

fn measure_board(
    firmware: &Firmware,
    mut print: impl FnMut(Budget) -> io::Result<()>,
) -> Result<()> {
    let mut lowest_stack_pointer = u32::MAX;
    thread::scope(|scope| {
        for thread in TRIALS.map(|trial| scope.spawn(move || measure(firmware, trial))) {
            let (budgets, stack_pointer) = thread.join().expect("a trial panicked")?;
            lowest_stack_pointer = lowest_stack_pointer.min(stack_pointer);
            budgets.into_iter().try_for_each(&mut print)?;
        }
        anyhow::Ok(())
    })?;
    memory(firmware, lowest_stack_pointer)?.into_iter().try_for_each(&mut print)?;
    // Every board has the same flash and the same saves.
    if firmware.model == Model::default() {
        wear::budgets(firmware)?.into_iter().try_for_each(&mut print)?;
    }
    Ok(())
}

/// Measures nothing itself, but goes where the stack is deepest: it finishes a game of Tetromino,
/// resumes it from the save, and restores an old save.
fn deepest_stack(board: &mut Board) -> Result<Vec<Budget>> {
    let address = |symbol| anyhow::Ok(FLASH_ADDRESS + board.firmware.address(symbol)?);
    let (saves, aside) = (address("_saves_start")?, address("_aside_start")?);
    board.play(routes::TETROMINO)?;
    board.play("a wait 3000")?;
    let unfinished = board.peek(saves, SECTOR as u32)?;
    board.play(&"a wait 400 ".repeat(9))?;
    board.wait(3000.0)?;
    board.preload(aside, &unfinished)?;
    board.restart(SEED)?;
    ensure!(board.screen()?.over, "the finished game was not saved");
    display::follow(board, "wait 300 a wait 300 y [Main menu] a [Device] a")?;
    display::follow(board, "[Restore old save] a wait 300 down a wait 300")?;
    ensure!(board.screen()?.moves == 1, "the old save was not restored");
    Ok(Vec::new())
}

/// Runs `trial`, and also gives the deepest that it took the stack.
fn measure(firmware: &Firmware, trial: Trial) -> Result<(Vec<Budget>, u32)> {
    let mut board = Board::started(firmware, SEED)?;
    let budgets = trial(&mut board).with_context(|| format!("on {:?}", board.screen().ok()))?;
    Ok((budgets, board.status.lowest_stack_pointer))
}

fn memory(firmware: &Firmware, lowest_stack_pointer: u32) -> Result<[Budget; 4]> {
    let kib = |what, bytes: usize, limit| {
        Budget::new(what, bytes as f64 / 1024.0, Limit::AtMost(limit), "KiB")
    };
    let stack = (firmware.address("_stack_start")? - lowest_stack_pointer) as usize;
    let parts = format!("{} bytes static, {stack} of stack", firmware.static_ram);
    let initial_values = firmware.address("__edata")? - firmware.address("__sdata")?;
    let allocating = firmware.symbols.iter().filter(|symbol| is_allocator(&symbol.name)).count();
    let ram = if firmware.model == Model::Ssd1306 { 64.0 } else { 128.0 };
    Ok([
        kib("flash", firmware.flash_size, 320.0),
        kib("RAM with the peak stack", firmware.static_ram + stack, ram).with_detail(parts),
        kib("copied to RAM at power-on", initial_values as usize, 4.0),
        Budget::new("allocator", allocating as f64, Limit::AtMost(0.0), "symbols"),
    ])
}

fn is_allocator(name: &str) -> bool {
    name.trim_start_matches('<').starts_with("alloc::")
        || ["__rust_alloc", "__rust_no_alloc_shim", "GlobalAlloc", "malloc"]
            .iter()
            .any(|part| name.contains(part))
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
