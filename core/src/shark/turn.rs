//! Playing turns: whole, phase by phase, or to the end of the game.

use core::fmt;

use super::groups::BestGroupFinder;
use super::{Board, Group};
use crate::Position;

/// One of the four things that happen in a turn, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Phase {
    /// The group is taken off the board.
    Remove,
    /// Blocks fall into the gap.
    Fall,
    /// The board makes a quarter turn anticlockwise.
    Rotate,
    /// Blocks fall towards the new floor.
    FallAgain,
}

/// A turn that is played one [`Phase`] at a time, for showing or comparing each.
///
/// ```
/// use sharkmino_core::shark::{Board, Phase, Turn};
///
/// let mut board: Board = "2 3 / 1 1".parse()?;
/// let mut turn = Turn::new(board.best_group().unwrap());
/// assert_eq!(turn.step(&mut board), Some(Phase::Remove));
/// assert_eq!(board, "2 3 / . .".parse()?);
/// # Ok::<(), sharkmino_core::text::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Turn {
    group: Group,
    next: Option<Phase>,
}

impl Turn {
    /// The turn that removes `group`, before its first phase.
    pub const fn new(group: Group) -> Self {
        Self { group, next: Some(Phase::Remove) }
    }

    /// The group that this turn removes.
    pub const fn group(&self) -> &Group {
        &self.group
    }

    /// Plays the next phase on `board` and names it, or returns `None` when the turn is over.
    pub fn step(&mut self, board: &mut Board) -> Option<Phase> {
        let phase = self.next?;
        match phase {
            Phase::Remove => board.remove(&self.group),
            Phase::Fall | Phase::FallAgain => board.fall(),
            Phase::Rotate => board.rotate(),
        }
        self.next = match phase {
            Phase::Remove => Some(Phase::Fall),
            Phase::Fall => Some(Phase::Rotate),
            Phase::Rotate => Some(Phase::FallAgain),
            Phase::FallAgain => None,
        };
        Some(phase)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome {
    /// The points of all turns together.
    pub score: u32,
    /// The number of groups removed.
    pub turns: u32,
}

impl Board {
    /// Plays a whole turn with the group at `position`, and returns its points.
    ///
    /// # Errors
    ///
    /// If [`group_at`](Self::group_at) finds no group there. The board is then unchanged.
    pub fn play(&mut self, position: Position) -> Result<u32, NoGroup> {
        let group = self.group_at(position).ok_or(NoGroup { position })?;
        self.take_turn(&group);
        Ok(group.points())
    }

    /// Plays [`best_group`](Self::best_group) until no group is left. The score is the board's par.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn autoplay(&mut self) -> Outcome {
        let mut outcome = Outcome::default();
        let mut finder = BestGroupFinder::NEW;
        while let Some(group) = finder.best_group(self) {
            self.take_turn(&group);
            outcome.score += group.points();
            outcome.turns += 1;
        }
        outcome
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn take_turn(&mut self, group: &Group) {
        self.remove(group);
        self.fall();
        self.rotate();
        self.fall();
    }
}

/// A move named a cell that is not a coloured block of any group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct NoGroup {
    /// The cell that was named.
    pub position: Position,
}

impl fmt::Display for NoGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a coloured block of any group", self.position)
    }
}

impl core::error::Error for NoGroup {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shark::tests::board;

    const START: &str = "2 * 3
                         1 # 4
                         1 1 4";

    #[test]
    fn a_turn_has_four_phases() {
        let mut stepped = board(START);
        let mut turn = Turn::new(stepped.group_at(Position::new(2, 1)).unwrap());
        for (phase, picture) in [
            (Phase::Remove, "2 * 3 / . # 4 / . . 4"),
            (Phase::Fall, ". * 3 / . # 4 / 2 . 4"),
            (Phase::Rotate, "3 4 4 / * # . / . . 2"),
            (Phase::FallAgain, ". 4 . / 3 # 4 / * . 2"),
        ] {
            assert_eq!((turn.step(&mut stepped), &stepped), (Some(phase), &board(picture)));
        }
        assert_eq!((turn.step(&mut stepped), turn.group().size()), (None, 3));

        let mut played = board(START);
        assert_eq!((played.play(Position::new(1, 0)), played), (Ok(9), stepped));
    }

    #[test]
    fn a_move_without_a_group_changes_nothing() {
        let mut untouched = board(START);
        let error = untouched.play(Position::new(1, 1)).unwrap_err();
        assert_eq!(error.to_string(), "row 2, column 2 is not a coloured block of any group");
        assert_eq!(untouched, board(START));
    }

    #[test]
    fn autoplay_adds_up_its_turns() {
        assert_eq!(board("1 1 1 / 2 2 # / # # #").autoplay(), Outcome { score: 13, turns: 2 });
        let whole = Board::from_rows(&[[6; 32]; 32]).unwrap().autoplay();
        assert_eq!(whole, Outcome { score: 1_024 * 1_024, turns: 1 });
    }
}
