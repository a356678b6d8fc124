//! The planner: an anytime beam search for a high-scoring game.

mod beam;
mod evaluation;
mod plan;
mod shortlist;
#[cfg(test)]
mod tests;

use core::fmt;

use beam::Beam;
pub use beam::Slot;
use plan::PartialGame;
pub use plan::Plan;

use super::Board;

/// Searches for a game that beats autoplay, in memory that the caller supplies and in slices of
/// work that the caller sizes.
///
/// Its [best](Self::best) plan is never worse than autoplay, only ever improves, and depends on
/// nothing but the calls made: it is the same on every platform.
///
/// ```
/// use sharkmino_core::shark::{Board, Planner, Progress, Slot};
///
/// let board: Board = "121/121/131".parse()?;
/// let mut planner = Planner::new([Slot::EMPTY; 8]);
/// planner.start(&board);
/// while planner.think(100) == Progress::Thinking {
///     // Read the keys, draw a frame, feed the watchdog.
/// }
/// assert!(planner.best().score() > board.clone().autoplay().score);
/// # Ok::<(), sharkmino_core::text::Error>(())
/// ```
pub struct Planner<M: ?Sized> {
    stage: Stage,
    root: Board,
    best: Plan,
    /// The line with the most points in the game that is being worked out.
    leader: PartialGame,
    beam: Beam,
    /// How many of the [`ATTEMPTS`] have ended.
    attempts: u8,
    /// The strategy of the only attempt, if the caller chose one.
    strategy: usize,
    is_single: bool,
    /// How many slots may be used.
    max_width: usize,
    memory: M,
}

/// Whether a [`Planner`] has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Progress {
    /// More thinking may find a better plan.
    Thinking,
    /// The plan will not change.
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Done,
    /// Done, having tried every game.
    Solved,
    /// Playing autoplay's game, which every plan must match.
    Par,
    /// Playing the best plan's first moves again, to search from there.
    Replaying,
    /// Running an attempt's first beam.
    Opening,
    /// Running a further beam from the leader, with a hoard chosen afresh from what is left.
    Continuing,
}

/// One attempt at a better game.
#[derive(Clone, Copy)]
struct Attempt {
    strategy: u8,
    width: Option<u8>,
    /// How much of the best plan it starts with, in fourteenths.
    kept: u8,
}

/// Narrow beams first, for a quick answer; then full-width beams that branch off the best plan at
/// later and later moves; last, one that saves the second commonest colour.
const ATTEMPTS: [Attempt; 12] = {
    let mut attempts = [Attempt { strategy: 0, width: None, kept: 0 }; 12];
    attempts[0].width = Some(1);
    attempts[1].width = Some(3);
    attempts[2].strategy = 1;
    let mut index = 3;
    while index < 11 {
        attempts[index].strategy = 4 * index as u8;
        attempts[index].kept = index as u8 - 2;
        index += 1;
    }
    attempts[11].strategy = 2;
    attempts
};

/// The cost of a step on a Cortex-M0+, so that equal slices take about equal times.
#[derive(Clone, Copy)]
struct Effort(u32);

impl Effort {
    /// One of the moves that [`Planner::think`] is asked for.
    const MOVE: Self = Self(17);
    /// Finding a group, or that none is left.
    const FIND: Self = Self(3);
    const PLAY: Self = Self(9);
    const EVALUATE: Self = Self(7);
    const AUTOPLAY_TURN: Self = Self(26);
}

impl<M: AsMut<[Slot]>> Planner<M> {
    /// A planner with nothing to do yet. `memory` is an array, a slice or a vector of slots; their
    /// number is the widest beam it can run.
    pub const fn new(memory: M) -> Self {
        Self {
            stage: Stage::Done,
            root: Board::EMPTY,
            best: Plan::EMPTY,
            leader: PartialGame::EMPTY,
            beam: Beam::IDLE,
            attempts: 0,
            strategy: 0,
            is_single: false,
            max_width: 0,
            memory,
        }
    }
}

impl<M: AsMut<[Slot]> + ?Sized> Planner<M> {
    /// Begins planning from `board`: first narrow beams, for a quick answer, then beams as wide as
    /// the memory.
    ///
    /// If `board` is a position that the last plan leads through, the rest of that plan is kept.
    /// So following the plan, and asking again after each move, never lowers the final score.
    pub fn start(&mut self, board: &Board) {
        self.advance_plan_to(board);
        self.root.clone_from(board);
        self.leader.restart(board);
        self.stage = Stage::Par;
        self.attempts = 0;
        self.is_single = false;
        self.max_width = self.memory.as_mut().len();
    }

    /// Like [`start`](Self::start), but runs one beam only, as wide as the memory.
    ///
    /// Strategies are numbered from 0, the most promising first. They lead to different games, so
    /// planners on several threads can take one each.
    pub fn start_strategy(&mut self, board: &Board, strategy: usize) {
        self.start(board);
        self.strategy = strategy;
        self.is_single = true;
    }

    /// Like [`start`](Self::start), but forgets the last plan and uses at most `width` slots. The
    /// search is then the same on every planner that has that many.
    #[cfg(any(feature = "console", test))]
    pub(crate) fn start_fixed(&mut self, board: &Board, width: usize) {
        self.best.clear(board.side);
        self.start(board);
        self.max_width = self.max_width.min(width);
    }

    /// Changes how many positions the running beam keeps, within what the memory holds. Time is in
    /// proportion to width, so this steers a search towards a deadline, and 1 ends it soonest.
    pub fn set_width(&mut self, width: usize) {
        let width = width.min(self.max_width).max(1);
        // Few points are left once the hoard has gone.
        self.beam.width = if self.stage == Stage::Continuing { width.div_ceil(4) } else { width };
    }

    /// Does a slice of work: about as much as trying this many `moves`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn think(&mut self, moves: u32) -> Progress {
        let mut budget = moves.saturating_mul(Effort::MOVE.0);
        while budget > 0 {
            let Effort(spent) = match self.stage {
                Stage::Done | Stage::Solved => break,
                Stage::Par => self.play_par(),
                Stage::Replaying => self.replay(),
                Stage::Opening | Stage::Continuing => {
                    match self.beam.step(self.memory.as_mut(), &mut self.leader) {
                        Some(effort) => effort,
                        None => self.end_beam(),
                    }
                }
            };
            budget = budget.saturating_sub(spent);
        }
        match self.stage {
            Stage::Done | Stage::Solved => Progress::Done,
            _ => Progress::Thinking,
        }
    }

    /// The best whole game so far.
    ///
    /// Thinking begins with autoplay's game, a move at a time. If that is not over yet, this call
    /// finishes it.
    pub fn best(&mut self) -> &Plan {
        while self.stage == Stage::Par {
            self.play_par();
        }
        &self.best
    }

    /// Whether a beam has had room for every game, so that no plan can beat the best.
    pub fn is_optimal(&self) -> bool {
        self.stage == Stage::Solved
    }

    /// Keeps what is left of the best plan at `board`, or nothing if the plan never gets there.
    fn advance_plan_to(&mut self, board: &Board) {
        let blocks = board.loose_blocks();
        self.leader.restart(&self.root);
        for position in self.best.moves() {
            let passed = self.root.side != board.side || self.leader.board.loose_blocks() <= blocks;
            let Some(group) = self.leader.board.group_at(position).filter(|_| !passed) else {
                break;
            };
            self.leader.play(&group);
        }
        if self.leader.board == *board {
            self.best.skip(&self.leader.plan);
        } else {
            self.best.clear(board.side);
        }
    }

    fn play_par(&mut self) -> Effort {
        if !self.leader.autoplay_turn() {
            self.keep_leader_if_best();
            self.begin_attempt();
        }
        Effort::AUTOPLAY_TURN
    }

    /// The current attempt, if there is one left.
    fn attempt(&self) -> Option<Attempt> {
        let single = [Attempt { strategy: 0, width: None, kept: 0 }];
        let attempts: &[_] = if self.is_single { &single } else { &ATTEMPTS };
        attempts.get(usize::from(self.attempts)).copied().filter(|_| self.max_width > 0)
    }

    fn begin_attempt(&mut self) {
        self.leader.restart(&self.root);
        self.stage = Stage::Replaying;
    }

    /// Plays one more of the moves that the attempt keeps, or starts its beam.
    fn replay(&mut self) -> Effort {
        let Some(attempt) = self.attempt() else {
            self.stage = Stage::Done;
            return Effort::FIND;
        };
        let kept = usize::from(attempt.kept) * self.best.moves().len() / 14;
        let next = self.best.moves().take(kept).nth(self.leader.plan.moves().len());
        if let Some(group) = next.and_then(|position| self.leader.board.group_at(position)) {
            self.leader.play(&group);
        } else {
            let strategy = if self.is_single { self.strategy } else { attempt.strategy.into() };
            self.beam.start(self.memory.as_mut(), &self.leader, strategy);
            self.beam.overflowed = kept > 0;
            self.stage = Stage::Opening;
            self.set_width(attempt.width.map_or(usize::MAX, usize::from));
        }
        Effort::PLAY
    }

    /// The leader may have moves left: the beam drops a line as soon as it takes the hoard.
    fn end_beam(&mut self) -> Effort {
        if self.leader.board.groups().next().is_some() {
            self.beam.start(self.memory.as_mut(), &self.leader, 0);
            if core::mem::replace(&mut self.stage, Stage::Continuing) == Stage::Opening {
                self.set_width(self.beam.width);
            }
        } else if self.stage == Stage::Opening && !self.beam.overflowed {
            self.keep_leader_if_best();
            self.stage = Stage::Solved;
        } else {
            self.keep_leader_if_best();
            self.attempts += 1;
            self.begin_attempt();
        }
        Effort::PLAY
    }

    fn keep_leader_if_best(&mut self) {
        if self.leader.plan.score() > self.best.score() {
            self.best.copy_from(&self.leader.plan);
        }
    }
}

impl<M: ?Sized> fmt::Debug for Planner<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("best", &self.best).finish_non_exhaustive()
    }
}
