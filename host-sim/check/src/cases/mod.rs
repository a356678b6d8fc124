//! Test inputs within the judge's limits. A seed gives the same one on every platform.

pub mod shark;
pub mod tetromino;

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use sharkmino_core::Puzzle;

/// A puzzle in a style that `dice` choose. Shark boards are square, so they ignore `columns`.
pub fn generate(puzzle: Puzzle, rows: usize, columns: usize, dice: &mut Dice) -> Case {
    match puzzle {
        Puzzle::Shark => shark::board(rows, dice),
        Puzzle::Tetromino => tetromino::grid(rows, columns, dice),
    }
}

/// The sides that the judge allows, and so the only ones that a solution must cope with.
pub fn judge_sides(puzzle: Puzzle) -> RangeInclusive<usize> {
    match puzzle {
        Puzzle::Shark => 1..=20,
        Puzzle::Tetromino => 4..=500,
    }
}

/// One puzzle. Its `Display` form is the text that a solution reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub puzzle: Puzzle,
    pub rows: Vec<Vec<i16>>,
    /// The M of a Shark board's first line. It is raised to the highest colour in `rows`.
    pub colours: i16,
}

impl Case {
    pub fn new(puzzle: Puzzle, rows: Vec<Vec<i16>>) -> Self {
        Self { puzzle, rows, colours: 1 }
    }

    /// Asks `cell` for the value at each row and column, in reading order.
    pub fn from_fn(
        puzzle: Puzzle,
        (height, width): (usize, usize),
        mut cell: impl FnMut(usize, usize) -> i16,
    ) -> Self {
        let rows = (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect());
        Self::new(puzzle, rows.collect())
    }

    /// The numbers of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }

    pub fn cell_count(&self) -> usize {
        self.size().0 * self.size().1
    }

    pub fn transposed(&self) -> Self {
        let (height, width) = self.size();
        Self::from_fn(self.puzzle, (width, height), |row, column| self.rows[column][row])
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = self.size();
        let colours = self.rows.iter().flatten().fold(self.colours, |most, &cell| cell.max(most));
        let second = if self.puzzle == Puzzle::Shark { colours as usize } else { width };
        writeln!(f, "{height} {second}")?;
        self.rows.iter().try_for_each(|row| writeln!(f, "{}", row.iter().format(" ")))
    }
}

/// A seeded source of choices. It draws only 32-bit numbers, so the word size makes no difference.
pub struct Dice(oorandom::Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A number from `least` to `most`, both included.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.0.rand_range(0..(most - least + 1) as u32) as usize
    }

    /// A cell value from `least` to `most`, both included.
    pub fn value(&mut self, least: i16, most: i16) -> i16 {
        least + self.between(0, (most - least) as usize) as i16
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.between(1, 100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)]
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
