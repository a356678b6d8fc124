//! Builds the firmware, runs it on the emulated board, and checks the whole project.

pub mod arm;
pub mod board;
pub mod budgets;
pub mod checks;
pub mod emulate;
mod emulator;
pub mod firmware;
pub mod mock_flash;
pub mod picture;
pub mod proofs;
pub mod routes;
pub mod shell;
mod uf2;
