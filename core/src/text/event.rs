//! What the reader reports.

use core::fmt;

/// One step through the input. Each puzzle is a `Begin`, its rows in order, and an `End`.
///
/// Exhaustive: a caller that ignored a new variant could give a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Event<'a> {
    /// A puzzle starts. Its size is within the limits, and on a Tetromino grid some piece fits.
    Begin {
        /// How many rows will follow.
        rows: usize,
        /// How many cells each row has. A Shark board has as many as it has rows.
        columns: usize,
    },
    /// The puzzle's next row.
    Row {
        /// The number of rows above this one.
        index: usize,
        /// Exactly `columns` cells, each within the puzzle's limits.
        cells: &'a [i16],
    },
    /// The puzzle is whole and no surplus row follows it. Give no answer before this.
    End,
    /// Labels or pasted answers were passed over, which the user should be told.
    Skipped(Skipped),
}

/// A run of lines that belong to no puzzle. Its `Display` form is the note for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Skipped {
    /// The first line, counted from 1.
    pub first: usize,
    /// The last line, counted from 1.
    pub last: usize,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last } = self;
        if first == last {
            write!(f, "skipped line {first}, which is not part of a puzzle")
        } else {
            write!(f, "skipped lines {first}-{last}, which are not part of a puzzle")
        }
    }
}
