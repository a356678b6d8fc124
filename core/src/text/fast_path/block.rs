//! 64 bytes of a row, examined in branch-free loops that the compiler vectorises.

use super::MAX_DIGITS;
use super::tail::Tail;

/// The bytes that one block examines, and the bits in a mask of them.
pub(super) const BYTES: usize = u64::BITS as usize;

/// How far before a block its first cell can start: the digits and a minus.
pub(super) const HISTORY: usize = MAX_DIGITS + 1;

/// Tails are copied this many at a time, since a loop of varying length is mispredicted. The usual
/// 16 or 17 cells of three digits then always take three batches.
const BATCH: usize = 6;

/// Room for the cells of one block, each of which has at least a digit and a separator.
pub(super) const MAX_CELLS: usize = (BYTES / 2).next_multiple_of(BATCH);

/// The bytes, after those of their history.
#[derive(Clone, Copy)]
pub(super) struct Block<'a>(&'a [u8; HISTORY + BYTES]);

impl<'a> Block<'a> {
    /// The whole blocks of `text`, which starts with the first one's history.
    #[inline(always)]
    pub fn split(mut text: &'a [u8]) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let block = Self(text.first_chunk()?);
            text = text.get(BYTES..)?;
            Some(block)
        })
    }

    /// The bytes that come just after a digit and are no digit themselves.
    #[inline(always)]
    pub fn ends(self) -> ByteMask {
        let mut flags = [0; BYTES];
        for (i, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from((self.digit(i, 1) < 10) & (self.digit(i, 0) >= 10));
        }
        ByteMask::of(&flags)
    }

    /// The bytes that `style` does not allow where they are, and each fifth digit in a row.
    #[inline(always)]
    pub fn invalid_bytes(self, style: impl Style) -> Option<ByteMask> {
        // Asking whether there are any costs much less than asking where.
        let mut any = false;
        for i in 0..BYTES {
            any |= self.is_invalid(i, style);
        }
        if !any {
            return None;
        }
        let mut flags = [0; BYTES];
        for (i, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from(self.is_invalid(i, style));
        }
        Some(ByteMask::of(&flags))
    }

    #[inline(always)]
    fn is_invalid(self, i: usize, style: impl Style) -> bool {
        let last_four =
            self.digit(i, 0).max(self.digit(i, 1)).max(self.digit(i, 2)).max(self.digit(i, 3));
        let is_too_long = last_four.max(self.digit(i, MAX_DIGITS)) < 10;
        is_too_long | !style.allows(self.0[HISTORY + i - 1], self.0[HISTORY + i])
    }

    /// The value of the digit that is `back` bytes before byte `i`, or more than 9.
    #[inline(always)]
    fn digit(self, i: usize, back: usize) -> u8 {
        self.0[HISTORY + i - back].wrapping_sub(b'0')
    }

    /// Copies the bytes that end `BACK` before each bit of `ends`, and arbitrary bytes after the last.
    #[inline(always)]
    pub fn copy_tails<const BACK: usize>(self, mut ends: u64, buffer: &mut [Tail; MAX_CELLS]) {
        for batch in buffer.as_chunks_mut::<BATCH>().0 {
            for tail in batch {
                // With no bit left this is still inside the block, so no branch is needed.
                let start = ends.trailing_zeros() as usize + HISTORY - MAX_DIGITS - BACK;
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

/// A bit for each byte of a block, as an 8x8 matrix that is transposed, which is cheaper to make.
#[derive(Clone, Copy)]
pub(super) struct ByteMask(u64);

impl ByteMask {
    pub const NONE: Self = Self(0);

    /// Packs flags of 0 or 1.
    #[inline(always)]
    fn of(flags: &[u8; BYTES]) -> Self {
        let mut matrix = 0;
        for (row, eight) in flags.as_chunks().0.iter().enumerate() {
            matrix |= u64::from_le_bytes(*eight) << row;
        }
        Self(matrix)
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn without_first_byte(self) -> Self {
        Self(self.0 & !1)
    }

    /// Those that come before the first of `stops`.
    #[inline(always)]
    pub fn before(self, stops: Self) -> Self {
        let stops = stops.bits();
        Self(self.0 & Self(!stops & stops.wrapping_sub(1)).bits())
    }

    /// The bits in the order of the bytes, the first lowest.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        let swap = |matrix: u64, distance: u32, squares: u64| {
            let differing = (matrix ^ (matrix >> distance)) & squares;
            matrix ^ differing ^ (differing << distance)
        };
        swap(swap(swap(self.0, 7, 0x00aa_00aa_00aa_00aa), 14, 0xcccc_0000_cccc), 28, 0xf0f0_f0f0)
    }
}

/// A way of writing cells. The fewer forms it allows, the less there is to check.
pub(super) trait Style: Copy {
    const IS_SIGNED: bool;

    /// Whether `byte` may follow `previous`.
    fn allows(self, previous: u8, byte: u8) -> bool;
}

/// Cells without a sign, separated by one or more of this blank.
#[derive(Clone, Copy)]
pub(super) struct Unsigned(pub u8);

impl Style for Unsigned {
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
