//! A turn spread over time, so that it can be seen.

use super::settings::Speed;
use crate::Position;
use crate::shark::{Board, Cell, Group, MAX_SIDE, Phase, Turn};

/// One phase of a turn in progress.
pub(crate) struct Motion {
    /// Its next step is `phase`, which is taken once it has been shown.
    turn: Turn,
    board: Board,
    phase: Phase,
    gaps: Gaps,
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
            gaps: Gaps::NONE,
            elapsed: 0,
        }
    }

    /// The board as it stood when the phase began.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn group(&self) -> &Group {
        self.turn.group()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How far the phase has got, from 0 to [`WHOLE`](Self::WHOLE).
    pub fn progress(&self) -> i32 {
        self.elapsed as i32 * Self::WHOLE / self.duration() as i32
    }

    /// How many cells the block at `position` falls in this phase.
    pub fn drop(&self, position: Position) -> i32 {
        self.gaps.under(position)
    }

    /// The longest [`drop`](Self::drop).
    pub fn longest_drop(&self) -> i32 {
        self.gaps.most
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
            self.gaps =
                if self.phase == Phase::Rotate { Gaps::NONE } else { Gaps::of(&self.board) };
            // A fall in which nothing falls would look like a stutter.
            if self.phase == Phase::Rotate || self.gaps.most > 0 {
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
}

/// The empty cells that blocks fall through: a word for each column, and a bit for each row.
struct Gaps {
    empty: [u32; MAX_SIDE],
    black: [u32; MAX_SIDE],
    /// The most under any one block.
    most: i32,
}

impl Gaps {
    const NONE: Self = Self { empty: [0; MAX_SIDE], black: [0; MAX_SIDE], most: 0 };

    fn of(board: &Board) -> Self {
        let mut gaps = Self::NONE;
        for column in 0..board.side() {
            for row in (0..board.side()).rev() {
                let position = Position::new(row, column);
                match board.get(position) {
                    Some(Cell::Empty) => gaps.empty[column] |= 1 << row,
                    Some(Cell::Black) => gaps.black[column] |= 1 << row,
                    _ => gaps.most = gaps.most.max(gaps.under(position)),
                }
            }
        }
        gaps
    }

    /// Counts from `position` down to the floor or the first black block.
    fn under(&self, Position { row, column }: Position) -> i32 {
        let (empty, black) = (self.empty[column] >> row, self.black[column] >> row);
        let above_black = black.wrapping_sub(1) & !black;
        if empty == 0 { 0 } else { (empty & above_black).count_ones() as i32 }
    }
}
