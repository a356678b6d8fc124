//! A game of Tetromino: rounds, points and streaks.

use super::deal::{Origin, PuzzleKey};
use super::held_piece::HeldPiece;
use crate::Position;
use crate::deals::{Level, deal_grid};
use crate::tetromino::{Grid, Placement};

const BEST_POINTS: u32 = 100;
const STREAK_BONUS: u32 = 50;

/// How a game stood when a round began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Rounds played.
    pub round: u8,
    pub score: u16,
    /// Best placements in a row.
    pub streak: u8,
}

impl Tally {
    pub const START: Self = Self { round: 0, score: 0, streak: 0 };

    /// Whether so many rounds could have come to this.
    pub fn is_possible(self) -> bool {
        self.streak <= self.round && u32::from(self.score) <= perfect_score(self.round)
    }
}

/// A submitted piece, against the best.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub sum: i32,
    pub best: Placement,
    pub points: u32,
    pub perfect: bool,
}

pub(crate) struct TetrominoGame {
    pub origin: Origin,
    pub hinted: bool,
    pub grid: Grid,
    pub tally: Tally,
    pub piece: HeldPiece,
    pub verdict: Option<Verdict>,
}

impl TetrominoGame {
    /// `grid` is that of the first round.
    #[inline(always)] // Or the game would be on the stack twice.
    pub fn new(origin: Origin, grid: &Grid, hinted: bool) -> Self {
        let piece = HeldPiece::first(grid);
        Self { origin, hinted, grid: grid.clone(), tally: Tally::START, piece, verdict: None }
    }

    pub fn key(&self) -> PuzzleKey {
        PuzzleKey::of_grid(self.origin, &self.grid)
    }

    /// The rounds in a game. Only an id gives more than one grid.
    pub fn rounds(origin: Origin) -> u8 {
        if origin.id().is_some() { 5 } else { 1 }
    }

    pub fn begin_round(&mut self, tally: Tally) {
        self.tally = tally;
        self.verdict = None;
        if let Some(id) = self.origin.id() {
            deal_grid(id, tally.round, &mut self.grid);
        }
        self.piece = HeldPiece::first(&self.grid);
    }

    pub fn next_round(&mut self) {
        let is_perfect = self.verdict.is_some_and(|verdict| verdict.perfect);
        let streak = if is_perfect { self.tally.streak + 1 } else { 0 };
        self.begin_round(Tally { round: self.submitted(), score: self.score() as u16, streak });
    }

    /// How many pieces have been submitted.
    pub fn submitted(&self) -> u8 {
        self.tally.round + u8::from(self.verdict.is_some())
    }

    /// The points so far. In a level it is the sum that was submitted.
    pub fn score(&self) -> i32 {
        match self.verdict {
            None => self.tally.score.into(),
            Some(verdict) if self.origin.level().is_some() => verdict.sum,
            Some(verdict) => i32::from(self.tally.score) + verdict.points as i32,
        }
    }

    /// The scores for one, two and three stars: in a free game a quarter, a half and all of the most.
    pub fn targets(&self) -> [i32; 3] {
        let most = perfect_score(Self::rounds(self.origin)) as i32;
        self.origin.level().map_or([most / 4, most / 2, most], Level::targets)
    }

    /// Whether the player has seen a best placement. A level shows none after a miss.
    pub fn has_revealed(&self) -> bool {
        self.hinted || (self.submitted() > 0 && self.origin.level().is_none())
    }

    pub fn submit_best(&mut self) {
        if let Some(best) = self.grid.best() {
            self.piece = HeldPiece { shape: best.shape(), corner: best.corner() };
            self.submit();
        }
    }

    pub fn is_over(&self) -> bool {
        self.submitted() == Self::rounds(self.origin)
    }

    pub fn placement(&self) -> Option<Placement> {
        self.grid.place(self.piece.shape, self.piece.corner)
    }

    pub fn submit(&mut self) {
        let Some((own, best)) = self.placement().zip(self.grid.best()) else { return };
        let perfect = own.sum() == best.sum();
        // Of several equal placements, the player's own is the one to show.
        let best = if perfect { own } else { best };
        let points = points(&self.grid, own.sum(), best.sum(), self.tally.streak);
        self.verdict = Some(Verdict { sum: own.sum(), best, points, perfect });
    }
}

pub(crate) fn sum_of(grid: &Grid, cells: &[Position]) -> i32 {
    cells.iter().filter_map(|&cell| grid.get(cell)).map(i32::from).sum()
}

/// The points for a `sum` on a grid whose best is `best`, after `streak` best placements in a row.
///
/// They rise from none for an average four cells to 100 for the best, so that they mean the same
/// whatever the numbers are. The best also earns a bonus that grows with the streak.
fn points(grid: &Grid, sum: i32, best: i32, streak: u8) -> u32 {
    if sum >= best {
        return points_for_best(streak);
    }
    let total: i32 = grid.values().map(i32::from).sum();
    let average = (4 * total).div_euclid((grid.rows() * grid.columns()) as i32);
    if sum <= average { 0 } else { BEST_POINTS * sum.abs_diff(average) / best.abs_diff(average) }
}

fn perfect_score(rounds: u8) -> u32 {
    (0..rounds).map(points_for_best).sum()
}

fn points_for_best(streak: u8) -> u32 {
    BEST_POINTS + STREAK_BONUS * (u32::from(streak) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_run_from_the_average_to_the_best_and_then_jump() {
        let grid = Grid::from_rows(&[[-9, -9, -9, -9, 1, 1, 1, 1]]).unwrap();
        let worth = |sum, streak| points(&grid, sum, 4, streak);
        assert_eq!([-36, -16, -6, 3, 4].map(|sum| worth(sum, 0)), [0, 0, 50, 95, 150]);
        assert_eq!([worth(3, 2), worth(4, 2)], [95, 250]);
    }
}
