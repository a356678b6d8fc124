//! A fast 32-bit hash, for telling whether two things are the same without keeping either.

use core::hash::{Hash, Hasher};

/// The fingerprint of `value`. It differs between platforms, so it must never be stored.
pub(crate) fn fingerprint(value: &impl Hash) -> u32 {
    let mut state = Fingerprint::NONE;
    value.hash(&mut state);
    state.0
}

/// Each step is reversible, so a change to one word always changes the result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fingerprint(u32);

impl Fingerprint {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn add(&mut self, word: u32) {
        // The constant makes a zero word count too.
        let product = (self.0 ^ word).wrapping_add(0x7F4A_7C15).wrapping_mul(0x9E37_79B1);
        self.0 = product ^ (product >> 15);
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.add(byte.into()));
    }

    #[inline(always)]
    fn write_u8(&mut self, byte: u8) {
        self.add(byte.into());
    }

    fn write_u16(&mut self, word: u16) {
        self.add(word.into());
    }

    fn write_u32(&mut self, word: u32) {
        self.add(word);
    }

    fn write_usize(&mut self, word: usize) {
        self.add(word as u32);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
