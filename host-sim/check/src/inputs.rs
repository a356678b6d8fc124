//! The built-in inputs that a solution is tried on.

use sharkmino_core::Puzzle;

use crate::cases::tetromino::HIGHEST;
use crate::cases::{Case, Dice, generate, judge_sides, shark, tetromino};
use crate::experiments::shark::rule_boards;
use crate::experiments::tetromino::Placement;

/// Most generated puzzles grow to this side. It is Shark's limit, and larger grids cost time.
const GROWN_SIDE: usize = 20;

/// The inputs that every check uses, whatever the seed.
pub fn fixed(puzzle: Puzzle) -> Vec<Case> {
    match puzzle {
        Puzzle::Shark => rule_boards().chain(extreme_boards()).collect(),
        Puzzle::Tetromino => {
            peak_grids().chain(Placement::survey().map(Placement::planted)).collect()
        }
    }
}

/// A small input whose answer is not 0, the number that a solution with no input tends to print.
pub fn sample(puzzle: Puzzle) -> Case {
    Case::from_fn(puzzle, (4, 4), |_, _| 1)
}

/// `runs` puzzles of growing size. The last has the largest size allowed.
pub fn generated(puzzle: Puzzle, seed: u64, runs: usize) -> impl Iterator<Item = Case> + Send {
    let (least, most) = judge_sides(puzzle).into_inner();
    let mut dice = Dice::new(seed);
    (1..=runs).map(move |run| match (puzzle, runs - run) {
        (Puzzle::Shark, 0) => shark::typical(most, &mut dice),
        (Puzzle::Tetromino, 0) => tetromino::cornered(most, most, &mut dice),
        // A strip finds an array that is too short, and is quick to shrink.
        (Puzzle::Tetromino, 1) => tetromino::cornered(most, least, &mut dice),
        (Puzzle::Tetromino, 2) => tetromino::cornered(least, most, &mut dice),
        (Puzzle::Tetromino, 3) => generate(puzzle, most / 5, most / 4, &mut dice),
        _ => {
            // Sides grow slowly at first: a failure on a small puzzle is the easiest to follow.
            let growth = (run as f64 / runs as f64).powi(2) * (GROWN_SIDE - 4) as f64;
            let side = 4 + growth.round() as usize;
            let case = generate(puzzle, side, dice.between(least, side + 1), &mut dice);
            if dice.chance(50) { case.transposed() } else { case }
        }
    })
}

/// The most groups, the most rainbow blocks in one, and the highest score.
fn extreme_boards() -> [Case; 3] {
    let board = |block: fn(usize, usize) -> usize| {
        Case::from_fn(Puzzle::Shark, (20, 20), |row, column| block(row, column) as i16)
    };
    [
        board(|row, column| 1 + (row * 2 + column / 2) % 5),
        board(|row, column| usize::from((row, column) == (19, 19))),
        board(|_, _| 5),
    ]
}

/// Grids on which a faulty search adds up cells that no piece covers.
fn peak_grids() -> impl Iterator<Item = Case> {
    let peaks =
        |cells: &[(usize, usize)]| {
            Case::from_fn(Puzzle::Tetromino, (4, 4), |row, column| {
                if cells.contains(&(row, column)) { 9 } else { 1 }
            })
        };
    let grids = [
        // One peak to count twice, peaks that only wrapping around joins, and a plus sign.
        peaks(&[(0, 0)]),
        peaks(&[(1, 0), (1, 3)]),
        peaks(&[(2, 3), (3, 0)]),
        peaks(&[(2, 0), (3, 3)]),
        peaks(&[(0, 3), (3, 2)]),
        peaks(&[(0, 3), (1, 3), (2, 3), (1, 1)]),
    ];
    let mut grids: Vec<Case> = grids.into_iter().flat_map(|it| [it.transposed(), it]).collect();
    grids.dedup();
    grids.into_iter().chain([Case::from_fn(Puzzle::Tetromino, (4, 4), |_, _| HIGHEST)])
}
