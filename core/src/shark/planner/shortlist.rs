//! The best moves found at one depth: a heap that lives in the caller's slots.

use super::Slot;
use crate::shark::plane::Spot;

/// A move from one of the beam's positions. Better candidates compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub value: i32,
    /// The slot that holds the position.
    pub parent: usize,
    pub anchor: Spot,
}

impl Candidate {
    pub const ZERO: Self = Self { value: 0, parent: 0, anchor: Spot { column: 0, height: 0 } };
}

/// A binary heap over the slots' candidates, with the worst on top. A heapless one would fix the
/// width at compile time.
pub(super) struct Shortlist {
    len: usize,
}

impl Shortlist {
    pub const EMPTY: Self = Self { len: 0 };

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The candidate to beat, if there are already `width` of them.
    #[inline(always)]
    fn worst_if_full(&self, slots: &[Slot], width: usize) -> Option<Candidate> {
        slots.first().filter(|_| self.len >= width).map(|worst| worst.candidate)
    }

    /// Keeps `candidate` if it is among the best `width`, which must be no more than the slots.
    #[inline]
    pub fn offer(&mut self, slots: &mut [Slot], width: usize, candidate: Candidate) {
        match self.worst_if_full(slots, width) {
            None => {
                sift_up(slots, self.len, candidate);
                self.len += 1;
            }
            Some(worst) if candidate > worst => self.sift_down(slots, candidate),
            Some(_) => {}
        }
    }

    /// Removes the worst candidate.
    pub fn pop(&mut self, slots: &mut [Slot]) -> Option<Candidate> {
        self.len = self.len.checked_sub(1)?;
        let worst = slots.first()?.candidate;
        let last = slots.get(self.len)?.candidate;
        self.sift_down(slots, last);
        Some(worst)
    }

    /// Puts `candidate` in place of the worst.
    fn sift_down(&self, slots: &mut [Slot], candidate: Candidate) {
        let heap = slots.get_mut(..self.len).unwrap_or_default();
        let mut hole = 0;
        while let Some(left) = heap.get(2 * hole + 1) {
            let right = heap.get(2 * hole + 2).filter(|right| right.candidate < left.candidate);
            let worse = right.unwrap_or(left).candidate;
            let child = 2 * hole + 1 + usize::from(right.is_some());
            if candidate <= worse {
                break;
            }
            put(heap, hole, worse);
            hole = child;
        }
        put(heap, hole, candidate);
    }
}

fn sift_up(slots: &mut [Slot], mut hole: usize, candidate: Candidate) {
    while let Some(parent) = hole.checked_sub(1).map(|index| index / 2) {
        match slots.get(parent).map(|slot| slot.candidate) {
            Some(better) if better > candidate => put(slots, hole, better),
            _ => break,
        }
        hole = parent;
    }
    put(slots, hole, candidate);
}

fn put(slots: &mut [Slot], index: usize, candidate: Candidate) {
    if let Some(slot) = slots.get_mut(index) {
        slot.candidate = candidate;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_best_and_gives_them_up_worst_first() {
        let (mut slots, mut shortlist) = (vec![Slot::EMPTY; 24], Shortlist::EMPTY);
        for width in 1..=24 {
            for value in (0..101).map(|step| step * 37 % 101) {
                shortlist.offer(&mut slots, width, Candidate { value, ..Candidate::ZERO });
            }
            assert_eq!(shortlist.len(), width);
            let values = core::iter::from_fn(|| shortlist.pop(&mut slots)).map(|best| best.value);
            assert!(values.eq(101 - width as i32..101));
        }
    }
}
