//! Rules out most of a row cheaply.

use super::Placement;
use super::frame::Window;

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

    /// The first column, `from` or later, that might hold a winner's foot: the leftmost of its cells
    /// in the newest row.
    pub fn next_foot(self, window: &Window<'_>, from: usize) -> Option<usize> {
        let [.., newest] = window;
        let least = self.sum - 3 * self.highest;
        let mut rest = newest.get(from..)?;
        loop {
            rest = after_first_at_least(least, rest)?;
            let foot = newest.len() - rest.len() - 1;
            if best_three(window, foot) + self.highest >= self.sum {
                return Some(foot);
            }
        }
    }
}

// Apart from its caller, this loop keeps all its values in registers.
#[inline(never)]
fn after_first_at_least(least: i32, values: &[i16]) -> Option<&[i16]> {
    let mut values = values.iter();
    values.find(|&&value| i32::from(value) >= least).map(|_| values.as_slice())
}

/// The best sum of three joined cells that have this `foot`.
#[inline(always)]
fn best_three([_, upper, middle, newest]: &Window<'_>, foot: usize) -> i32 {
    let at = |row: &[i16], column| i32::from(row.get(column).copied().unwrap_or(i16::MIN));
    let (right, above, above_right) =
        (at(newest, foot + 1), at(middle, foot), at(middle, foot + 1));
    let along = right + at(newest, foot + 2).max(above).max(above_right);
    let up = above + at(middle, foot.wrapping_sub(1)).max(above_right).max(at(upper, foot));
    at(newest, foot) + along.max(up)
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
        let foot = |upper: [i16; 4], middle: [i16; 4], newest: [i16; 4], from| {
            sieve(5).next_foot(&[&[], &upper, &middle, &newest], from)
        };
        for (upper, middle, newest) in [
            ([0; 4], [0; 4], [0, 6, 10, 10]),
            ([0; 4], [0, 10, 0, 0], [0, 6, 10, 0]),
            ([0; 4], [0, 0, 10, 0], [0, 6, 10, 0]),
            ([0; 4], [10, 10, 0, 0], [0, 6, 0, 0]),
            ([0; 4], [0, 10, 10, 0], [0, 6, 0, 0]),
            ([0, 10, 0, 0], [0, 10, 0, 0], [0, 6, 0, 0]),
        ] {
            assert_eq!([1, 2].map(|from| foot(upper, middle, newest, from)), [Some(1), None]);
            let lower = |row: [i16; 4]| row.map(|value| value.min(9));
            assert_eq!(foot(lower(upper), lower(middle), lower(newest), 0), None);
        }
        assert_eq!(foot([10; 4], [0; 4], [10, 10, 0, 10], 0), None);
    }

    #[test]
    fn a_tie_passes_only_while_it_can_reach_as_high_as_the_best() {
        let allowed = |row| [35, 36, 37].map(|sum| sieve(row).allows_sum(sum));
        assert_eq!([allowed(5), allowed(6)], [[false, true, true], [false, false, true]]);
    }
}
