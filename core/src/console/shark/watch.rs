//! Autoplay, shown phase by phase.

use super::motion::Motion;
use crate::console::GameId;
use crate::console::pace::Pace;
use crate::console::settings::Speed;
use crate::shark::{Board, Choice};

/// How long the chosen group and the reason are shown before it goes, in quarter ticks.
const DWELL: u32 = 110 * Speed::Normal.quarters();

pub(crate) struct SharkWatch {
    pub id: Option<GameId>,
    pub first_board: Board,
    pub board: Board,
    pub pace: Pace,
    pub score: u32,
    pub turns: u32,
    /// The group about to go, unless one is going.
    pub choice: Option<Choice>,
    pub motion: Option<Motion>,
    dwelt: u32,
}

impl SharkWatch {
    pub const fn new() -> Self {
        Self {
            id: None,
            first_board: Board::EMPTY,
            board: Board::EMPTY,
            pace: Pace::Finished,
            score: 0,
            turns: 0,
            choice: None,
            motion: None,
            dwelt: 0,
        }
    }

    pub fn begin(&mut self, id: Option<GameId>, board: &Board) {
        self.id = id;
        self.first_board.clone_from(board);
        self.rewind();
    }

    pub fn rewind(&mut self) {
        self.board.clone_from(&self.first_board);
        (self.score, self.turns, self.pace) = (0, 0, Pace::Running);
        self.choose();
    }

    /// Shows one more phase and pauses. A step that is still being shown is cut short.
    pub fn step(&mut self) {
        while self.pace == Pace::Stepping {
            self.tick(Speed::Fastest);
        }
        if self.pace != Pace::Finished {
            self.pace = Pace::Stepping;
            self.dwelt = DWELL;
        }
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self, speed: Speed) -> bool {
        if let Some(motion) = &mut self.motion {
            let more = motion.tick(speed);
            if motion.is_between_phases() {
                self.pace.end_step();
            }
            if !more {
                self.choose();
            }
            return true;
        }
        self.dwelt += speed.quarters();
        let Some(Choice { group, .. }) = self.choice.take_if(|_| self.dwelt >= DWELL) else {
            return false;
        };
        let motion = Motion::new(&self.board, group);
        self.board.take_turn(motion.group());
        self.score += motion.group().points();
        self.turns += 1;
        self.motion = Some(motion);
        true
    }

    fn choose(&mut self) {
        (self.motion, self.dwelt) = (None, 0);
        self.choice = self.board.choice();
        if self.choice.is_none() {
            self.pace = Pace::Finished;
        }
    }
}
