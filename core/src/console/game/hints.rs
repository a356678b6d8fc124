//! Runs the planner for the player: hints during a game, and a score to beat after it.

use super::history::{History, Move, Moves};
use crate::Position;
use crate::shark::{Group, Planner, Progress, Slot};

/// Trying a move costs in proportion to the board's side. This much fills about half a Pico's tick,
/// and lets a narrow beam finish a 20x20 board before the last deadline.
const WORK_A_TICK: usize = 480;
/// The best hint so far is shown this often, and a small board's search ends with the first.
const HINT_TICKS: u32 = 90;
const SMALL_SIDE: usize = 12;
const LONGEST_TICKS: u32 = 3 * HINT_TICKS;
/// Every console has this many slots, so the target of a board is the same on all of them.
const TARGET_WIDTH: usize = 2;
/// The progress bar moves seldom, since a frame costs as much as several ticks of thinking.
const PROGRESS_TICKS: u32 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    /// Planning from the current position.
    Hint,
    /// Planning from the first board, for the end screen.
    Review,
}

/// What a tick of thinking has to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Advice {
    Nothing,
    Progress,
    Hint,
}

#[derive(Default)]
pub(crate) struct Adviser {
    task: Option<Task>,
    ticks: u32,
    deadline: u32,
    /// What is left of the last hinted game, for as long as the player follows it.
    pub line: Moves,
    /// The final score at the end of `line`.
    planned_score: u32,
    /// What the last review found. The planner holds that game until the next hint.
    pub target: u32,
}

impl Adviser {
    /// The next move of the hinted game, and that game's final score.
    pub fn hint(&self) -> Option<(Position, u32)> {
        self.line.first().map(|next| (next.position(), self.planned_score))
    }

    /// While it thinks: the share of its time that it has used, in percent.
    pub fn progress(&self) -> Option<u32> {
        self.task?;
        let shown = self.ticks - self.ticks % PROGRESS_TICKS;
        Some((100 * shown).checked_div(self.deadline).unwrap_or(0))
    }

    /// Starts on `task`, unless it is already at that.
    pub fn start(&mut self, task: Task) {
        if self.task.replace(task) != Some(task) {
            self.ticks = 0;
        }
    }

    /// Notes the player's move, which may or may not be the hinted one.
    pub fn played(&mut self, group: &Group) {
        if self.hint().is_some_and(|(hint, _)| hint == group.anchor()) {
            self.line.remove(0);
        } else {
            self.line.clear();
        }
        self.task = None;
    }

    /// Notes that `moves` were undone. They lead back to the hinted line, so its planned score stands; and
    /// if they finished a hinted game, their `ending` score is a planned score too.
    pub fn taken_back(&mut self, moves: &[Move], ending: Option<u32>) {
        self.task = None;
        if ending.is_some() || !self.line.is_empty() {
            self.planned_score = ending.unwrap_or(self.planned_score);
            self.line = moves.iter().chain(&self.line).copied().collect();
        }
    }

    /// Takes on a line that is known already, from a save or a level.
    pub fn follow(&mut self, line: impl Iterator<Item = Move>, planned_score: u32) {
        self.task = None;
        self.planned_score = planned_score;
        // In place, since `collect` would put the line on the stack twice.
        self.line.clear();
        self.line.extend(line);
    }

    pub fn tick(&mut self, history: &History, planner: &mut Planner<[Slot]>, slots: u8) -> Advice {
        let Some(task) = self.task else { return Advice::Nothing };
        let side = history.board().side();
        if self.ticks == 0 {
            let is_quick = task == Task::Hint && side <= SMALL_SIDE;
            self.deadline = if is_quick { HINT_TICKS } else { LONGEST_TICKS };
            // The last plan is not saved, so a search that built on it would differ after a restart.
            match task {
                Task::Hint => planner.start_fixed(history.board(), slots.into()),
                Task::Review => planner.start_fixed(history.first_board(), TARGET_WIDTH),
            }
        }
        self.ticks += 1;
        let done = planner.think((WORK_A_TICK / side) as u32) == Progress::Done;
        if done || self.ticks == self.deadline {
            self.task = None;
        } else if !self.ticks.is_multiple_of(HINT_TICKS) {
            let moved = self.ticks.is_multiple_of(PROGRESS_TICKS);
            return if moved { Advice::Progress } else { Advice::Nothing };
        }
        let plan = planner.best();
        if task == Task::Review {
            self.target = plan.score();
            return Advice::Progress;
        }
        // The planner may never have seen the line, which can come from a save.
        let total = history.score() + plan.score();
        if self.line.is_empty() || total > self.planned_score {
            self.line = plan.moves().map(Move::new).collect();
            self.planned_score = total;
        }
        Advice::Hint
    }
}
