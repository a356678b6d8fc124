//! What the tests share: plain reference implementations that share no code with the core, the
//! measures of the levels, which search on the core's board for speed, and a flash in memory.

pub mod flash;
pub mod levels;
pub mod picture;
pub mod reader;
pub mod script;
pub mod shark;
pub mod tetromino;
pub mod workload;

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
