//! The saves in flash: the current one, and up to two old ones that have been set aside.
//!
//! A save is removed only once its contents are stored elsewhere, so a power cut loses nothing.
//! These calls block, since the whole chip stalls while its flash is busy.

use core::ops::Range;

use embassy_futures::block_on;
use embedded_storage::nor_flash::NorFlash;
use embedded_storage_async::nor_flash as asynchronous;
use heapless::Vec;
use sharkmino_core::console::{SAVE_CAPACITY, SaveError, check_save};
use sharkmino_store::{Error, MAX_RECORD};

use crate::Supervisor;

const _: () = assert!(SAVE_CAPACITY <= MAX_RECORD);

/// The record that stands for no save. An erase that is cut short could bring an old save back.
const NO_SAVE: &[u8] = &[];

/// Stands for a record that cannot be read. The console reports it as a damaged save.
pub const UNREADABLE: &[u8] = &[0];

/// Where the saves go: three separate ranges of offsets into the flash, of three or more whole
/// sectors each.
#[derive(Clone, Debug)]
pub struct Areas {
    /// The current save. The more sectors it has, the longer the flash lasts.
    pub current: Range<u32>,
    /// A save that has been set aside.
    pub aside: Range<u32>,
    /// A second such save.
    pub swap: Range<u32>,
}

impl Areas {
    fn are_valid(&self, sector: u32) -> bool {
        let Self { current, aside, swap } = self;
        [(current, aside), (aside, swap), (swap, current)].iter().all(|(area, next)| {
            let is_whole = area.start.is_multiple_of(sector) && area.end.is_multiple_of(sector);
            let is_separate = area.end <= next.start || next.end <= area.start;
            is_whole && is_separate && area.start + 3 * sector <= area.end
        })
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Area {
    Current,
    Swap,
    Aside,
}

/// The flash has failed, or has no room.
#[derive(PartialEq)]
pub struct Failed;

pub struct Saves<'a, F, S> {
    flash: WatchedFlash<'a, F, S>,
    areas: [Range<u32>; 3],
    /// Where new saves go: nowhere while all three areas hold old ones.
    active: Option<Area>,
}

impl<'a, F: NorFlash, S: Supervisor> Saves<'a, F, S> {
    pub fn new(flash: F, areas: Areas, supervisor: &'a S) -> Self {
        assert!(areas.are_valid(F::ERASE_SIZE as u32), "each area needs 3 sectors of its own");
        let areas = [areas.current, areas.swap, areas.aside];
        Self { flash: WatchedFlash { flash, supervisor }, areas, active: Some(Area::Current) }
    }

    /// Passes the save in `area` to `action`. It is empty if there is none.
    #[inline(never)] // Keeps its buffer off the caller's stack frame.
    pub fn read<T>(
        &mut self,
        area: Area,
        action: impl FnOnce(&mut Self, &[u8]) -> T,
    ) -> Result<T, Failed> {
        let buffer = &mut [0; _];
        let range = self.areas[area as usize].clone();
        let record = match block_on(sharkmino_store::read(&mut self.flash, range, buffer)) {
            Err(Error::Corrupted { .. }) => UNREADABLE,
            record => record.map_err(log_failure)?.unwrap_or(NO_SAVE),
        };
        Ok(action(self, record))
    }

    #[inline(never)] // Likewise.
    fn write(&mut self, area: Area, record: &[u8]) -> Result<(), Failed> {
        let range = self.areas[area as usize].clone();
        block_on(sharkmino_store::write(&mut self.flash, range, record)).map_err(log_failure)
    }

    /// Stores `save`, if there is one, and then removes the old save whose contents it has
    /// `absorbed`. With no area active, it takes that one's place.
    pub fn store(&mut self, save: Option<&[u8]>, absorbed: Option<Area>) -> Result<(), Failed> {
        self.active = self.active.or(absorbed);
        if let Some(save) = save {
            log!(info, "saving {=usize} bytes", save.len());
            self.write(self.active.ok_or(Failed)?, save)?;
        }
        match absorbed {
            Some(area) if absorbed != self.active => self.write(area, NO_SAVE),
            _ => Ok(()),
        }
    }

    /// The areas with an old save that the console can open.
    pub fn old_saves(&mut self) -> Vec<Area, 3> {
        let mut areas = Vec::from_array([Area::Current, Area::Swap, Area::Aside]);
        areas.retain(|&area| {
            self.active != Some(area) && self.read(area, |_, save| check_save(save)) == Ok(Ok(()))
        });
        areas
    }

    /// Moves the current save to an area that holds none, or, if `may_decode`, a damaged one.
    /// Failing that it stays where it is, as an old save, unless it is damaged itself.
    pub fn set_aside(&mut self, may_decode: bool) -> Result<(), Failed> {
        self.active = None;
        let is_expendable = |_: &mut Self, save: &[u8]| {
            save.is_empty() || (may_decode && check_save(save) == Err(SaveError::Damaged))
        };
        let mut areas = [Area::Aside, Area::Swap, Area::Current].into_iter();
        let free = areas.find(|&area| self.read(area, is_expendable) == Ok(true)).ok_or(Failed)?;
        self.read(Area::Current, |saves, save| saves.write(free, save))??;
        self.write(Area::Current, NO_SAVE)?;
        self.active = Some(Area::Current);
        Ok(())
    }

    /// A power cut during a move leaves one save in two areas.
    pub fn remove_duplicates(&mut self) {
        use Area::{Aside, Current, Swap};
        for (first, second) in [(Current, Aside), (Current, Swap), (Aside, Swap)] {
            let is_duplicate = self.read(second, |saves, copy| {
                !copy.is_empty() && saves.read(first, |_, save| save == copy) == Ok(true)
            });
            if is_duplicate == Ok(true) {
                let _ = self.write(second, NO_SAVE);
            }
        }
    }

    /// Removes every save. An area that is beyond repair is erased, so that saving works again.
    pub fn clear(&mut self) -> Result<(), Failed> {
        self.active = Some(Area::Current);
        [Area::Swap, Area::Aside, Area::Current].into_iter().try_for_each(|area| {
            self.write(area, NO_SAVE).or_else(|Failed| {
                let range = self.areas[area as usize].clone();
                block_on(sharkmino_store::erase(&mut self.flash, range)).map_err(log_failure)
            })
        })
    }
}

fn log_failure<E>(_: E) -> Failed {
    log!(error, "the flash cannot be read or written");
    Failed
}

/// Gives the flash the store's async traits. It also feeds the watchdog, since examining and
/// erasing what another program has left can take many seconds.
struct WatchedFlash<'a, F, S> {
    flash: F,
    supervisor: &'a S,
}

impl<F: NorFlash, S> asynchronous::ErrorType for WatchedFlash<'_, F, S> {
    type Error = F::Error;
}

impl<F: NorFlash, S: Supervisor> asynchronous::ReadNorFlash for WatchedFlash<'_, F, S> {
    const READ_SIZE: usize = F::READ_SIZE;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        if (offset as usize).is_multiple_of(F::ERASE_SIZE / 2) {
            self.supervisor.feed();
        }
        self.flash.read(offset, bytes)
    }

    fn capacity(&self) -> usize {
        self.flash.capacity()
    }
}

impl<F: NorFlash, S: Supervisor> asynchronous::NorFlash for WatchedFlash<'_, F, S> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = F::ERASE_SIZE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), F::Error> {
        self.supervisor.feed();
        self.flash.erase(from, to)
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), F::Error> {
        self.flash.write(offset, bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_must_be_whole_sectors_that_do_not_overlap() {
        let with_swap = |swap| Areas { current: 0..30, aside: 30..60, swap }.are_valid(10);
        assert_eq!([60..90, 65..95, 60..80, 50..80].map(with_swap), [true, false, false, false]);
    }
}
