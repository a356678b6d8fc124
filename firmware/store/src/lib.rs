//! Keeps one record in NOR flash, so that a power cut at any moment leaves the last version of it
//! or the one before.
//!
//! `sequential-storage` appends each version, with a checksum, to a ring of sectors, which spreads
//! the wear. This crate adds recovery from a torn erase, worn bits and another program's data.
//!
//! The ring is a range of offsets into the flash: three or more whole sectors of at least 4 KiB.
//! The flash's read and write sizes may be up to 32 bytes. Nothing is kept in RAM between calls.

#![no_std]

mod ring;

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;
pub use sequential_storage::Error;

use crate::ring::Ring;

/// The longest record that fits on every flash, after two marks, a header and the key.
pub const MAX_RECORD: usize = size_of::<Buffer>() - 3 * ring::LONGEST_WORD - size_of_val(&KEY);

/// Room for anything that a sector of 4 KiB can hold, whichever release wrote it.
pub type Buffer = [u8; 4096];

const KEY: u8 = 0;

/// Each attempt at a write lands further on in the ring.
const ATTEMPTS: usize = 3;

/// The record last written to `ring`, if one ever was.
pub async fn read<'a, F: NorFlash>(
    flash: &mut F,
    ring: Range<u32>,
    buffer: &'a mut Buffer,
) -> Result<Option<&'a [u8]>, Error<F::Error>> {
    let mut ring = Ring::new(flash, ring);
    if !ring.holds_a_record(None, buffer).await? {
        return Ok(None);
    }
    ring.repair(buffer).await?;
    ring.map().fetch_item(buffer, &KEY).await
}

/// Replaces the record in `ring`, and reads it back. Now and then this erases a sector. The first
/// write also erases each sector that another program has used.
pub async fn write<F: NorFlash>(
    flash: &mut F,
    range: Range<u32>,
    record: &[u8],
) -> Result<(), Error<F::Error>> {
    let buffer = &mut [0; _];
    match read(flash, range.clone(), buffer).await {
        Ok(Some(_)) => {}
        Ok(None) | Err(Error::Corrupted { .. }) => {
            Ring::new(flash, range.clone()).erase_other_data(buffer).await?
        }
        Err(error) => return Err(error),
    }
    let mut ring = Ring::new(flash, range);
    let mut map = ring.map();
    for _ in 0..ATTEMPTS {
        map.store_item(buffer, &KEY, &record).await?;
        if map.fetch_item(buffer, &KEY).await? == Some(record) {
            return Ok(());
        }
    }
    Err(Error::Corrupted {})
}

/// Erases `ring`, whatever it holds. A power cut meanwhile may bring an older record back.
pub async fn erase<F: NorFlash>(flash: &mut F, ring: Range<u32>) -> Result<(), Error<F::Error>> {
    Ring::new(flash, ring).erase().await
}
