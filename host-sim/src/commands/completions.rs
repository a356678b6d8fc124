//! `sharkmino completions`: a completion script for a shell.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;

const EXAMPLES: &str = "\
Examples:
  source <(sharkmino completions bash)
  sharkmino completions fish > ~/.config/fish/completions/sharkmino.fish";

/// Print a tab-completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The generator panics when a write fails, so it gets a buffer rather than stdout.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sharkmino", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
