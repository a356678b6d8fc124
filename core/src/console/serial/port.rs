//! The protocol as the console sees it: bytes in and out, time-outs, and something to show.

use super::UNREAD_SECONDS;
use super::protocol::Protocol;
use super::reply::Failure;
use super::status::{Activity, LoadOutcome, Update};
use crate::console::intake::Intake;
use crate::console::shell::TICKS_A_SECOND;

/// Drawing a frame costs as much as reading thousands of numbers, so progress is shown seldom.
const PROGRESS_TICKS: u32 = TICKS_A_SECOND / 2;

/// Bounds the work of one call. Each cut slows the reader down, so it is no smaller than need be.
const BYTES_A_CALL: usize = 1536;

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

    pub(crate) fn activity(&self) -> Activity<'_> {
        self.protocol.activity()
    }

    /// Fails the request under way, if there is one.
    pub(crate) fn cancel(&mut self) {
        self.protocol.abandon(Failure::Cancelled);
    }

    /// Tells the host how its `load` stands, if one is waiting.
    pub(crate) fn resolve_load(&mut self, outcome: LoadOutcome) {
        self.protocol.resolve_load(outcome);
    }

    pub(crate) fn receive(&mut self, bytes: &[u8], intake: &mut Intake<COLUMNS>) -> usize {
        self.protocol.expect_keystroke(bytes.len() == 1 && self.quiet > 0 && !self.held_back);
        let offered = bytes.get(..BYTES_A_CALL).unwrap_or(bytes);
        let mut rest = offered;
        self.protocol.advance(&mut rest, intake);
        let taken = offered.len() - rest.len();
        self.held_back = taken < bytes.len();
        if taken > 0 {
            self.quiet = 0;
        }
        taken
    }

    pub(crate) fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        let length = self.protocol.transmit(buffer);
        if length > 0 {
            self.stalled = 0;
        }
        length
    }

    pub(crate) fn hang_up(&mut self) {
        self.protocol.hang_up();
        self.stalled = 0;
        self.held_back = false;
    }

    /// Ticks until there is something to do.
    pub(crate) fn next_tick(&self) -> Option<u32> {
        let work = if self.is_stalled() {
            Some((UNREAD_SECONDS * TICKS_A_SECOND).saturating_sub(self.stalled))
        } else {
            (self.protocol.is_busy() || self.held_back).then_some(1)
        };
        let update = match self.protocol.update() {
            Update::None => None,
            Update::Progress => Some(self.next_progress),
            _ => Some(1),
        };
        let time_out = self.timeout().map(|ticks| ticks.saturating_sub(self.quiet));
        [work, update, time_out].into_iter().flatten().min().map(|ticks| ticks.max(1))
    }

    /// Lets `count` ticks pass, which must be no more than [`next_tick`](Self::next_tick) gave.
    pub(crate) fn advance_ticks(&mut self, count: u32, intake: &mut Intake<COLUMNS>) {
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
            self.protocol.work(intake);
        }
        if self.timeout().is_some_and(|ticks| self.quiet >= ticks) {
            self.protocol.time_out();
        }
    }

    /// Takes what the console should act on now.
    pub(crate) fn take_update(&mut self) -> Update {
        match self.protocol.update() {
            Update::None => return Update::None,
            Update::Progress if self.next_progress > 0 => return Update::None,
            _ => self.next_progress = PROGRESS_TICKS,
        }
        self.protocol.take_update()
    }

    fn is_stalled(&self) -> bool {
        !self.protocol.has_room() && (self.held_back || self.protocol.is_busy())
    }

    /// For how many quiet ticks the present state may last, if not for ever.
    fn timeout(&self) -> Option<u32> {
        Some(self.protocol.timeout_seconds()? * TICKS_A_SECOND)
    }
}
