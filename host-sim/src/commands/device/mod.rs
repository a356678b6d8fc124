//! `sharkmino device`: puzzles for a board on a USB cable.

mod answer;
mod link;
mod ports;
mod upload;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use sharkmino_core::Puzzle;
use sharkmino_core::text::Event;

use self::link::Link;
use self::upload::Upload;
use crate::answers::Answers;
use crate::input::Input;
use crate::output::{note, printable};

const EXAMPLES: &str = "\
Examples:
  sharkmino device list                           show the boards that are plugged in
  sharkmino device solve tetromino grid.txt       let the board work out the answer
  sharkmino device load shark board.txt           put a puzzle on its screen
  sharkmino device --port COM5 solve shark board.txt";

/// Talk to a board over USB
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The serial port [default: that of the one board plugged in]
    #[arg(long, global = true)]
    port: Option<String>,
    /// Give up on a board that neither reads nor answers for this long
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print the port of each board, one a line
    List,
    /// Have the board solve each puzzle, and print the answers as `sharkmino solve` does
    Solve {
        #[command(flatten)]
        source: Source,
        /// Print each answer as a line of JSON, with details
        #[arg(long)]
        json: bool,
    },
    /// Put a puzzle on the board's screen, to play or watch
    Load(Source),
}

#[derive(clap::Args)]
struct Source {
    /// Which puzzle the input holds
    #[arg(value_parser = super::puzzle_parser())]
    puzzle: Puzzle,
    /// The input [default: stdin]
    file: Option<PathBuf>,
}

pub fn run(Args { port, timeout, action }: Args) -> Result<ExitCode> {
    let timeout = Duration::from_secs(timeout.into());
    let connect = |Source { puzzle, file }, verb| {
        let input = Input::open(Option::<PathBuf>::as_deref(&file))?;
        let port = port.clone().map_or_else(ports::only_board, Ok)?;
        let upload = Upload::new(Link::open(&port, timeout)?, verb, puzzle, input.name.clone());
        anyhow::Ok((input, puzzle, upload))
    };
    match action {
        Action::List => list(port.as_deref(), timeout)?,
        Action::Solve { source, json } => {
            let (input, puzzle, mut upload) = connect(source, "solve")?;
            let mut answers = Answers::new(json);
            input.for_each_event(puzzle, |event| {
                upload.send(event)?;
                if event == Event::End {
                    upload.finish_solving(&mut answers)?;
                }
                answers.flush()
            })?;
        }
        Action::Load(source) => {
            let (input, puzzle, mut upload) = connect(source, "load")?;
            input.for_first_puzzle(puzzle, |event| upload.send(event))?;
            upload.finish_loading()?;
            note("the puzzle is on the board's screen");
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A port that was named may have no USB strings, so it is listed if a board answers on it.
fn list(port: Option<&str>, timeout: Duration) -> Result<()> {
    let boards = match port {
        Some(port) => Link::open(port, timeout).map(|_| vec![port.to_owned()])?,
        None => ports::boards()?,
    };
    if boards.is_empty() {
        note(ports::NONE_FOUND);
    }
    let mut out = io::stdout().lock();
    boards
        .iter()
        .try_for_each(|port| writeln!(out, "{}", printable(port)))
        .context("cannot write the list")
}
