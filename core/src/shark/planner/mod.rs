//! The planner: an anytime beam search for a high-scoring game.

mod beam;
mod outlook;
mod plan;
mod shortlist;

use beam::Beam;
pub use beam::Slot;
use outlook::Outlook;
use plan::Line;
pub use plan::Plan;

use super::{Board, NoGroup};
use crate::Position;

/// Finding the best group makes an autoplay turn cost about this many tried moves more.
const AUTOPLAY_SURCHARGE: u32 = 3;

/// Searches for a game that beats autoplay, in memory that the caller supplies and in slices of
/// work that the caller sizes.
///
/// Its [best](Self::best) plan is never worse than autoplay, only ever improves, and depends on
/// nothing but the calls made: it is the same on every platform.
///
/// ```
/// use sharkmino_core::shark::{Board, Planner, Progress, Slot};
///
/// let board = Board::from_rows(&[[1, 2, 1], [1, 2, 1], [1, 3, 1]])?;
/// let mut planner = Planner::new([Slot::EMPTY; 8]);
/// planner.start(&board);
/// while planner.think(100) == Progress::Thinking {
///     // Read the keys, draw a frame, feed the watchdog.
/// }
/// assert!(planner.best().score() > board.clone().autoplay().score);
/// # Ok::<(), sharkmino_core::shark::BoardError>(())
/// ```
pub struct Planner<M> {
    memory: M,
    stage: Stage,
    root: Board,
    best: Plan,
    /// The line that will next be played out and compared with `best`.
    leader: Line,
    beam: Beam,
    /// The beams that are still to run.
    agenda: Agenda,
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
    /// Playing autoplay's game, which every plan must match.
    Par,
    Searching,
    /// Playing the beam's best line out to the end.
    Finishing,
}

#[derive(Clone, Copy)]
struct Agenda {
    strategy: usize,
    width: usize,
    /// How many beams are left, this one included.
    beams: usize,
}

impl<M: AsMut<[Slot]>> Planner<M> {
    /// A planner with nothing to do yet. `memory` is an array, a slice or a vector of slots; their
    /// number is the widest beam it can run.
    pub const fn new(memory: M) -> Self {
        Self {
            memory,
            stage: Stage::Done,
            root: Board::EMPTY,
            best: Plan::EMPTY,
            leader: Line::EMPTY,
            beam: Beam::IDLE,
            agenda: Agenda { strategy: 0, width: 0, beams: 0 },
        }
    }

    /// Begins planning from `board`: first a narrow beam, for a quick answer, then beams as wide as
    /// the memory.
    ///
    /// If `board` is a position that the last plan leads through, the rest of that plan is kept.
    /// So following the plan, and asking again after each move, never lowers the final score.
    pub fn start(&mut self, board: &Board) {
        self.begin(board, Agenda { strategy: 0, width: 1, beams: 3 });
    }

    fn begin(&mut self, board: &Board, agenda: Agenda) {
        self.follow_plan_to(board);
        self.root.clone_from(board);
        self.leader.restart(board);
        (self.stage, self.agenda) = (Stage::Par, agenda);
    }

    /// Keeps what is left of the best plan at `board`, or nothing if the plan never gets there.
    fn follow_plan_to(&mut self, board: &Board) {
        let (mut moves, mut points) = (0, 0);
        let blocks = board.loose_blocks();
        for position in self.best.moves() {
            if self.root.side != board.side || self.root.loose_blocks() <= blocks {
                break;
            }
            let Ok(scored) = self.root.play(position) else { break };
            (moves, points) = (moves + 1, points + scored);
        }
        if self.root == *board {
            self.leader.plan.copy_tail(&self.best, moves, points);
            self.best.copy_from(&self.leader.plan);
        } else {
            self.best.clear(board.side);
        }
    }

    /// Plays `moves` from the starting position and then autoplays, and keeps that game if it is
    /// the best so far. This brings back a plan that was stored.
    ///
    /// # Errors
    ///
    /// If a move names no group. The planner is then unchanged.
    pub fn adopt(&mut self, moves: impl IntoIterator<Item = Position>) -> Result<(), NoGroup> {
        let mut line = Line::EMPTY;
        line.restart(&self.root);
        for position in moves {
            line.play(&line.board.group_at(position).ok_or(NoGroup { position })?);
        }
        while line.autoplay_turn() {}
        if line.plan.score() > self.best.score() {
            self.best.copy_from(&line.plan);
        }
        Ok(())
    }

    /// Does a slice of work, in which at most `moves` moves are tried.
    #[inline(always)]
    pub fn think(&mut self, moves: u32) -> Progress {
        let mut spent = 0;
        while spent < moves {
            spent += 1;
            match self.stage {
                Stage::Done => break,
                Stage::Par | Stage::Finishing => {
                    self.play_out();
                    spent = spent.saturating_add(AUTOPLAY_SURCHARGE);
                }
                Stage::Searching => {
                    if self.beam.step(self.memory.as_mut(), &mut self.leader).is_none() {
                        self.stage = Stage::Finishing;
                    }
                }
            }
        }
        if self.stage == Stage::Done { Progress::Done } else { Progress::Thinking }
    }

    /// The best whole game so far.
    ///
    /// Thinking begins with autoplay's game, a move at a time. If that is not over yet, this call
    /// finishes it.
    pub fn best(&mut self) -> &Plan {
        while self.stage == Stage::Par {
            self.play_out();
        }
        &self.best
    }

    /// Plays one turn towards the end of the leading line; at its end, moves on to the next beam.
    fn play_out(&mut self) {
        if self.leader.autoplay_turn() {
            return;
        }
        if self.leader.plan.score() > self.best.score() {
            self.best.copy_from(&self.leader.plan);
        }
        let Agenda { strategy, width, beams } = self.agenda;
        // A beam that never had to drop a position has seen every game.
        if beams == 0 || (self.stage == Stage::Finishing && !self.beam.overflowed) {
            self.stage = Stage::Done;
            return;
        }
        let slots = self.memory.as_mut();
        self.leader.restart(&self.root);
        self.beam.start(slots, &self.root, Outlook::new(&self.root, strategy), width);
        let strategy = strategy + usize::from(width >= slots.len());
        self.agenda = Agenda { strategy, width: slots.len(), beams: beams - 1 };
        self.stage = Stage::Searching;
    }
}

impl<M> core::fmt::Debug for Planner<M> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Planner").field("best", &self.best).finish_non_exhaustive()
    }
}
