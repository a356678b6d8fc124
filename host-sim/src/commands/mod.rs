//! One module for each command, with its flags in `Args` and its work in `run`, and the argument
//! parsers that they share.

pub mod check;
pub mod device;
pub mod generate;
pub mod plan;
pub mod sim;
pub mod solve;
pub mod trace;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sharkmino_core::Puzzle;
use sharkmino_core::console::{GameId, Level};

/// Parses a `PUZZLE` argument, which is a name or the judge's problem number, and lists its values in help and completions.
pub fn puzzle_parser() -> impl TypedValueParser<Value = Puzzle> {
    let shark = PossibleValue::new(Puzzle::Shark.name()).alias("21609");
    let tetromino = PossibleValue::new(Puzzle::Tetromino.name()).alias("14500");
    PossibleValuesParser::new([shark.clone(), tetromino]).map(move |name| {
        if shark.matches(&name, false) { Puzzle::Shark } else { Puzzle::Tetromino }
    })
}

/// Checks that a game id belongs to the `PUZZLE` argument beside it.
fn game_of(puzzle: Puzzle, id: GameId) -> Result<GameId> {
    ensure!(puzzle == id.puzzle(), "{id} is a game of {}, not {puzzle}", id.puzzle());
    Ok(id)
}

/// The level that `--level` names.
fn level_of(puzzle: Puzzle, number: usize) -> Result<Level> {
    Level::new(puzzle, number).with_context(|| {
        format!("there is no level {number}: {puzzle} has levels 1 to {}", Level::count(puzzle))
    })
}

/// Parses a `SECONDS` argument, which may have a fraction.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
