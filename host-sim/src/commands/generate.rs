//! `sharkmino gen`: a seeded test puzzle, or the first board of one of the console's games.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use sharkmino_check::cases::{Case, Dice, generate, judge_sides};
use sharkmino_core::Puzzle;
use sharkmino_core::console::{GameId, GameIdError};
use sharkmino_core::shark::Board;
use sharkmino_core::tetromino::Grid;

use super::puzzle_parser;
use crate::{explain, output};

const EXAMPLES: &str = "\
Examples:
  sharkmino gen shark 7 --size 6                    the same 6x6 board on every machine
  sharkmino gen tetromino | sharkmino solve tetromino
  sharkmino gen shark S3-04217 | sharkmino plan     a good game on the board with that id
  sharkmino gen tetromino --level 7 | sharkmino trace tetromino";

/// Print a test puzzle within the judge's limits, or the first board of a game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle to make
    #[arg(value_parser = puzzle_parser())]
    puzzle: Puzzle,
    /// A seed or a game id; each always gives the same puzzle [default: a new seed, named on stderr]
    #[arg(value_name = "SEED|ID", value_parser = seed_or_id)]
    source: Option<Source>,
    /// Make it N by N: 1 to 20 for shark, 4 to 500 for tetromino [default: varies with the seed]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Print the board of this level instead
    #[arg(long, value_name = "N", conflicts_with_all = ["source", "size"])]
    level: Option<usize>,
}

#[derive(Clone, Copy)]
enum Source {
    Seed(u64),
    Id(GameId),
}

fn seed_or_id(text: &str) -> Result<Source, String> {
    let id = |_| text.parse().map(Source::Id);
    let expected =
        |error: GameIdError| format!("a seed is a number from 0 to {}, and {error}", u64::MAX);
    text.parse().map(Source::Seed).or_else(id).map_err(expected)
}

pub fn run(Args { puzzle, source, size, level }: Args) -> Result<ExitCode> {
    let level = level.map(|number| super::level_of(puzzle, number)).transpose()?;
    let case = match (level, source) {
        (Some(level), _) => first_board(level.board(), level.grid())?,
        (None, Some(Source::Id(id))) => {
            ensure!(size.is_none(), "--size does not go with a game id, which has its own size");
            first_board(super::game_of(puzzle, id)?.board(), id.grid())?
        }
        (None, Some(Source::Seed(seed))) => seeded(puzzle, Some(seed), size)?,
        (None, None) => seeded(puzzle, None, size)?,
    };
    io::stdout().write_all(case.to_string().as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// A game has either a board or a grid.
fn first_board(board: Option<Board>, grid: Option<Grid>) -> Result<Case> {
    let Some(board) = board else {
        let grid = grid.context("the game has no board")?;
        let rows = (0..).map_while(|row| grid.row(row).map(Vec::from));
        return Ok(Case::new(Puzzle::Tetromino, rows.collect()));
    };
    let rows = explain::rows(&board, |_, cell| cell.number().expect("a first board is full"));
    Ok(Case::new(Puzzle::Shark, rows))
}

fn seeded(puzzle: Puzzle, seed: Option<u64>, size: Option<usize>) -> Result<Case> {
    let (least, most) = judge_sides(puzzle).into_inner();
    if let Some(size) = size.filter(|size| !(least..=most).contains(size)) {
        bail!("--size {size} is outside the judge's limits for {puzzle}: {least} to {most}");
    }
    let mut dice = Dice::new(seed.unwrap_or_else(announce_new_seed));
    let mut side = || size.unwrap_or_else(|| any_side(puzzle, &mut dice));
    Ok(generate(puzzle, side(), side(), &mut dice))
}

/// Mostly a side that a person can check by hand, and often one of the two limits.
fn any_side(puzzle: Puzzle, dice: &mut Dice) -> usize {
    let (least, most) = judge_sides(puzzle).into_inner();
    match (dice.between(1, 20), puzzle) {
        (1, _) | (2..=3, Puzzle::Tetromino) => least,
        (4..=6, _) => most,
        (7..=10, _) => dice.between(least, most),
        _ => dice.between(least + 1, 8),
    }
}

fn announce_new_seed() -> u64 {
    // The standard library keys its hasher from the system's entropy. Nine digits are easy to copy.
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    output::message(format_args!("seed {seed}"));
    seed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_reach_both_limits_and_never_pass_them() {
        for puzzle in [Puzzle::Shark, Puzzle::Tetromino] {
            let sides = || (0..100).map(|seed| any_side(puzzle, &mut Dice::new(seed)));
            assert_eq!(sides().min().unwrap()..=sides().max().unwrap(), judge_sides(puzzle));
        }
    }
}
