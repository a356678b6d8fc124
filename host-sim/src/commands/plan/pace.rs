//! Choosing the beams' widths, so that the search ends on time and has a good game at any moment.

use std::time::Duration;

/// Each beam takes this many times as long as the one before. A search that is stopped early then
/// holds the game of a beam that took a good share of the time so far.
const GROWTH: f64 = 3.0;
/// Beams differ in length, so each aims to end a little early.
const SHARE_OF_TIME: f64 = 0.97;
/// A beam that runs longer than expected is taken to have this much left, and so narrows smoothly.
const MIN_SHARE_LEFT: f64 = 0.04;

/// How far a beam has come, judged by how long an earlier beam took.
pub struct Pace {
    /// The seconds that a whole beam of width 1 takes.
    unit: f64,
    /// The estimated share of the beam that has run. It can exceed 1.
    done: f64,
}

impl Pace {
    /// For a new beam, given that one of this `width` `took` so long.
    pub fn after(width: usize, took: Duration) -> Self {
        Self { unit: took.as_secs_f64().max(1e-6) / width as f64, done: 0.0 }
    }

    /// For the next beam, corrected by how long this one took.
    pub fn next(&self) -> Self {
        Self { unit: self.unit * self.done.clamp(0.25, 4.0), done: 0.0 }
    }

    /// Records that the beam has run at `width` for this long.
    pub fn record(&mut self, width: usize, time: Duration) {
        self.done += time.as_secs_f64() / (self.unit * width as f64);
    }

    /// The width at which the rest of the beam fills the time that is `left`; 0 if none is so quick.
    pub fn width(&self, left: Duration) -> usize {
        let rest = self.unit * (1.0 - self.done).max(MIN_SHARE_LEFT);
        (SHARE_OF_TIME * left.as_secs_f64() / rest) as usize
    }
}

/// How long the next beam should take, when this much time is `spent` and this much `left`.
///
/// The beams are counted back from the deadline, so that the last and widest ends there.
pub fn next_beam_time(spent: Duration, left: Duration) -> Duration {
    let mut end = spent.saturating_add(left);
    while end.div_f64(GROWTH) > spent.mul_f64(GROWTH.sqrt()) {
        end = end.div_f64(GROWTH);
    }
    end.saturating_sub(spent)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn the_width_fills_the_time_that_is_left() {
        let mut pace = Pace::after(10, SECOND);
        assert_eq!(pace.width(SECOND * 11), 106);
        pace.record(100, SECOND * 5);
        assert_eq!(pace.width(SECOND * 3), 58);
        assert_eq!(pace.width(Duration::ZERO), 0);
        assert_eq!(pace.next().width(SECOND * 11), 213);
    }

    #[test]
    fn an_overdue_beam_narrows_with_the_time() {
        let mut pace = Pace::after(10, SECOND);
        pace.record(10, SECOND * 2);
        assert_eq!([pace.width(SECOND), pace.width(SECOND / 10)], [242, 24]);
    }

    #[test]
    fn beams_grow_steadily_and_the_last_ends_at_the_deadline() {
        let mut spent = SECOND * 2;
        let mut ends = Vec::new();
        while spent < SECOND * 405 {
            spent += next_beam_time(spent, SECOND * 405 - spent);
            ends.push(spent.as_secs());
        }
        assert_eq!(ends, [5, 15, 45, 135, 405]);
        assert!(next_beam_time(SECOND, Duration::MAX) < SECOND * 5);
    }
}
