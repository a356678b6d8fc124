//! Judges a solution to the Shark or Tetromino puzzle, and finds out why it is wrong.
//!
//! [`compile`] a source file, or take a [`Solution::command`], and give it to [`examine`]. The
//! [`Findings`] hold the verdict and its evidence; showing them is left to the caller.

#![allow(missing_docs, reason = "only the command line uses this crate")]

pub mod cases;
mod compile;
mod examine;
mod experiments;
mod findings;
mod inputs;
mod language;
mod mistakes;
mod process;
mod shrink;
mod solution;
mod source;
mod tester;
#[cfg(test)]
mod tests;
mod trial;

pub use self::compile::{BuildFailure, compile};
pub use self::examine::{Settings, examine};
pub use self::findings::{Findings, SMALL_CELLS};
pub use self::language::Language;
pub use self::process::{SUPERVISOR_FLAG, supervise};
pub use self::solution::Solution;
pub use self::trial::{Trial, Verdict};
