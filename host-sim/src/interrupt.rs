//! Turns Ctrl-C, Ctrl-\ and termination signals into a flag, for commands that must clean up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::Context;
use signal_hook::consts;

/// The exit status that shells expect of a program stopped by Ctrl-C.
pub const STATUS: u8 = 130;

#[cfg(unix)]
pub const SIGNALS: &[i32] = &[consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: &[i32] = &[consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on a signal no longer ends the process: the caller polls [`requested`] and stops.
pub fn catch() -> anyhow::Result<()> {
    for &signal in SIGNALS {
        signal_hook::flag::register(signal, REQUESTED.clone()).context("cannot catch Ctrl-C")?;
    }
    Ok(())
}

/// Has the same effect as one of the signals.
pub fn request() {
    REQUESTED.store(true, Ordering::Relaxed);
}

/// Whether the user has asked the program to stop.
pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
