//! Judges a solution to the Shark or Tetromino puzzle, and finds out why it is wrong.
//!
//! Make a [`Solution`] from a source file or a command, and give it to [`examine`]. The
//! [`Findings`] hold the verdict and its evidence; showing them is left to the caller.

#![allow(missing_docs, reason = "only the command line uses this crate")]

pub mod cases;
mod examine;
mod experiments;
mod inputs;
mod language;
mod mistakes;
mod process;
mod shrink;
mod solution;
#[cfg(test)]
mod tests;
mod trial;

pub use self::examine::{Findings, SMALL_CELLS, Settings, examine};
pub use self::language::{Language, Limits};
pub use self::mistakes::{Mistake, Reading};
pub use self::process::{Ending, Interrupted, Run, stop_when, wall_clock_limit};
pub use self::solution::{BuildFailure, Solution};
pub use self::trial::{Trial, Verdict};
