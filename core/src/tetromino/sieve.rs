//! Rules out most of a row cheaply. Without it a microcontroller misses its budget for a large grid.

use super::Placement;
use super::bounds::Window;

/// What a placement needs if it is to replace the best one.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    sum: i32,
    highest: i32,
}

impl Sieve {
    /// For placements that end in `row`, among values that are no more than `highest`.
    #[inline(always)]
    pub fn new(best: Option<&Placement>, row: usize, highest: i16) -> Self {
        let sum = best.map_or(i16::MIN.into(), |best| {
            // A tie can win only by reaching up as far as the best placement does.
            let must_exceed = row > best.corner().row + 3;
            best.sum() + i32::from(must_exceed)
        });
        Self { sum, highest: highest.into() }
    }

    /// Whether a placement with this sum might win.
    #[inline(always)]
    pub fn allows_sum(self, sum: i16) -> bool {
        i32::from(sum) >= self.sum
    }

    /// The least value that any cell of a winner can have.
    #[inline(always)]
    pub fn min_value(self) -> i32 {
        self.sum - 3 * self.highest
    }

    /// The first column, `from` or later, where a winner's cells in the newest row might start.
    pub fn next_candidate(self, window: &Window<'_>, from: usize) -> Option<usize> {
        let [.., newest] = window;
        let min_value = self.min_value();
        let mut rest = newest.get(from..)?.iter();
        loop {
            rest.find(|&&value| i32::from(value) >= min_value)?;
            let start = newest.len() - rest.len() - 1;
            if best_three(window, start) + self.highest >= self.sum {
                return Some(start);
            }
        }
    }
}

/// The best sum of three joined cells whose part in the newest row begins at `start`.
#[inline(always)]
fn best_three([_, upper, middle, newest]: &Window<'_>, start: usize) -> i32 {
    let at = |row: &[i16], column| i32::from(row.get(column).copied().unwrap_or(i16::MIN));
    let right = at(newest, start + 1);
    let above = at(middle, start);
    let above_right = at(middle, start + 1);
    let along = right + at(newest, start + 2).max(above).max(above_right);
    let up = above + at(middle, start.wrapping_sub(1)).max(above_right).max(at(upper, start));
    at(newest, start) + along.max(up)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::tetromino::Shape;

    fn sieve(row: usize) -> Sieve {
        let best = Placement::new(Shape::ALL[0], Position::new(2, 0), |_| Some(9));
        Sieve::new(best.as_ref(), row, 10)
    }

    #[test]
    fn three_joined_cells_must_be_large_enough_together() {
        let start = |upper: [i16; 4], middle: [i16; 4], newest: [i16; 4], from| {
            sieve(5).next_candidate(&[&[], &upper, &middle, &newest], from)
        };
        for (upper, middle, newest) in [
            ([0; 4], [0; 4], [0, 6, 10, 10]),
            ([0; 4], [0, 10, 0, 0], [0, 6, 10, 0]),
            ([0; 4], [0, 0, 10, 0], [0, 6, 10, 0]),
            ([0; 4], [10, 10, 0, 0], [0, 6, 0, 0]),
            ([0; 4], [0, 10, 10, 0], [0, 6, 0, 0]),
            ([0, 10, 0, 0], [0, 10, 0, 0], [0, 6, 0, 0]),
        ] {
            assert_eq!([1, 2].map(|from| start(upper, middle, newest, from)), [Some(1), None]);
            let lower = |row: [i16; 4]| row.map(|value| value.min(9));
            assert_eq!(start(lower(upper), lower(middle), lower(newest), 0), None);
        }
        assert_eq!(start([10; 4], [0; 4], [10, 10, 0, 10], 0), None);
    }

    #[test]
    fn a_tie_passes_only_while_it_can_reach_as_high_as_the_best() {
        let allowed = |row| [35, 36, 37].map(|sum| sieve(row).allows_sum(sum));
        assert_eq!([allowed(5), allowed(6)], [[false, true, true], [false, false, true]]);
    }
}
