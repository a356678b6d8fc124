//! 64 bytes of a row, examined in branch-free loops that the compiler vectorises.

use super::MOST_DIGITS;
use super::tail::Tail;

/// The bytes that one window examines, and the bits in a mask of them.
pub(super) const BYTES: usize = u64::BITS as usize;

/// How far before a window its first cell can start: the digits and a minus.
pub(super) const HISTORY: usize = MOST_DIGITS + 1;

/// Tails are copied this many at a time, since a loop of varying length is mispredicted. The usual
/// 16 or 17 cells of three digits then always take three batches.
const BATCH: usize = 6;

/// Room for the cells of one window, each of which has at least a digit and a separator.
pub(super) const MOST_CELLS: usize = (BYTES / 2).next_multiple_of(BATCH);

#[derive(Clone, Copy)]
pub(super) struct Window<'a>(&'a [u8; HISTORY + BYTES]);

impl<'a> Window<'a> {
    /// The whole windows of `text`, which starts with the first one's history.
    #[inline(always)]
    pub fn along(mut text: &'a [u8]) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let window = Self(text.first_chunk()?);
            text = text.get(BYTES..)?;
            Some(window)
        })
    }

    /// A bit for each byte that passes `test`, which is given the byte before it too.
    #[inline(always)]
    pub fn mask(self, test: impl Fn(u8, u8) -> bool) -> u64 {
        /// Multiplying by this adds up shifted copies, whose top byte has a bit for each flag.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut flags = [0; BYTES];
        for (i, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from(test(self.0[HISTORY + i - 1], self.0[HISTORY + i]));
        }
        let mut mask = 0;
        for (k, eight) in flags.as_chunks().0.iter().enumerate() {
            mask |= u64::from_le_bytes(*eight) << k;
        }
        for (distance, pattern) in
            [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
        {
            let differing = (mask ^ (mask >> distance)) & pattern;
            mask ^= differing ^ (differing << distance);
        }
        mask
    }

    /// Whether every byte passes `test`. This costs much less than a mask.
    #[inline(always)]
    pub fn all(self, test: impl Fn(u8, u8) -> bool) -> bool {
        let mut all = true;
        for i in HISTORY..HISTORY + BYTES {
            all &= test(self.0[i - 1], self.0[i]);
        }
        all
    }

    /// Copies the bytes that end `BACK` before each bit of `ends`, and rubbish after the last.
    #[inline(always)]
    pub fn copy_tails<const BACK: usize>(self, mut ends: u64, room: &mut [Tail; MOST_CELLS]) {
        for batch in room.as_chunks_mut::<BATCH>().0 {
            for tail in batch {
                // With no bit left this is still inside the window, so no branch is needed.
                let start = ends.trailing_zeros() as usize + HISTORY - MOST_DIGITS - BACK;
                if let Some(bytes) = self.0.get(start..).and_then(<[u8]>::first_chunk) {
                    *tail = Tail::new(*bytes);
                }
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                break;
            }
        }
    }
}
