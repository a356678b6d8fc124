//! Keeps one record in NOR flash, so that a power cut at any moment leaves the last version of it
//! or the one before.
//!
//! `sequential-storage` appends each version, with a checksum, to a ring of sectors, which spreads
//! the wear. This crate adds recovery from a torn erase, worn bits and another program's data.
//!
//! The ring is a range of offsets into the flash: three or more whole sectors of at least 4 KiB,
//! which can be read and written byte by byte. Nothing is kept in RAM between calls.

#![no_std]

mod sectors;

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;
pub use sequential_storage::Error;
use sequential_storage::cache::key_pointers::ArrayKeyPointers;
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapStorage};

use crate::sectors::Ring;

/// The longest record.
pub const MAX_RECORD: usize = 3072;

/// Room for a record and its key.
pub type Buffer = [u8; MAX_RECORD + size_of_val(&KEY)];

const KEY: u8 = 0;

/// Each attempt at a write lands further on in the ring.
const ATTEMPTS: usize = 3;

type Map<'a, F> = MapStorage<u8, &'a mut F, Cache<Uncached, Uncached, ArrayKeyPointers<u8, 1>, u8>>;

/// The record last written to `ring`, if one ever was.
pub async fn read<'a, F: NorFlash>(
    flash: &mut F,
    ring: Range<u32>,
    buffer: &'a mut Buffer,
) -> Result<Option<&'a [u8]>, Error<F::Error>> {
    open(flash, ring, buffer).await?.fetch_item(buffer, &KEY).await
}

/// Replaces the record in `ring`, and reads it back. Now and then this erases a sector.
pub async fn write<F: NorFlash>(
    flash: &mut F,
    ring: Range<u32>,
    record: &[u8],
) -> Result<(), Error<F::Error>> {
    let buffer = &mut [0; _];
    let mut map = open(flash, ring, buffer).await?;
    for _ in 0..ATTEMPTS {
        map.store_item(buffer, &KEY, &record).await?;
        if map.fetch_item(buffer, &KEY).await? == Some(record) {
            return Ok(());
        }
    }
    Err(Error::Corrupted {})
}

async fn open<'a, F: NorFlash>(
    flash: &'a mut F,
    range: Range<u32>,
    buffer: &mut Buffer,
) -> Result<Map<'a, F>, Error<F::Error>> {
    let failed = |value| Error::Storage { value };
    Ring { flash, range: range.clone() }.repair().await.map_err(failed)?;
    let mut map = new_map(flash, range.clone());
    match map.fetch_item::<&[u8]>(buffer, &KEY).await {
        Ok(Some(_)) => Ok(map),
        Err(error @ Error::Storage { .. }) => Err(error),
        // There is no record to lose, and whatever is here could spoil the first one.
        _ => {
            let (flash, _) = map.destroy();
            Ring { flash, range: range.clone() }.format().await.map_err(failed)?;
            Ok(new_map(flash, range))
        }
    }
}

fn new_map<F: NorFlash>(flash: &mut F, range: Range<u32>) -> Map<'_, F> {
    Map::new(flash, MapConfig::new(range), Cache::new(Uncached, Uncached, ArrayKeyPointers::new()))
}
