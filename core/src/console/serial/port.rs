//! The protocol as the console sees it: bytes in and out, time-outs, and something to show.

use super::job::COLUMNS;
use super::reply::{Answer, Failure, Reply};
use super::session::{News, Phase, Session};
use super::{PATIENCE_SECONDS, UNREAD_SECONDS};
use crate::Puzzle;
use crate::console::{Intake, IntakeError, TICK_MS};
use crate::tetromino::Placement;

/// After this much silence, whatever was sending a failed input or half a line has stopped.
const SILENCE_SECONDS: u32 = 2;

const TICKS_A_SECOND: u32 = 1000 / TICK_MS;

/// Drawing a frame costs as much as reading thousands of numbers, so progress is shown seldom.
const PROGRESS_TICKS: u32 = TICKS_A_SECOND / 2;

/// Bounds the work of one call. Each cut slows the reader down, so it is no smaller than need be.
const BYTES_A_CALL: usize = 1536;

/// What the port is doing, or did last.
#[derive(Clone, Copy)]
pub(crate) enum Activity<'a> {
    Idle,
    /// `rows` is 0 until the size line has come.
    Reading {
        puzzle: Puzzle,
        rows_read: usize,
        rows: usize,
    },
    Solving {
        score: u32,
    },
    SharkSolved {
        score: u32,
        turns: u32,
    },
    TetrominoSolved(Placement),
    Failed(&'a Failure),
}

pub(crate) struct Serial {
    session: Session,
    /// Ticks since a byte was last taken or worked on.
    quiet: u32,
    /// Ticks for which unread replies have held up the input.
    stalled: u32,
    /// Ticks until progress may be shown again.
    resting: u32,
    /// Whether the last call to `receive` left bytes untaken.
    held_back: bool,
}

impl Serial {
    pub(crate) const fn new() -> Self {
        Self { session: Session::new(), quiet: 0, stalled: 0, resting: 0, held_back: false }
    }

    pub(crate) fn intake(&self) -> &Intake<COLUMNS> {
        &self.session.job.intake
    }

    pub(crate) fn activity(&self) -> Activity<'_> {
        let Session { phase, job, result, .. } = &self.session;
        if let Some(outcome) = job.autoplay {
            return Activity::Solving { score: outcome.score };
        }
        if matches!(phase, Phase::Reading | Phase::Ending) {
            let (rows_read, rows) = if job.has_begun() { job.intake.progress() } else { (0, 0) };
            return Activity::Reading { puzzle: job.intake.puzzle(), rows_read, rows };
        }
        match result {
            None => Activity::Idle,
            Some(Ok(Answer::Shark(end))) => {
                Activity::SharkSolved { score: end.score, turns: end.turns }
            }
            Some(Ok(Answer::Tetromino(best))) => Activity::TetrominoSolved(*best),
            Some(Err(failure)) => Activity::Failed(failure),
        }
    }

    /// Takes a whole puzzle from elsewhere. A request under way loses its own, and is cancelled.
    pub(crate) fn take_puzzle<const N: usize>(
        &mut self,
        intake: &Intake<N>,
    ) -> Result<(), IntakeError> {
        self.session.job.intake.copy(intake)?;
        self.session.abandon(Failure::Cancelled);
        Ok(())
    }

    /// Tells the host to wait, if the puzzle that it loaded is still on offer.
    pub(crate) fn asked(&mut self) {
        if self.session.phase == Phase::Offering {
            self.session.outbox.say(Reply::Confirm);
        }
    }

    /// Tells the host whether the puzzle that it loaded is now on the screen.
    pub(crate) fn answered(&mut self, accepted: bool) {
        let session = &mut self.session;
        if session.phase == Phase::Offering {
            session.phase = Phase::Idle;
            session.outbox.say(if accepted { Reply::Ok } else { Reply::Error(Failure::Declined) });
        }
    }

    pub(crate) fn receive(&mut self, bytes: &[u8]) -> usize {
        self.session.terminal.expect(bytes.len() == 1 && self.quiet > 0 && !self.held_back);
        let offered = bytes.get(..BYTES_A_CALL).unwrap_or(bytes);
        let mut rest = offered;
        self.session.advance(&mut rest);
        let taken = offered.len() - rest.len();
        self.held_back = taken < bytes.len();
        if taken > 0 {
            self.quiet = 0;
        }
        taken
    }

    pub(crate) fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        let length = self.session.outbox.transmit(buffer);
        if length > 0 {
            self.stalled = 0;
        }
        length
    }

    /// A request whose input is complete goes on unheard, since `cat` hangs up as soon as it has
    /// written.
    pub(crate) fn hang_up(&mut self) {
        if !matches!(self.session.phase, Phase::Ending | Phase::Offering) {
            self.session.abandon(Failure::HungUp);
        }
        self.session.terminal.line.take();
        self.session.outbox.mute();
        (self.stalled, self.held_back) = (0, false);
    }

    /// Ticks until there is something to do.
    pub(crate) fn next_tick(&self) -> Option<u32> {
        let work = if self.is_stalled() {
            Some((UNREAD_SECONDS * TICKS_A_SECOND).saturating_sub(self.stalled))
        } else {
            (self.session.is_busy() || self.held_back).then_some(1)
        };
        let news = match self.session.news {
            News::None => None,
            News::Progress => Some(self.resting),
            _ => Some(1),
        };
        let time_out = self.patience().map(|ticks| ticks.saturating_sub(self.quiet));
        [work, news, time_out].into_iter().flatten().min().map(|ticks| ticks.max(1))
    }

    /// Lets `count` ticks pass, which must be no more than [`next_tick`](Self::next_tick) gave.
    pub(crate) fn pass(&mut self, count: u32) {
        self.resting = self.resting.saturating_sub(count);
        let waiting = self.session.is_busy() || self.is_stalled();
        self.quiet = if waiting { 0 } else { self.quiet.saturating_add(count) };
        if self.is_stalled() {
            self.stalled = self.stalled.saturating_add(count);
            if self.stalled >= UNREAD_SECONDS * TICKS_A_SECOND {
                self.stalled = 0;
                self.session.drop_unread();
            }
        } else {
            self.held_back &= self.session.is_busy();
            self.session.work();
        }
        if self.patience().is_some_and(|ticks| self.quiet >= ticks) {
            let asking = self.session.phase == Phase::Offering;
            self.session.abandon(if asking { Failure::Unanswered } else { Failure::Stopped });
        }
    }

    /// Takes what the console should act on now.
    pub(crate) fn news(&mut self) -> News {
        match self.session.news {
            News::None => return News::None,
            News::Progress if self.resting > 0 => return News::None,
            _ => self.resting = PROGRESS_TICKS,
        }
        core::mem::replace(&mut self.session.news, News::None)
    }

    fn is_stalled(&self) -> bool {
        !self.session.outbox.has_room() && (self.held_back || self.session.is_busy())
    }

    /// For how many quiet ticks the present state may last, if not for ever.
    fn patience(&self) -> Option<u32> {
        let terminal = &self.session.terminal;
        let seconds = match self.session.phase {
            Phase::Reading | Phase::Offering => PATIENCE_SECONDS,
            Phase::Ending => return None,
            Phase::Idle if terminal.line.is_fresh() => return None,
            _ if terminal.typed && !terminal.line.is_fresh() => PATIENCE_SECONDS,
            Phase::Idle | Phase::Draining => SILENCE_SECONDS,
        };
        Some(seconds * TICKS_A_SECOND)
    }
}
