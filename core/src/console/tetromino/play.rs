//! A game of Tetromino in a player's hands.

use super::deal::deal;
use super::hand::Hand;
use super::scoring::{points, points_for_best};
use crate::Position;
use crate::console::layout::{GridLayout, TABLE_AREA};
use crate::console::{GameId, Key};
use crate::tetromino::{Grid, Placement, Shape};

/// The rounds in a generated game. A loaded grid is a game of one.
pub(crate) const ROUNDS: u8 = 5;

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
        let most: u32 = (0..self.round).map(points_for_best).sum();
        self.streak <= self.round && u32::from(self.score) <= most
    }
}

/// A submitted piece, against the best.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub best: Placement,
    pub points: u32,
    pub perfect: bool,
}

pub(crate) struct TetrominoPlay {
    /// A loaded grid has none.
    pub id: Option<GameId>,
    pub grid: Grid,
    pub tally: Tally,
    pub hand: Hand,
    pub hinted: bool,
    pub verdict: Option<Verdict>,
    /// The first cell on the screen, when the grid is too big for it.
    pub scroll: Position,
}

impl TetrominoPlay {
    pub const fn new() -> Self {
        Self {
            id: None,
            grid: Grid::EMPTY,
            tally: Tally::START,
            hand: Hand::FIRST,
            hinted: false,
            verdict: None,
            scroll: Position::new(0, 0),
        }
    }

    /// Starts game `id`, or without one a game on the grid already in place.
    pub fn begin(&mut self, id: Option<GameId>) {
        if id.is_some() && id == self.id {
            return self.restart();
        }
        (self.id, self.hinted) = (id, false);
        self.begin_round(Tally::START);
    }

    /// Notes that the player has watched the solver on `grid`: a hint, if it is yet to be answered.
    pub fn note_watched(&mut self, grid: &Grid) {
        self.hinted |= self.verdict.is_none() && self.grid == *grid;
    }

    /// Goes back to the first round. Having seen an answer counts as a hint.
    pub fn restart(&mut self) {
        self.hinted |= self.submitted() > 0;
        self.begin_round(Tally::START);
    }

    pub fn begin_round(&mut self, tally: Tally) {
        (self.tally, self.verdict, self.scroll) = (tally, None, Position::new(0, 0));
        if let Some(id) = self.id {
            deal(id, tally.round, &mut self.grid);
        }
        self.hand = Hand::FIRST;
        self.hand.take_first_fit(Shape::ALL, &self.grid);
    }

    pub fn rounds(&self) -> u8 {
        if self.id.is_some() { ROUNDS } else { 1 }
    }

    /// How many pieces have been submitted.
    pub fn submitted(&self) -> u8 {
        self.tally.round + u8::from(self.verdict.is_some())
    }

    pub fn score(&self) -> u32 {
        u32::from(self.tally.score) + self.verdict.map_or(0, |verdict| verdict.points)
    }

    pub fn is_over(&self) -> bool {
        self.submitted() == self.rounds()
    }

    pub fn placement(&self) -> Option<Placement> {
        self.grid.place(self.hand.shape, self.hand.corner)
    }

    pub fn layout(&self) -> GridLayout {
        GridLayout::new(&self.grid, TABLE_AREA, self.scroll)
    }

    pub fn key(&mut self, key: Key) {
        match (self.verdict, key) {
            (None, Key::A) => return self.submit(),
            (None, Key::B) => self.hand.turn(&self.grid),
            (None, Key::X) => self.hand.swap(&self.grid),
            (None, Key::Press) => self.hand.mirror(&self.grid),
            (None, _) => key.direction().into_iter().for_each(|to| self.hand.shift(to, &self.grid)),
            (Some(verdict), Key::A) if !self.is_over() => {
                let streak = if verdict.perfect { self.tally.streak + 1 } else { 0 };
                self.begin_round(Tally {
                    round: self.submitted(),
                    score: self.score() as u16,
                    streak,
                });
            }
            (Some(_), _) => return,
        }
        self.hold(self.hand);
    }

    /// Moves the piece under a pointer. Scrolling would take the cell from under it, so the piece
    /// stays in view instead.
    pub fn point(&mut self, cell: Position) {
        if self.verdict.is_none()
            && let Some(hand) = Hand::around(cell, self.hand.shape, &self.grid)
        {
            let wanted = self.layout().scroll_to_show(hand.corner, hand.shape);
            let row = hand.corner.row + self.scroll.row - wanted.row;
            let column = hand.corner.column + self.scroll.column - wanted.column;
            self.hand.corner = Position::new(row, column);
        }
    }

    pub fn hold(&mut self, hand: Hand) {
        self.hand = hand;
        self.scroll = self.layout().scroll_to_show(hand.corner, hand.shape);
    }

    pub fn submit(&mut self) {
        let Some((own, best)) = self.placement().zip(self.grid.best_placement()) else { return };
        let perfect = own.sum() == best.sum();
        // Of several equal placements, the player's own is the one to celebrate.
        let best = if perfect { own } else { best };
        let points = points(&self.grid, own.sum(), best.sum(), self.tally.streak);
        self.verdict = Some(Verdict { best, points, perfect });
        self.scroll = self.layout().scroll_to_show(best.corner(), best.shape());
    }
}
