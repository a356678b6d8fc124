//! The shortcut, many cells at a time.
//!
//! A bit mask marks the bytes at which cells end, the word before each mark is copied out, and one
//! vectorised loop then turns all those words into values.

use super::tail::Tail;
use super::window::{BYTES, HISTORY, Window};
use super::{MOST_DIGITS, Taken, Wanted};

/// Cells are converted in multiples of this, so that the vector loop leaves no remainder.
const LANES: usize = 32;

/// Cells converted in one go: enough to keep the vector loop busy, in 1 KiB of stack.
const RUN: usize = 8 * LANES;

/// A way of writing cells. The fewer forms it allows, the less there is to check.
pub(super) trait Style: Copy {
    const IS_SIGNED: bool;

    /// Whether `byte` may follow `previous`.
    fn allows(self, previous: u8, byte: u8) -> bool;
}

/// Cells without a sign, parted by one or more of this blank.
#[derive(Clone, Copy)]
pub(super) struct Bare(pub u8);

impl Style for Bare {
    const IS_SIGNED: bool = false;

    #[inline(always)]
    fn allows(self, _: u8, byte: u8) -> bool {
        byte.is_ascii_digit() | (byte == self.0)
    }
}

/// Cells that may have a minus, each followed by this byte and any number of spaces.
#[derive(Clone, Copy)]
pub(super) struct Signed(pub u8);

impl Style for Signed {
    const IS_SIGNED: bool = true;

    #[inline(always)]
    fn allows(self, previous: u8, byte: u8) -> bool {
        let is_between = !previous.is_ascii_digit() & (previous != b'-');
        byte.is_ascii_digit()
            | (previous.is_ascii_digit() & (byte == self.0))
            | (is_between & ((byte == b' ') | (byte == b'-')))
    }
}

/// Goes on from `taken` for as long as whole windows can. It may leave the last few cells.
#[inline(always)]
pub(super) fn take<S: Style>(
    text: &[u8],
    style: S,
    wanted: &mut Wanted<'_>,
    mut taken: Taken,
) -> Taken {
    let mut run = Run { tails: [Tail::BLANK; RUN], earlier: [Tail::BLANK; RUN] };
    loop {
        let (more, is_full) = run.collect(text, taken.bytes, style, wanted.cells - taken.cells);
        let Some(room) = wanted.room.get_mut(taken.cells..) else { return taken };
        let (least, most) = run.convert::<S>(more.cells, room);
        if least < *wanted.values.start() || most > *wanted.values.end() {
            return taken;
        }
        taken = Taken { bytes: more.bytes, cells: taken.cells + more.cells };
        if !is_full {
            return taken;
        }
    }
}

/// Cells that have been found but not yet converted.
struct Run {
    tails: [Tail; RUN],
    /// The same, one byte earlier, to show a minus before four digits.
    earlier: [Tail; RUN],
}

impl Run {
    /// Finds up to `most` cells after `start`, and says if it stopped only for want of room.
    #[inline(always)]
    fn collect<S: Style>(
        &mut self,
        text: &[u8],
        start: usize,
        style: S,
        most: usize,
    ) -> (Taken, bool) {
        let mut found = Taken { bytes: start, cells: 0 };
        let mut rest = text.get(start.wrapping_sub(HISTORY)..).unwrap_or_default();
        let mut earlier_digits = 0;
        while let Some(window) = rest.first_chunk()
            && let Some(next) = rest.get(BYTES..)
        {
            let (Some(tails), Some(earlier)) = (
                self.tails.get_mut(found.cells..).and_then(<[Tail]>::first_chunk_mut),
                self.earlier.get_mut(found.cells..).and_then(<[Tail]>::first_chunk_mut),
            ) else {
                return (found, true);
            };
            let window = Window(window);
            let digits = window.mask(
                #[inline(always)]
                |_, byte| byte.is_ascii_digit(),
            );
            let after_digits = |back: usize| (digits << back) | (earlier_digits >> (BYTES - back));
            let mut ends = after_digits(1) & !digits;
            let mut odd = (1..MOST_DIGITS + 1).fold(digits, |long, back| long & after_digits(back));
            if !window.all(
                #[inline(always)]
                |previous, byte| style.allows(previous, byte),
            ) {
                odd |= !window.mask(
                    #[inline(always)]
                    |previous, byte| style.allows(previous, byte),
                );
            }
            ends &= !odd & odd.wrapping_sub(1);

            let cells = found.cells + ends.count_ones() as usize;
            if cells > most {
                break;
            }
            if let Some(last) = ends.checked_ilog2() {
                window.copy_tails::<0>(ends, tails);
                if S::IS_SIGNED {
                    window.copy_tails::<1>(ends, earlier);
                }
                found = Taken { bytes: text.len() - rest.len() + HISTORY + last as usize, cells };
            }
            if odd != 0 {
                break;
            }
            (rest, earlier_digits) = (next, digits);
        }
        (found, false)
    }

    /// Puts the values of the first `cells` in `room`, and gives the range of them and 0.
    #[inline(always)]
    fn convert<S: Style>(&mut self, cells: usize, room: &mut [i16]) -> (i16, i16) {
        let padded = cells.next_multiple_of(LANES).min(RUN);
        self.tails.get_mut(cells..padded).unwrap_or_default().fill(Tail::BLANK);
        let (mut least, mut most) = (0, 0);
        for ((cell, tail), earlier) in room.iter_mut().zip(&self.tails[..padded]).zip(&self.earlier)
        {
            *cell = if S::IS_SIGNED { tail.value(*earlier) } else { tail.magnitude() };
            least = if S::IS_SIGNED { least.min(*cell) } else { 0 };
            most = most.max(*cell);
        }
        (least, most)
    }
}
