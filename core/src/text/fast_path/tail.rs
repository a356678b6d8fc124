//! Converts a plain cell without a branch, treating a word as four lanes of a byte each.

/// The four bytes of ASCII that end with a cell of one to four digits.
#[derive(Clone, Copy)]
pub(super) struct Tail(u32);

/// `byte` in every lane.
const fn lanes(byte: u8) -> u32 {
    u32::from_le_bytes([byte; 4])
}

impl Tail {
    /// A tail whose value is 0.
    pub const BLANK: Self = Self(0);

    #[inline(always)]
    pub const fn new(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    /// The value, but for its sign.
    #[inline(always)]
    pub fn magnitude(self) -> i16 {
        let digits = self.compared_with(b'0') & self.inside();
        let pairs = (digits.wrapping_mul(0x100 + 10) >> 8) & 0x00ff_00ff;
        (pairs.wrapping_mul(0x1_0000 + 100) >> 16) as i16
    }

    /// The value, given the four bytes that end one `earlier`.
    #[inline(always)]
    pub fn value(self, earlier: Self) -> i16 {
        let follows_minus = at_least(earlier.compared_with(b'-'), 1) ^ lanes(1);
        if follows_minus & self.inside() == 0 { self.magnitude() } else { -self.magnitude() }
    }

    /// The bits in which each lane differs from `byte`, with the last byte in the lowest lane.
    #[inline(always)]
    fn compared_with(self, byte: u8) -> u32 {
        self.0.swap_bytes() ^ lanes(byte)
    }

    /// All the bits of the lanes that hold the cell's digits.
    #[inline(always)]
    fn inside(self) -> u32 {
        let others = at_least(self.compared_with(b'0'), 10);
        others.wrapping_sub(1) & !others
    }
}

/// 1 in each lane that holds `min` or more.
#[inline(always)]
const fn at_least(word: u32, min: u8) -> u32 {
    (word.wrapping_add(lanes(0x80 - min)) >> 7) & lanes(1)
}
