//! The command line's top level. Each command keeps its own flags and help beside its code.

use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use sharkmino_core::Puzzle;

use crate::commands::{check, completions, device, generate, plan, sim, solve, trace};

const EXAMPLES: &str = "\
Examples:
  sharkmino                                  play in a window
  sharkmino solve shark board.txt            print the answer
  sharkmino trace shark board.txt            show every turn
  sharkmino check shark -- python3 mine.py   find out why a solution is wrong

Exit status: 0 success, 1 `check` found a fault, 2 bad input, usage or I/O, 130 interrupted.";

/// Play, solve and explain two grid puzzles: Shark and Tetromino.
#[derive(Parser)]
#[command(name = "sharkmino", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Sim(sim::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Plan(plan::Args),
    Gen(generate::Args),
    Check(check::Args),
    Device(device::Args),
    Completions(completions::Args),
}

impl Cli {
    /// Runs the command that was asked for; without one, the simulator.
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            None => sim::run(sim::Args::default()),
            Some(Command::Sim(args)) => sim::run(args),
            Some(Command::Solve(args)) => solve::run(args),
            Some(Command::Trace(args)) => trace::run(args),
            Some(Command::Plan(args)) => plan::run(args),
            Some(Command::Gen(args)) => generate::run(args),
            Some(Command::Check(args)) => check::run(args),
            Some(Command::Device(args)) => device::run(args),
            Some(Command::Completions(args)) => completions::run(args),
        }
    }
}

/// Parses a `PUZZLE` argument, and lists its values in help and completions.
pub fn puzzle_parser() -> impl TypedValueParser<Value = Puzzle> {
    PossibleValuesParser::new([Puzzle::Shark.name(), Puzzle::Tetromino.name()])
        .map(|name| if name == Puzzle::Shark.name() { Puzzle::Shark } else { Puzzle::Tetromino })
}

/// Parses a `SECONDS` argument, which may have a fraction.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
