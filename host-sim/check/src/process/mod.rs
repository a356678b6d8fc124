//! Runs a program within limits, measures it, and leaves none of its processes behind.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod os;
mod supervisor;
mod watch;

use std::ffi::OsString;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::supervisor::{Runner, SUPERVISOR_FLAG, supervise};

pub const MEGABYTE: u64 = 1 << 20;
/// Judges ignore stderr, and people log to it freely. Only an endless loop reaches this.
pub const LOG_LIMIT: u64 = 256 * MEGABYTE;

/// A program to run.
#[derive(Deserialize, Serialize)]
pub struct Request {
    pub words: Vec<OsString>,
    /// The working folder, if it is not ours.
    pub folder: Option<OsString>,
    pub stdin: Stdin,
    pub quota: Quota,
}

#[derive(Deserialize, Serialize)]
pub enum Stdin {
    File(OsString),
    /// A short text. Unlike a file, a pipe shows whether it was read.
    Pipe(String),
}

/// What a run may use before it is stopped: processor time, and bytes of memory and output.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Quota {
    pub time: Duration,
    pub memory: u64,
    pub stdout: u64,
    pub files: u64,
}

impl Quota {
    /// How long a program may wait without working.
    pub fn wall_clock(&self) -> Duration {
        self.time.saturating_add(Duration::from_secs(1)).saturating_mul(5)
    }
}

/// How a run came to an end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Ending {
    #[default]
    Succeeded,
    Crashed,
    OutOfProcessorTime,
    OutOfWallClockTime,
    OutOfMemory,
    TooMuchOutput,
}

/// What a program did.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Run {
    pub ending: Ending,
    /// Its exit status or signal, in words.
    pub status: String,
    /// The start of stdout, without the white space around it.
    pub output: String,
    pub last_line: String,
    /// The start of stderr, where a compiler explains itself.
    pub first_errors: String,
    /// The end of stderr, where a crash explains itself.
    pub last_errors: String,
    /// Whether it read nothing from a [`Stdin::Pipe`].
    pub ignored_pipe: bool,
    /// Processor time.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

impl Run {
    /// Whether the two runs ended alike and printed the same.
    pub fn repeats(&self, other: &Self) -> bool {
        self.status == other.status && self.output == other.output
    }

    /// What a program that failed to start gave as its reason. A JVM gives it on stdout.
    pub fn complaint(&self) -> String {
        let lines = || self.output.lines().chain(self.first_errors.lines()).map(str::trim);
        let first_error = lines().position(|line| line.contains("Error")).unwrap_or(0);
        lines().skip(first_error).chain([&*self.status]).take(2).join("; ")
    }
}

/// What a program and its descendants are using.
#[derive(Default)]
struct Usage {
    time: Duration,
    memory: u64,
    written: u64,
}
