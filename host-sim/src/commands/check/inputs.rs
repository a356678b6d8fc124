//! The inputs that a solution is tried on, smallest first.

use sharkmino_core::tetromino::Shape;
use sharkmino_core::{Position, Puzzle};

use crate::cases::tetromino::{HIGHEST, covers};
use crate::cases::{Case, Dice, generate, judge_sides, shark, tetromino};

/// Most generated puzzles grow to this side. It is Shark's limit, and larger grids cost time.
const GROWN_SIDE: usize = 20;

/// The edge cases, then `runs` generated puzzles, of which the last has the largest size allowed.
pub fn all(puzzle: Puzzle, seed: u64, runs: usize) -> (usize, impl Iterator<Item = Case>) {
    let edge_cases = edge_cases(puzzle);
    let (least, most) = judge_sides(puzzle).into_inner();
    let mut dice = Dice::new(seed);
    let generated = (1..=runs).map(move |run| match (puzzle, runs - run) {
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
    });
    (edge_cases.len() + runs, edge_cases.into_iter().chain(generated))
}

/// Small puzzles that between them show every reading of every known mistake.
pub fn edge_cases(puzzle: Puzzle) -> Vec<Case> {
    match puzzle {
        Puzzle::Shark => SHARK.iter().map(|picture| shark_board(picture)).collect(),
        Puzzle::Tetromino => tetromino_grids(),
    }
}

/// Boards row by row: `#` is black and `*` is rainbow.
const SHARK: &[&str] = &[
    // The smallest group, with and without a rainbow block.
    "11/##",
    "1*/##",
    // No group at all.
    "1",
    "*",
    "#",
    "12/21",
    "**/**",
    // A rainbow block that two groups share.
    "1*/22",
    // Ties for the rainbows to decide, then the anchor row, and anchors that are easy to misplace.
    "*21/##1/###",
    "##2/112/###",
    "1##/*21/###",
    "#*#/21#/*##",
    // Second turns that depend on what falls, and when.
    "*##/2##/1*#",
    "###/#1#/221",
    // One group that takes everything.
    "111/111/111",
    "***/*5*/***",
];

fn shark_board(picture: &str) -> Case {
    let block = |symbol| match symbol {
        b'#' => shark::BLACK,
        b'*' => shark::RAINBOW,
        digit => i16::from(digit - b'0'),
    };
    let rows = picture.split('/').map(|row| row.bytes().map(block).collect());
    Case { puzzle: Puzzle::Shark, rows: rows.collect() }
}

fn tetromino_grids() -> Vec<Case> {
    let peaks = |size, high: &dyn Fn(usize, usize) -> bool| {
        Case::from_fn(Puzzle::Tetromino, size, |row, column| if high(row, column) { 9 } else { 1 })
    };
    // Each shape in the last corner, where loops stop short.
    let mut grids = Vec::from(Shape::ALL.map(|shape| {
        let corner = Position::new(4 - shape.rows(), 4 - shape.columns());
        peaks((4, 4), &|row, column| covers(shape, corner, row, column))
    }));
    grids.push(Case::from_fn(Puzzle::Tetromino, (4, 4), |_, _| HIGHEST));
    for grid in [
        // One peak to count twice, and peaks on the edges that no one piece joins.
        peaks((4, 4), &|row, column| (row, column) == (0, 0)),
        peaks((4, 4), &|row, column| row == 1 && column % 3 == 0),
        peaks((4, 4), &|row, column| [(2, 3), (3, 0)].contains(&(row, column))),
        peaks((4, 4), &|row, column| column == 3 && row < 3 || (row, column) == (1, 1)),
        // The best piece on the first and the last line of a grid that is not square.
        peaks((5, 4), &|row, _| row == 0),
        peaks((5, 4), &|row, _| row == 4),
    ] {
        grids.extend([grid.transposed(), grid]);
    }
    grids
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::check::{answer::expected, mistakes};

    #[test]
    fn edge_cases_alone_show_every_reading_of_every_mistake() {
        let mut hidden = Vec::new();
        for puzzle in [Puzzle::Shark, Puzzle::Tetromino] {
            let cases = edge_cases(puzzle);
            assert!(cases.iter().all(|case| case.size().0.max(case.size().1) <= 5));
            for mistake in mistakes::known(puzzle) {
                for reading in &mistake.readings {
                    if cases.iter().all(|case| reading.answer(case) == expected(case).ok()) {
                        hidden.push(format!("{}: {}", mistake.id, reading.detail));
                    }
                }
            }
        }
        assert_eq!(hidden, [""; 0]);
    }

    #[test]
    fn the_last_input_is_the_largest_however_few_runs_there_are() {
        for (puzzle, side) in [(Puzzle::Shark, 20), (Puzzle::Tetromino, 500)] {
            for runs in [1, 30] {
                let (count, cases) = all(puzzle, 5, runs);
                let cases: Vec<_> = cases.collect();
                assert_eq!((cases.len(), cases[count - 1].size()), (count, (side, side)));
                let sides = judge_sides(puzzle);
                let allowed = |(rows, columns)| sides.contains(&rows) && sides.contains(&columns);
                assert!(cases.iter().map(Case::size).all(allowed));
            }
        }
    }
}
