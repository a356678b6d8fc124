//! The one rule against slips.
//!
//! A double press or a double click is meant for one screen, but its second half lands on the next.
//! So just after a screen or a round has changed, a like input does nothing that the screen
//! [guards](crate::console::screens::Screen::is_guarded).

use crate::console::screens::Trigger;
use crate::console::shell::TICK_MS;

const COOLDOWN_TICKS: u32 = 300 / TICK_MS;

pub(crate) struct InputCooldown {
    /// The ticks for which keys, and clicks, are still held back.
    keys: u32,
    clicks: u32,
}

impl InputCooldown {
    pub const OFF: Self = Self { keys: 0, clicks: 0 };

    /// A change that came by itself holds back both keys and clicks.
    pub fn start(&mut self, cause: Trigger) {
        if cause != Trigger::Click {
            self.keys = COOLDOWN_TICKS;
        }
        if matches!(cause, Trigger::Click | Trigger::Tick) {
            self.clicks = COOLDOWN_TICKS;
        }
    }

    pub fn holds_back(&self, input: Trigger) -> bool {
        match input {
            Trigger::Press => self.keys > 0,
            Trigger::Click => self.clicks > 0,
            // The key may have gone down on another screen.
            Trigger::Repeat => true,
            Trigger::Hover | Trigger::Tick => false,
        }
    }

    pub fn advance(&mut self, ticks: u32) {
        self.keys = self.keys.saturating_sub(ticks);
        self.clicks = self.clicks.saturating_sub(ticks);
    }
}
