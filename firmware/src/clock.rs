//! Turns the time that passes into the console's ticks.

use embassy_time::{Duration, Instant};
use sharkmino_core::console::{Console, TICK_MS};

const TICK: Duration = Duration::from_millis(TICK_MS as u64);

/// The most ticks that a busy console makes up for at once. Further behind than that it runs
/// slow, since catching up would only keep the keys and the display waiting longer.
const LONGEST_CATCH_UP: u32 = 4;

pub struct Clock {
    last_tick: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { last_tick: Instant::now() }
    }

    /// Gives the console the ticks that were due by `time`.
    pub fn advance(&mut self, console: &mut Console, time: Instant) {
        // The watchdog sees to it that this is a matter of seconds.
        let elapsed = time.saturating_duration_since(self.last_tick).as_ticks() as u32;
        let due = elapsed / TICK.as_ticks() as u32;
        if due > 0 {
            self.last_tick += TICK * due;
            let idle = console.next_tick().map_or(due, |next| next - 1);
            console.tick(due.min(idle.saturating_add(LONGEST_CATCH_UP)));
        }
    }

    /// When the console next has something to do of its own accord.
    pub fn next_work(&self, console: &Console) -> Instant {
        console.next_tick().map_or(Instant::MAX, |ticks| self.last_tick + TICK * ticks)
    }
}
