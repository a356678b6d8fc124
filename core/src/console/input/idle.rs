//! When to save, to dim the display and to switch it off.

use crate::console::screens::Work;
use crate::console::shell::TICKS_A_SECOND as SECOND;

/// After this long with nothing happening the player has paused, and will not notice a stall.
const SAVE_AFTER: u32 = 2 * SECOND;
/// People switch off by pulling the plug, so play without a pause is saved this often.
const LONGEST_UNSAVED: u32 = 28 * SECOND;
const DIM_AFTER: u32 = 60 * SECOND;
const OFF_AFTER: u32 = 180 * SECOND;

pub(crate) struct IdleTimer {
    /// Ticks since anything happened. Where the display must stay lit, it stops just past the time to save.
    quiet: u32,
    /// Ticks of play without a pause since the last time to save.
    unsaved: u32,
    pub is_always_on: bool,
}

impl IdleTimer {
    pub const fn new() -> Self {
        Self { quiet: 0, unsaved: 0, is_always_on: false }
    }

    /// Notes that something has happened, and says whether the display could be seen before.
    pub fn wake(&mut self) -> bool {
        core::mem::take(&mut self.quiet) < OFF_AFTER
    }

    pub fn backlight(&self) -> u8 {
        match self.quiet {
            ..DIM_AFTER => 100,
            DIM_AFTER..OFF_AFTER => 20,
            OFF_AFTER.. => 0,
        }
    }

    /// Ticks until there is something to do.
    pub fn next_tick(&self) -> Option<u32> {
        if self.quiet < SAVE_AFTER {
            return Some((SAVE_AFTER - self.quiet).min(LONGEST_UNSAVED - self.unsaved));
        }
        let due = [DIM_AFTER, OFF_AFTER].into_iter().find(|&due| due > self.quiet)?;
        (!self.is_always_on).then_some(due - self.quiet)
    }

    /// Lets no more ticks pass than [`next_tick`](Self::next_tick) gave, and says whether it is
    /// time to save. A save stalls the picture, so it waits until that is not `moving`.
    pub fn advance(&mut self, ticks: u32, work: Work, moving: bool) -> bool {
        let unsaved = if self.quiet < SAVE_AFTER { self.unsaved + ticks } else { 0 };
        self.quiet = match work {
            Work::None if !self.is_always_on => self.quiet.saturating_add(ticks),
            Work::Brief => 0,
            Work::Lasting if moving && self.quiet + ticks == SAVE_AFTER => self.quiet,
            Work::None | Work::Lasting => self.quiet.saturating_add(ticks).min(SAVE_AFTER + 1),
        };
        let is_due = self.quiet == SAVE_AFTER || unsaved == LONGEST_UNSAVED;
        self.unsaved = if is_due { 0 } else { unsaved };
        is_due
    }
}
