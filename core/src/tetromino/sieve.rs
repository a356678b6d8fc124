//! Rules out most of a row cheaply.

use super::Placement;

/// What a placement needs if it is to replace the best one.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    sum: i32,
    /// The least that each of its cells must hold.
    least: i32,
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
        Self { sum, least: sum - 3 * i32::from(highest) }
    }

    /// Whether a placement with this sum might win.
    #[inline(always)]
    pub fn allows_sum(self, sum: i16) -> bool {
        i32::from(sum) >= self.sum
    }

    /// Whether a winner might end in this stretch of the `newest` row. It would have a cell there,
    /// and another to the right of that or in the row `above`.
    #[inline(always)]
    pub fn passes(self, above: &[i16], newest: &[i16]) -> bool {
        let enough =
            |value: Option<&i16>| value.is_some_and(|&value| i32::from(value) >= self.least);
        let mut rest = newest.iter();
        while let Some(value) = rest.next() {
            if enough(Some(value)) {
                let column = newest.len() - rest.len() - 1;
                if enough(rest.as_slice().first()) || enough(above.get(column)) {
                    return true;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::tetromino::Shape;

    #[test]
    fn two_neighbours_must_both_be_large_enough() {
        let best = Placement::new(Shape::ALL[0], Position::new(2, 0), |_| Some(9));
        let sieve = Sieve::new(best.as_ref(), 5, 10);
        assert!(sieve.passes(&[0, 0, 0], &[0, 6, 6]));
        assert!(sieve.passes(&[0, 0, 6], &[0, 0, 6]));
        assert!(!sieve.passes(&[5, 9, 5], &[9, 5, 9]));

        let too_low_to_tie = Sieve::new(best.as_ref(), 6, 10);
        assert!(!too_low_to_tie.passes(&[], &[6, 6]) && too_low_to_tie.passes(&[], &[7, 7]));
        assert_eq!([36, 37].map(|sum| too_low_to_tie.allows_sum(sum)), [false, true]);
    }
}
