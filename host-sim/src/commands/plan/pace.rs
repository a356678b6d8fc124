//! Choosing a beam's width so that it ends on time.

use std::time::Duration;

/// Beams differ in length, so each aims to end a little early.
const SHARE_OF_TIME: f64 = 0.95;
/// A beam that runs longer than expected is taken to have this much left, and so narrows smoothly.
const LEAST_LEFT: f64 = 0.04;

/// How far a beam has come, judged by how long an earlier beam took.
pub struct Pace {
    /// The time that a whole beam of width 1 takes.
    unit: f64,
    done: f64,
}

impl Pace {
    /// For a new beam, given that one of this `width` `took` so long.
    pub fn after(width: usize, took: Duration) -> Self {
        Self { unit: took.as_secs_f64().max(1e-6) / width as f64, done: 0.0 }
    }

    /// Notes that the beam has run at `width` for this long.
    pub fn ran(&mut self, width: usize, time: Duration) {
        self.done += time.as_secs_f64() / (self.unit * width as f64);
    }

    /// The width at which the rest of the beam fills the time that is `left`; 0 if none is so quick.
    pub fn width(&self, left: Duration) -> usize {
        let rest = self.unit * (1.0 - self.done).max(LEAST_LEFT);
        (SHARE_OF_TIME * left.as_secs_f64() / rest) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn the_width_fills_the_time_that_is_left() {
        let mut pace = Pace::after(10, SECOND);
        assert_eq!(pace.width(SECOND * 11), 104);
        pace.ran(100, SECOND * 5);
        assert_eq!(pace.width(SECOND * 3), 56);
        assert_eq!(pace.width(Duration::ZERO), 0);
    }

    #[test]
    fn an_overdue_beam_narrows_with_the_time() {
        let mut pace = Pace::after(10, SECOND);
        pace.ran(10, SECOND * 2);
        assert_eq!([pace.width(SECOND), pace.width(SECOND / 10)], [237, 23]);
    }
}
