//! NOR flash in memory, with a power supply that can fail.

use std::ops::Range;

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use oorandom::Rand32;

/// The bytes that one erase sets to ones.
pub const SECTOR: usize = 4096;

/// How far an operation had got when the power failed.
#[derive(Clone, Copy, Debug)]
pub enum Tear {
    /// It had not begun.
    Before,
    /// It had done the first half of its bytes.
    FirstHalf,
    /// It had done the second half.
    SecondHalf,
    /// It had done some of the bits of every byte.
    SomeBits,
    /// As `SomeBits` for a write. An erase, which first clears every bit, had left any bits at all.
    Rubbish,
    /// It had just ended.
    After,
}

impl Tear {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Before,
        Self::FirstHalf,
        Self::SecondHalf,
        Self::SomeBits,
        Self::Rubbish,
        Self::After,
    ];
}

/// The flash. Erasing sets whole sectors to ones, and writing can only clear bits. Reads and
/// writes must be aligned to `READ` and `WRITE` bytes; on a Pico both are 1.
#[derive(Clone)]
pub struct MockFlash<const READ: usize = 1, const WRITE: usize = 1> {
    /// What it holds.
    pub bytes: Vec<u8>,
    /// How often each sector has been erased.
    pub erases: Vec<u32>,
    /// How many more operations complete, and what becomes of the one after them.
    pub cut: Option<(usize, Tear)>,
    /// While this is set, every read fails.
    pub is_unreadable: bool,
    /// Picks the bits that a torn operation leaves.
    pub random: Rand32,
}

impl<const READ: usize, const WRITE: usize> MockFlash<READ, WRITE> {
    /// A blank flash.
    pub fn new(sectors: usize) -> Self {
        let (bytes, erases) = (vec![0xFF; sectors * SECTOR], vec![0; sectors]);
        Self { bytes, erases, cut: None, is_unreadable: false, random: Rand32::new(1) }
    }

    /// The offsets of all of it.
    pub fn range(&self) -> Range<u32> {
        0..self.bytes.len() as u32
    }

    fn change(
        &mut self,
        offset: usize,
        new: &[u8],
        is_erase: bool,
    ) -> Result<(), NorFlashErrorKind> {
        let bytes = &mut self.bytes[offset..][..new.len()];
        let Some((0, tear)) = self.cut else {
            self.cut = self.cut.map(|(left, tear)| (left - 1, tear));
            bytes.copy_from_slice(new);
            return Ok(());
        };
        for (index, (byte, goal)) in bytes.iter_mut().zip(new).enumerate() {
            let [chance, rubbish, ..] = self.random.rand_u32().to_le_bytes();
            let done = match (tear, index < new.len() / 2) {
                (Tear::After, _) | (Tear::FirstHalf, true) | (Tear::SecondHalf, false) => 0xFF,
                (Tear::Before | Tear::FirstHalf | Tear::SecondHalf, _) => 0,
                (Tear::SomeBits | Tear::Rubbish, _) => chance,
            };
            *byte = match tear {
                Tear::Rubbish if is_erase => rubbish,
                _ => (goal & done) | (*byte & !done),
            };
        }
        // Nothing else happens until the power is back.
        self.cut = Some((0, Tear::Before));
        Err(NorFlashErrorKind::Other)
    }
}

impl<const READ: usize, const WRITE: usize> ErrorType for MockFlash<READ, WRITE> {
    type Error = NorFlashErrorKind;
}

impl<const READ: usize, const WRITE: usize> ReadNorFlash for MockFlash<READ, WRITE> {
    const READ_SIZE: usize = READ;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_alignment(offset, bytes.len(), READ)?;
        if self.is_unreadable {
            return Err(NorFlashErrorKind::Other);
        }
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const READ: usize, const WRITE: usize> NorFlash for MockFlash<READ, WRITE> {
    const WRITE_SIZE: usize = WRITE;
    const ERASE_SIZE: usize = SECTOR;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        (from as usize..to as usize).step_by(SECTOR).try_for_each(|offset| {
            self.erases[offset / SECTOR] += 1;
            self.change(offset, &[0xFF; SECTOR], true)
        })
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        check_alignment(offset, bytes.len(), WRITE)?;
        let old = &self.bytes[offset as usize..];
        let new: Vec<u8> = old.iter().zip(bytes).map(|(old, new)| old & new).collect();
        self.change(offset as usize, &new, false)
    }
}

fn check_alignment(offset: u32, length: usize, size: usize) -> Result<(), NorFlashErrorKind> {
    let aligned = (offset as usize).is_multiple_of(size) && length.is_multiple_of(size);
    if aligned { Ok(()) } else { Err(NorFlashErrorKind::NotAligned) }
}
