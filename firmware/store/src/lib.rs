//! Keeps the save in NOR flash, so that a power cut at any moment leaves the last save or the one
//! before it.
//!
//! `sequential-storage` appends each save, with a checksum, to a ring of sectors, which spreads
//! the wear. This crate adds recovery from a torn erase and from another program's data.

#![no_std]

mod sectors;

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;
pub use sequential_storage::Error;
use sequential_storage::cache::{Cache, Uncached, key_pointers::ArrayKeyPointers};
use sequential_storage::map::{MapConfig, MapStorage};

use crate::sectors::Ring;

/// The longest record.
pub const MAX_RECORD: usize = 2048;
/// A record, after the byte that names its slot.
const BUFFER: usize = 1 + MAX_RECORD;
/// Each attempt at a write lands further on, and three of the longest cannot share a sector.
const ATTEMPTS: usize = 3;

/// What a record is for.
#[derive(Clone, Copy)]
pub enum Slot {
    /// The console's save.
    Save = 0,
    /// The last save that the console could not read, kept out of harm's way.
    SetAside = 1,
}

type Map<F> = MapStorage<u8, F, Cache<Uncached, Uncached, ArrayKeyPointers<u8, 2>, u8>>;

/// Records in a range of flash sectors.
pub struct Store<F: NorFlash> {
    map: Map<F>,
    buffer: [u8; BUFFER],
}

impl<F: NorFlash> Store<F> {
    /// Opens `range`, given as offsets into `flash`, and repairs what a power cut left.
    ///
    /// The range must be three or more whole sectors of a flash that can be read byte by byte.
    pub async fn open(mut flash: F, range: Range<u32>) -> Result<Self, Error<F::Error>> {
        let mut ring = Ring { flash: &mut flash, range: range.clone() };
        ring.repair().await.map_err(|value| Error::Storage { value })?;
        let cache = Cache::new(Uncached, Uncached, ArrayKeyPointers::new());
        Ok(Self { map: Map::new(flash, MapConfig::new(range), cache), buffer: [0; BUFFER] })
    }

    /// The record last written to `slot`, unless that was an empty one.
    pub async fn read(&mut self, slot: Slot) -> Result<Option<&[u8]>, Error<F::Error>> {
        let record: Option<&[u8]> = self.map.fetch_item(&mut self.buffer, &(slot as u8)).await?;
        Ok(record.filter(|record| !record.is_empty()))
    }

    /// Replaces the record in `slot`, and reads it back. This may erase a sector.
    pub async fn write(&mut self, slot: Slot, record: &[u8]) -> Result<(), Error<F::Error>> {
        for _ in 0..ATTEMPTS {
            self.map.store_item(&mut self.buffer, &(slot as u8), &record).await?;
            if self.read(slot).await?.unwrap_or_default() == record {
                return Ok(());
            }
        }
        Err(Error::Corrupted {})
    }

    /// Forgets every record. Unlike erasing the ring sector by sector, this cannot be cut short
    /// in a way that brings an old save back.
    pub async fn clear(&mut self) -> Result<(), Error<F::Error>> {
        self.write(Slot::SetAside, &[]).await?;
        self.write(Slot::Save, &[]).await
    }
}
