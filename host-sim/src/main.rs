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
    match run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::message(format_args!("error: {error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

fn run() -> anyhow::Result<ExitCode> {
    if std::env::args_os().nth(1).is_some_and(|word| word == sharkmino_check::SUPERVISOR_FLAG) {
        interrupt::catch()?;
        return sharkmino_check::supervise(interrupt::requested).map(|()| ExitCode::SUCCESS);
    }
    cli::Cli::from_arguments().run()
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
