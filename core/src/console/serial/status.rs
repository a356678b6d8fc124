//! What the port and the console tell each other.

use super::reply::Failure;
use crate::Puzzle;
use crate::tetromino::Placement;

/// What the port is doing, or did last.
#[derive(Clone, Copy)]
pub(crate) enum Activity<'a> {
    Idle,
    /// `rows` is 0 until the size line has come.
    Reading {
        puzzle: Puzzle,
        rows_read: usize,
        rows: usize,
    },
    Solving {
        score: u32,
    },
    SharkSolved {
        score: u32,
        turns: u32,
    },
    TetrominoSolved(Placement),
    Failed(&'a Failure),
}

impl Activity<'_> {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Reading { .. } | Self::Solving { .. })
    }
}

/// What the console has yet to show. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Update {
    None,
    Progress,
    Result,
    /// A `load` has failed while the player was being asked.
    Withdrawal,
    /// A `load` has brought a whole puzzle.
    Offer,
}

/// What the console has done with the puzzle of a `load`.
pub(crate) enum LoadOutcome {
    Asking,
    Accepted,
    Declined,
}
