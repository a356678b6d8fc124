//! A test input, held as plain numbers.

use std::fmt;
use std::ops::RangeInclusive;

use sharkmino_core::Puzzle;

/// The sides that the judge allows, and so the only ones that a solution must cope with.
pub fn judge_sides(puzzle: Puzzle) -> RangeInclusive<usize> {
    match puzzle {
        Puzzle::Shark => 1..=20,
        Puzzle::Tetromino => 4..=500,
    }
}

/// One puzzle within the judge's limits. Its `Display` form is the text that a solution reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub puzzle: Puzzle,
    pub rows: Vec<Vec<i16>>,
}

impl Case {
    /// Asks `cell` for the value at each row and column, in reading order.
    pub fn from_fn(
        puzzle: Puzzle,
        (height, width): (usize, usize),
        mut cell: impl FnMut(usize, usize) -> i16,
    ) -> Self {
        let rows = (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect());
        Self { puzzle, rows: rows.collect() }
    }

    /// The numbers of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }

    pub fn transposed(&self) -> Self {
        let (height, width) = self.size();
        Self::from_fn(self.puzzle, (width, height), |row, column| self.rows[column][row])
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = self.size();
        match self.puzzle {
            Puzzle::Shark => {
                let colours = self.rows.iter().flatten().fold(1, |most, &cell| cell.max(most));
                writeln!(f, "{height} {colours}")?;
            }
            Puzzle::Tetromino => writeln!(f, "{height} {width}")?,
        }
        for row in &self.rows {
            let cells: Vec<String> = row.iter().map(i16::to_string).collect();
            writeln!(f, "{}", cells.join(" "))?;
        }
        Ok(())
    }
}
