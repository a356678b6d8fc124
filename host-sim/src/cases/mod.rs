//! Seeded test inputs within the judge's limits, varied on purpose.

mod case;
mod dice;
pub mod shark;
pub mod tetromino;

use sharkmino_core::Puzzle;

pub use case::{Case, judge_sides};
pub use dice::Dice;

/// A puzzle in a style that `dice` choose. Shark boards are square, so they ignore `columns`.
pub fn generate(puzzle: Puzzle, rows: usize, columns: usize, dice: &mut Dice) -> Case {
    match puzzle {
        Puzzle::Shark => shark::board(rows, dice),
        Puzzle::Tetromino => tetromino::grid(rows, columns, dice),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_keeps_to_the_judges_limits() {
        for (puzzle, values) in [(Puzzle::Shark, -1..=5), (Puzzle::Tetromino, 1..=1000)] {
            let least = *judge_sides(puzzle).start();
            for seed in 0..2000 {
                let mut dice = Dice::new(seed);
                let (rows, columns) = (dice.between(least, 20), dice.between(least, 20));
                let case = generate(puzzle, rows, columns, &mut dice);
                let columns = if puzzle == Puzzle::Shark { rows } else { columns };
                assert_eq!(case.rows.len(), rows);
                assert!(case.rows.iter().all(|row| row.len() == columns), "{case}");
                assert!(case.rows.iter().flatten().all(|cell| values.contains(cell)), "{case}");
            }
        }
    }
}
