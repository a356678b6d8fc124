//! The save area of the Pico's flash.

use embassy_embedded_hal::adapter::BlockingAsync;
use embassy_futures::block_on;
use embassy_rp::flash::Blocking;
use embassy_rp::peripherals::FLASH;
use sharkmino_core::console::SAVE_CAPACITY;
use sharkmino_store::{MAX_RECORD, Slot, Store};

pub type Flash = embassy_rp::flash::Flash<'static, FLASH, Blocking, { 2 * 1024 * 1024 }>;
type Error = sharkmino_store::Error<embassy_rp::flash::Error>;

const _: () = assert!(SAVE_CAPACITY <= MAX_RECORD);

// SAFETY: memory.x defines these. Only their addresses are taken, and those are the values.
#[allow(unsafe_code)]
unsafe extern "C" {
    safe static _saves_start: [u8; 0];
    safe static _saves_end: [u8; 0];
}

/// The flash chip's serial number, which is the only one that a Pico has.
pub fn unique_id(flash: &mut Flash) -> u64 {
    let mut id = [0; 8];
    defmt::unwrap!(flash.blocking_unique_id(&mut id));
    u64::from_be_bytes(id)
}

/// The saves. The whole chip stalls while its flash is busy, so these calls simply block.
pub struct Saves(Store<BlockingAsync<Flash>>);

impl Saves {
    pub fn open(flash: Flash) -> Self {
        let range = &raw const _saves_start as u32..&raw const _saves_end as u32;
        // The driver's only errors are for a range that is misaligned or outside the chip.
        Self(defmt::unwrap!(block_on(Store::open(BlockingAsync::new(flash), range))))
    }

    /// Copies out the last save. One that cannot be read is empty, which the console reports.
    pub fn load<'a>(&mut self, buffer: &'a mut [u8; MAX_RECORD]) -> Option<&'a [u8]> {
        let record = block_on(self.0.read(Slot::Save)).unwrap_or_else(|error| {
            defmt::error!("cannot read the save: {}", error);
            Some(&[])
        })?;
        let copy = &mut buffer[..record.len()];
        copy.copy_from_slice(record);
        Some(copy)
    }

    pub fn store(&mut self, record: &[u8]) -> Result<(), Error> {
        block_on(self.0.write(Slot::Save, record))
    }

    /// Moves `record`, which is the last save, to where no later save will overwrite it.
    pub fn set_aside(&mut self, record: &[u8]) -> Result<(), Error> {
        block_on(self.0.write(Slot::SetAside, record))?;
        self.store(&[])
    }

    pub fn clear(&mut self) -> Result<(), Error> {
        block_on(self.0.clear())
    }
}
