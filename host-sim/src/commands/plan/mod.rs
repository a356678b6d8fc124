//! `sharkmino plan`: the best Shark game that can be found.

mod pace;
mod search;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sharkmino_core::shark::{Board, Plan};
use sharkmino_core::text::Event;
use sharkmino_core::{Position, Puzzle};

use crate::input::Input;
use crate::{interrupt, output};
use search::{Limit, MAX_WIDTH};

/// How soon Ctrl-C is noticed while no board comes.
const POLL: Duration = Duration::from_millis(200);

const EXAMPLES: &str = r#"Examples:
  sharkmino plan board.txt
  sharkmino plan --time 10 board.txt
  sharkmino gen shark 7 --size 20 | sharkmino plan --width 100 --json

Each move is a coloured cell of the group to remove, on the board as it then stands.
Ctrl-C ends the search and prints the best game so far.

JSON lines, with rows and columns counted from 1:
  {"score":N,"par":N,"moves":[[row,column],...]}"#;

/// Find a Shark game that beats par, by taking any group on each turn
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The boards to plan for; none, or `-`, is stdin
    file: Option<PathBuf>,
    /// Other commands take the puzzle's name first, so that mistake gets an error of its own.
    #[arg(hide = true)]
    surplus: Option<PathBuf>,
    /// Search each board for this long
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = super::seconds)]
    time: Duration,
    /// Keep this many positions at each turn instead, which gives the same game on any machine
    #[arg(long, value_name = "N", conflicts_with = "time")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_WIDTH as i64))]
    width: Option<u32>,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1_024))]
    threads: Option<u16>,
    /// Print each game as a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(
        args.surplus.is_none(),
        "plan takes one file, and no puzzle name: it is for Shark only"
    );
    let limit = args.width.map_or(Limit::Time(args.time), |width| Limit::Width(width as usize));
    // More threads than cores would only share them, and overrun the deadline.
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args.threads.map_or(cores, |threads| cores.min(threads.into()));

    interrupt::catch()?;
    let boards = read_ahead(args.file);
    let mut planned = 0;
    let mut cut_short = false;
    loop {
        let board = match boards.recv_timeout(POLL) {
            Ok(board) if !cut_short => board?,
            Err(RecvTimeoutError::Disconnected) => return Ok(ExitCode::SUCCESS),
            Err(RecvTimeoutError::Timeout) if !interrupt::requested() => continue,
            _ => {
                output::note(format_args!("stopped before board {}", planned + 1));
                return Ok(ExitCode::from(interrupt::STATUS));
            }
        };
        let plan = search::best_plan(&board, limit, threads)?;
        cut_short = interrupt::requested();
        let report = if args.json { json(&board, &plan) } else { table(&board, &plan, planned)? };
        writeln!(io::stdout(), "{report}").context("cannot write the plan")?;
        planned += 1;
    }
}

/// Reads one board ahead, on a thread of its own, so that Ctrl-C can end a wait for input.
fn read_ahead(file: Option<PathBuf>) -> Receiver<Result<Board>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut board = Board::EMPTY;
        let visit = |event: Event<'_>| match event {
            Event::End => Ok(sender.send(Ok(board.clone()))?),
            _ => Ok(board.apply(event)?),
        };
        let read =
            Input::open(file.as_deref()).and_then(|it| it.for_each_event(Puzzle::Shark, visit));
        if let Err(error) = read {
            // This fails only if nobody is waiting any more.
            let _ = sender.send(Err(error));
        }
    });
    receiver
}

fn par(board: &Board) -> u32 {
    board.clone().autoplay().score
}

fn json(board: &Board, plan: &Plan) -> String {
    let moves: Vec<_> = plan.moves().map(Position::counted_from_one).collect();
    json!({ "score": plan.score(), "par": par(board), "moves": moves }).to_string()
}

fn table(board: &Board, plan: &Plan, index: usize) -> Result<String> {
    let gap = if index > 0 { "\n" } else { "" };
    let mut lines = vec![format!("{gap}score {}, par {}", plan.score(), par(board))];
    if plan.moves().len() > 0 {
        lines.push("turn  row  column  points".to_owned());
    }
    let mut board = board.clone();
    for (turn, position) in (1..).zip(plan.moves()) {
        let [row, column] = position.counted_from_one();
        let points = board.play(position)?;
        lines.push(format!("{turn:>4}  {row:>3}  {column:>6}  {points:>6}"));
    }
    Ok(lines.join("\n"))
}
