//! One module for each command: its flags in `Args`, its work in `run`.

pub mod check;
pub mod completions;
pub mod device;
pub mod generate;
pub mod plan;
pub mod sim;
pub mod solve;
pub mod trace;
