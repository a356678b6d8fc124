//! The `sharkmino` program: the console's simulator and the command line.

mod answers;
mod cli;
mod commands;
mod explain;
mod input;
mod interrupt;
mod output;
mod simd;

use std::io;
use std::process::ExitCode;

/// The exit status for bad input, usage or I/O. Clap uses the same one.
const FAILED: u8 = 2;

fn main() -> ExitCode {
    match cli::Cli::from_arguments().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::message(format_args!("error: {error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

/// Whether the reader of our output left early, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    /// Windows has this error for it too, which Rust does not count as a broken pipe.
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|error| {
        error.kind() == io::ErrorKind::BrokenPipe
            || (cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED))
    })
}
