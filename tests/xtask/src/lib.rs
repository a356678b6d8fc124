//! Builds the firmware, runs it on the emulated board, and checks the whole project.

pub mod board;
pub mod budgets;
pub mod checks;
pub mod cross;
pub mod dist;
pub mod emulate;
mod emulator;
pub mod firmware;
pub mod minimal;
pub mod proofs;
pub mod shell;
pub mod web;
