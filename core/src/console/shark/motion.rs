//! A turn spread over time, so that it can be seen.

use crate::console::settings::Speed;
use crate::shark::{Board, Group, Phase, Turn};

/// One phase of a turn in progress.
pub(crate) struct Motion {
    turn: Turn,
    before: Board,
    after: Board,
    phase: Phase,
    /// Time spent in this phase, in quarter ticks.
    elapsed: u32,
}

impl Motion {
    /// What [`progress`](Self::progress) gives when a phase is complete.
    pub const WHOLE: i32 = 256;

    pub fn new(board: &Board, group: Group) -> Self {
        let (mut turn, mut after) = (Turn::new(group), board.clone());
        turn.step(&mut after);
        Self { turn, before: board.clone(), after, phase: Phase::Remove, elapsed: 0 }
    }

    /// The board as it stood when the phase began.
    pub fn board(&self) -> &Board {
        &self.before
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
        self.before.clone_from(&self.after);
        while let Some(phase) = self.turn.step(&mut self.after) {
            self.phase = phase;
            // A fall in which nothing falls would look like a stutter.
            if phase == Phase::Rotate || self.after != self.before {
                return true;
            }
        }
        false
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
