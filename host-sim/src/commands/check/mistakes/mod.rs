//! The mistakes that people are known to make, each as a solver that makes it.

mod game;
mod shark;
mod tetromino;
mod walk;

use sharkmino_core::Puzzle;

use crate::cases::Case;

/// A known mistake.
pub struct Mistake {
    /// Scripts depend on this name: it never changes.
    pub id: &'static str,
    /// What goes wrong, and how to mend it.
    pub advice: &'static str,
    /// The different ways in which people write it.
    pub readings: Vec<Reading>,
}

/// What a wrong solution prints for an input, or `None` if it crashes.
pub type Answer = Option<i64>;

/// One way of making a mistake.
pub struct Reading {
    /// What sets this reading apart from the mistake's others; empty if there are none.
    pub detail: String,
    solve: Box<dyn Fn(&Case) -> Answer>,
}

impl Reading {
    fn new(detail: impl Into<String>, solve: impl Fn(&Case) -> Answer + 'static) -> Self {
        Self { detail: detail.into(), solve: Box::new(solve) }
    }

    pub fn answer(&self, case: &Case) -> Answer {
        (self.solve)(case)
    }
}

/// Every known mistake in `puzzle`, the commonest first.
pub fn known(puzzle: Puzzle) -> Vec<Mistake> {
    match puzzle {
        Puzzle::Shark => shark::mistakes(),
        Puzzle::Tetromino => tetromino::mistakes(),
    }
}

/// A row and a column, which may lie off the grid.
type Spot = (isize, isize);

/// Up, right, down and left of `spot`.
fn neighbours((row, column): Spot) -> [Spot; 4] {
    [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
}

/// The spots of a rectangle at the top left, in reading order.
fn spots((height, width): (usize, usize)) -> impl Iterator<Item = Spot> {
    (0..height as isize).flat_map(move |row| (0..width as isize).map(move |column| (row, column)))
}

fn cell(rows: &[Vec<i16>], (row, column): Spot) -> Option<i16> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}
