//! Plain reference implementations that share no code with the core.

pub mod reader;
pub mod shark;
pub mod tetromino;
pub mod workload;
