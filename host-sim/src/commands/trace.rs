//! `sharkmino trace`: how the answer comes about.

use std::io::BufWriter;
use std::path::PathBuf;
use std::process::ExitCode;

use sharkmino_core::Puzzle;

use super::puzzle_parser;
use crate::explain::{self, Layout};
use crate::input::Input;

const EXAMPLES: &str = "\
Examples:
  sharkmino trace shark board.txt                 every turn, in colour
  sharkmino trace shark board.txt > right.txt     plain numbers, to diff with your own
  sharkmino trace tetromino grid.txt --json";

/// Show every turn of a Shark game, or the winning tetromino on its grid
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle the input holds
    #[arg(value_parser = puzzle_parser())]
    puzzle: Puzzle,
    /// The input [default: stdin]
    file: Option<PathBuf>,
    /// Print JSON lines: one for each turn, and one for each answer
    #[arg(long)]
    json: bool,
}

pub fn run(Args { puzzle, file, json }: Args) -> anyhow::Result<ExitCode> {
    let input = Input::open(file.as_deref())?;
    let layout = if json { Layout::Json } else { Layout::of_stdout() };
    explain::write(&mut BufWriter::new(anstream::stdout().lock()), puzzle, input, layout)?;
    Ok(ExitCode::SUCCESS)
}
