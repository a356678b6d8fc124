//! A turn spread over time, so that it can be seen.

use super::settings::Speed;
use crate::Position;
use crate::shark::{Board, Cell, Group, MAX_SIDE, Phase, Turn};

/// One phase of a turn in progress.
pub(crate) struct Motion {
    /// Its next step is `phase`, which is taken once it has been shown.
    turn: Turn,
    /// The board as it stood when the phase began.
    pub board: Board,
    pub phase: Phase,
    /// The most cells that any block falls in this phase.
    pub longest_drop: i32,
    /// The empty and the black cells: a word for each column, and a bit for each row.
    empty: [u32; MAX_SIDE],
    black: [u32; MAX_SIDE],
    /// Time spent in this phase, in quarter ticks.
    elapsed: u32,
}

impl Motion {
    /// What [`progress`](Self::progress) gives when a phase is complete.
    pub const WHOLE: i32 = 256;

    pub fn new(board: &Board, group: Group) -> Self {
        Self {
            turn: Turn::new(group),
            board: board.clone(),
            phase: Phase::Remove,
            longest_drop: 0,
            empty: [0; _],
            black: [0; _],
            elapsed: 0,
        }
    }

    pub fn group(&self) -> &Group {
        self.turn.group()
    }

    /// How far the phase has got, from 0 to [`WHOLE`](Self::WHOLE).
    pub fn progress(&self) -> i32 {
        self.elapsed as i32 * Self::WHOLE / self.duration() as i32
    }

    /// How many cells a block falls in this phase: the empty ones down to the floor or a black block.
    pub fn drop(&self, Position { row, column }: Position) -> i32 {
        let empty = self.empty[column] >> row;
        let black = self.black[column] >> row;
        let above_black = black.wrapping_sub(1) & !black;
        if empty == 0 { 0 } else { (empty & above_black).count_ones() as i32 }
    }

    /// Whether the next tick is the first of a phase.
    pub fn is_between_phases(&self) -> bool {
        self.elapsed == 0
    }

    /// Moves on by one tick, and says whether any of the turn is left.
    pub fn tick(&mut self, speed: Speed) -> bool {
        self.elapsed += speed.quarters();
        if self.elapsed < self.duration() {
            return true;
        }
        self.elapsed = 0;
        loop {
            self.phase = match self.turn.step(&mut self.board) {
                Some(Phase::Remove) => Phase::Fall,
                Some(Phase::Fall) => Phase::Rotate,
                Some(Phase::Rotate) => Phase::FallAgain,
                Some(Phase::FallAgain) | None => return false,
            };
            // A fall in which nothing falls would look like a stutter.
            if self.phase == Phase::Rotate || self.measure_fall() > 0 {
                return true;
            }
        }
    }

    fn duration(&self) -> u32 {
        let ticks = match self.phase {
            Phase::Remove => 16,
            Phase::Fall | Phase::FallAgain => 14,
            Phase::Rotate => 44,
        };
        ticks * Speed::Normal.quarters()
    }

    /// Prepares [`drop`](Self::drop) for the present board, and gives the longest.
    fn measure_fall(&mut self) -> i32 {
        self.longest_drop = 0;
        for column in 0..self.board.side() {
            self.empty[column] = 0;
            self.black[column] = 0;
            for row in (0..self.board.side()).rev() {
                let position = Position::new(row, column);
                match self.board.get(position) {
                    Some(Cell::Empty) => self.empty[column] |= 1 << row,
                    Some(Cell::Black) => self.black[column] |= 1 << row,
                    _ => self.longest_drop = self.longest_drop.max(self.drop(position)),
                }
            }
        }
        self.longest_drop
    }
}
