//! Plain reference implementations that share no code with the core.

pub mod reader;
