//! Turns Ctrl-C and termination signals into a flag, for commands that have tidying up to do.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;

/// The exit status that shells expect of a program stopped by Ctrl-C.
pub const STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on a signal no longer ends the process: the caller polls [`requested`] and stops.
pub fn catch() -> anyhow::Result<()> {
    ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed)).context("cannot catch Ctrl-C")
}

/// Whether the user has asked the program to stop.
pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
