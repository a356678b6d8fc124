//! `sharkmino solve`: one answer a line.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use sharkmino_core::Puzzle;
use sharkmino_core::shark::{Board, Outcome};
use sharkmino_core::tetromino::Scan;
use sharkmino_core::text::Event;
use sharkmino_handheld::COLUMNS;

use crate::answers::{Answers, SharkAnswer, TetrominoAnswer};
use crate::input::{Input, Step};
use crate::simd;

const EXAMPLES: &str = r#"Examples:
  sharkmino solve shark board.txt
  sharkmino solve tetromino --json grid1.txt grid2.txt
  sharkmino gen shark 7 | sharkmino solve shark

An input is a size line, `N M`, and then N rows, and may hold several puzzles.
Bad input stops the run with status 2, and the bad puzzle gets no answer.

JSON lines, with rows and columns counted from 1:
  shark       {"score":N,"turns":N}
  tetromino   {"sum":N,"piece":"T","cells":[[row,column],...]}"#;

/// Print the answer to each puzzle, one a line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle the input holds
    #[arg(value_parser = super::puzzle_parser())]
    puzzle: Puzzle,
    /// Files to read in turn; none, or `-`, is stdin
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each answer as a line of JSON, with details
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut answers = Answers::new(args.json);
    let stdin = args.files.is_empty().then_some(None);
    for path in args.files.iter().map(|file| Some(file.as_path())).chain(stdin) {
        let input = Input::open(path)?;
        match args.puzzle {
            Puzzle::Shark => solve_shark(input, &mut answers)?,
            Puzzle::Tetromino => solve_tetromino(input, &mut answers)?,
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn solve_shark(input: Input, answers: &mut Answers) -> Result<()> {
    let mut board = Board::EMPTY;
    let visit: &mut dyn FnMut(Step<'_>) -> Result<()> = &mut |step| match step {
        Step::Event(Event::End) => {
            let Outcome { score, turns, .. } = simd::widest(
                #[inline(always)]
                || board.autoplay(),
            );
            answers.print(score, &SharkAnswer { score, turns })
        }
        Step::Event(event) => Ok(board.apply(event)?),
        Step::Colours(_) => Ok(()),
        Step::Waiting => answers.flush(),
    };
    input.for_each_step(Puzzle::Shark, visit)
}

fn solve_tetromino(input: Input, answers: &mut Answers) -> Result<()> {
    let mut scan = Box::new(Scan::<COLUMNS>::new());
    input.for_each_step(
        Puzzle::Tetromino,
        #[inline(always)]
        |step| match step {
            Step::Event(Event::End) => {
                let best = scan.finish()?;
                answers.print(best.sum(), &TetrominoAnswer::from(best))
            }
            Step::Event(event) => Ok(scan.apply(event)?),
            Step::Colours(_) | Step::Waiting => answers.flush(),
        },
    )
}
