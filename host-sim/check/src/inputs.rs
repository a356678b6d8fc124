//! The built-in inputs that a solution is tried on.

use itertools::Itertools;
use sharkmino_core::Puzzle;

use crate::cases::shark::{BLACK, RAINBOW};
use crate::cases::tetromino::HIGHEST;
use crate::cases::{Case, Dice, generate, judge_sides, shark, tetromino};
use crate::experiments::shark::rule_boards;
use crate::experiments::tetromino::Placement;

/// Most generated puzzles grow to this side. It is Shark's limit, and larger grids cost time.
const GROWN_SIDE: usize = 20;

/// A few more than a thousand, since some may be fixed boards too.
const SMALL_BOARDS: usize = 1020;

/// Pairs that never join, for a game of 160 turns.
const LONG_GAME: &str = "\
    31414141414514151512/31414141414514151512/25353532325323232323/25353532325323232323/\
    ####################/45353535353534343452/45353535353534343452/14242141241241212121/\
    14242141241241212121/####################/54545454545252454242/54545454545252454242/\
    32313231232131313131/32313231232131313131/####################/21214124242424142413/\
    21214124242424142413/15435353535353535351/15435353535353535351/####################";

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

/// Small random Shark boards, all different, for the rare states that no fixed board reaches.
pub fn small_boards(seed: u64, runs: usize) -> impl Iterator<Item = Case> {
    let mut dice = Dice::new(seed ^ SMALL_BOARDS as u64);
    std::iter::repeat_with(move || shark::board(dice.between(3, 7), &mut dice))
        .unique()
        .take(runs.saturating_mul(20).min(SMALL_BOARDS))
}

/// Boards that are extreme in something that a solution may count or store. The answer depends on
/// getting to the end of it.
fn extreme_boards() -> [Case; 11] {
    let board = |block: &dyn Fn(i16, i16) -> i16| {
        Case::from_fn(Puzzle::Shark, (20, 20), |row, column| block(row as i16, column as i16))
    };
    let last_two = |row, column| row == 19 && column >= 18;
    // Two large groups share one rainbow block in a wall, so their order matters.
    let walled = |wall, row, column| match (row - wall, column) {
        (..0, _) => 1,
        (0, 0) => RAINBOW,
        (0, _) | (9, 19) | (10.., _) => BLACK,
        (1, 0) => 2,
        _ => RAINBOW,
    };
    [
        // The most components, groups, black blocks, rainbow blocks and points.
        board(&|row, column| if last_two(row, column) { 3 } else { 1 + (row + column) % 2 }),
        board(&|row, column| (row * 2 + column) % 5),
        board(&|row, column| if last_two(row, column) { 1 } else { BLACK }),
        board(&|row, column| if (row, column) == (19, 19) { 1 } else { RAINBOW }),
        board(&|_, _| 5),
        // The longest path.
        board(&|row, column| match (row % 4, column) {
            (0 | 2, _) | (1, 19) | (3, 0) => 4,
            _ => BLACK,
        }),
        // Every colour shares 390 rainbow blocks. Anchors far apart tie, and a block falls 19 rows.
        board(&|row, column| match (row, column) {
            (0, 5..=7) => column - 2,
            (9 | 15 | 19, 19) => 1,
            (10 | 19, 0) | (19, 10) => 2,
            (11, 0) => BLACK,
            _ => RAINBOW,
        }),
        // One more rainbow block beats an anchor 16 rows lower.
        board(&|row, column| match (row, column) {
            (1, 0) => 1,
            (17, 1) | (19, 0) => 2,
            (_, 0) => RAINBOW,
            _ => BLACK,
        }),
        // The larger group has 178 fewer rainbow blocks; then it has more than 256 blocks.
        board(&|row, column| walled(9, row, column)),
        board(&|row, column| walled(13, row, column)),
        shark::from_picture(LONG_GAME),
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
    let highest = Case::from_fn(Puzzle::Tetromino, (4, 4), |_, _| HIGHEST);
    grids.into_iter().flat_map(|it| [it.transposed(), it]).dedup().chain([highest])
}
