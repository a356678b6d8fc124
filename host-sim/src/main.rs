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
    error.chain().any(|cause| {
        let io = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let json = cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        io.or(json) == Some(io::ErrorKind::BrokenPipe)
    })
}
