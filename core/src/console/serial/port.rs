//! The protocol as the console sees it: bytes in and out, time-outs, and something to show.

use super::intake::{Intake, IntakeError};
use super::protocol::{Protocol, RequestState, Update};
use super::reply::{Answer, Failure, Reply};
use super::{TIMEOUT_SECONDS, UNREAD_SECONDS};
use crate::Puzzle;
use crate::console::shell::TICKS_A_SECOND;
use crate::tetromino::Placement;

/// After this much silence, whatever was sending a failed input or half a line has stopped.
const SILENCE_SECONDS: u32 = 2;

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

impl Activity<'_> {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Reading { .. } | Self::Solving { .. })
    }
}

pub(crate) struct Serial<const COLUMNS: usize> {
    protocol: Protocol<COLUMNS>,
    /// Ticks since a byte was last taken or worked on.
    quiet: u32,
    /// Ticks for which unread replies have held up the input.
    stalled: u32,
    /// Ticks until progress may be shown again.
    next_progress: u32,
    /// Whether the last call to `receive` left bytes untaken.
    held_back: bool,
}

impl<const COLUMNS: usize> Serial<COLUMNS> {
    pub(crate) const fn new() -> Self {
        Self { protocol: Protocol::new(), quiet: 0, stalled: 0, next_progress: 0, held_back: false }
    }

    pub(crate) fn intake(&self) -> &Intake<COLUMNS> {
        &self.protocol.job.intake
    }

    pub(crate) fn activity(&self) -> Activity<'_> {
        let Protocol { state, job, result, .. } = &self.protocol;
        if let Some(autoplay) = job.autoplay.get() {
            return Activity::Solving { score: autoplay.so_far.score };
        }
        if matches!(state, RequestState::Reading | RequestState::Ending) {
            let (rows_read, rows) = if job.has_begun() { job.intake.progress() } else { (0, 0) };
            return Activity::Reading { puzzle: job.intake.puzzle(), rows_read, rows };
        }
        match result.get() {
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
        self.protocol.job.intake.copy(intake)?;
        self.protocol.abandon(Failure::Cancelled);
        Ok(())
    }

    /// Tells the host to wait, if the puzzle that it loaded is still on offer.
    pub(crate) fn asked(&mut self) {
        if self.protocol.state == RequestState::Offering {
            self.protocol.outbox.say(Reply::Confirm);
        }
    }

    /// Tells the host whether the puzzle that it loaded is now on the screen.
    pub(crate) fn answered(&mut self, accepted: bool) {
        let protocol = &mut self.protocol;
        if protocol.state == RequestState::Offering {
            protocol.state = RequestState::Idle;
            protocol.outbox.say(if accepted { Reply::Ok } else { Reply::Error(Failure::Declined) });
        }
    }

    pub(crate) fn receive(&mut self, bytes: &[u8]) -> usize {
        self.protocol.terminal.expect(bytes.len() == 1 && self.quiet > 0 && !self.held_back);
        let offered = bytes.get(..BYTES_A_CALL).unwrap_or(bytes);
        let mut rest = offered;
        self.protocol.advance(&mut rest);
        let taken = offered.len() - rest.len();
        self.held_back = taken < bytes.len();
        if taken > 0 {
            self.quiet = 0;
        }
        taken
    }

    pub(crate) fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        let length = self.protocol.outbox.transmit(buffer);
        if length > 0 {
            self.stalled = 0;
        }
        length
    }

    /// A request whose input is complete finishes, and its replies are dropped: `cat` hangs up as
    /// soon as it has written.
    pub(crate) fn hang_up(&mut self) {
        if !matches!(self.protocol.state, RequestState::Ending | RequestState::Offering) {
            self.protocol.abandon(Failure::HungUp);
        }
        self.protocol.terminal.line.take();
        self.protocol.outbox.mute();
        (self.stalled, self.held_back) = (0, false);
    }

    /// Ticks until there is something to do.
    pub(crate) fn next_tick(&self) -> Option<u32> {
        let work = if self.is_stalled() {
            Some((UNREAD_SECONDS * TICKS_A_SECOND).saturating_sub(self.stalled))
        } else {
            (self.protocol.is_busy() || self.held_back).then_some(1)
        };
        let update = match self.protocol.update {
            Update::None => None,
            Update::Progress => Some(self.next_progress),
            _ => Some(1),
        };
        let time_out = self.timeout().map(|ticks| ticks.saturating_sub(self.quiet));
        [work, update, time_out].into_iter().flatten().min().map(|ticks| ticks.max(1))
    }

    /// Lets `count` ticks pass, which must be no more than [`next_tick`](Self::next_tick) gave.
    pub(crate) fn pass(&mut self, count: u32) {
        self.next_progress = self.next_progress.saturating_sub(count);
        let waiting = self.protocol.is_busy() || self.is_stalled();
        self.quiet = if waiting { 0 } else { self.quiet.saturating_add(count) };
        if self.is_stalled() {
            self.stalled = self.stalled.saturating_add(count);
            if self.stalled >= UNREAD_SECONDS * TICKS_A_SECOND {
                self.stalled = 0;
                self.protocol.drop_unread();
            }
        } else {
            self.held_back &= self.protocol.is_busy();
            self.protocol.work();
        }
        if self.timeout().is_some_and(|ticks| self.quiet >= ticks) {
            let asking = self.protocol.state == RequestState::Offering;
            self.protocol.abandon(if asking { Failure::Unanswered } else { Failure::Stopped });
        }
    }

    /// Takes what the console should act on now.
    pub(crate) fn take_update(&mut self) -> Update {
        match self.protocol.update {
            Update::None => return Update::None,
            Update::Progress if self.next_progress > 0 => return Update::None,
            _ => self.next_progress = PROGRESS_TICKS,
        }
        core::mem::replace(&mut self.protocol.update, Update::None)
    }

    fn is_stalled(&self) -> bool {
        !self.protocol.outbox.has_room() && (self.held_back || self.protocol.is_busy())
    }

    /// For how many quiet ticks the present state may last, if not for ever.
    fn timeout(&self) -> Option<u32> {
        let terminal = &self.protocol.terminal;
        let seconds = match self.protocol.state {
            RequestState::Reading | RequestState::Offering => TIMEOUT_SECONDS,
            RequestState::Ending => return None,
            RequestState::Idle if terminal.line.is_fresh() => return None,
            _ if terminal.typed && !terminal.line.is_fresh() => TIMEOUT_SECONDS,
            RequestState::Idle | RequestState::Draining => SILENCE_SECONDS,
        };
        Some(seconds * TICKS_A_SECOND)
    }
}
