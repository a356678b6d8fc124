//! The two areas of the Pico's flash that hold saves: the console's, and any that it turned down.

use core::ops::Range;

use embassy_embedded_hal::adapter::BlockingAsync;
use embassy_futures::block_on;
use embassy_rp::flash::Blocking;
use embassy_rp::peripherals::FLASH;
use sharkmino_core::console::SAVE_CAPACITY;
use sharkmino_store::{Buffer, MAX_RECORD};

pub type Flash = embassy_rp::flash::Flash<'static, FLASH, Blocking, { 2 * 1024 * 1024 }>;
type Error = sharkmino_store::Error<embassy_rp::flash::Error>;

const _: () = assert!(SAVE_CAPACITY <= MAX_RECORD);

/// The record that says that there is no save. Writing it cannot be cut short in a way that brings
/// an old save back, as erasing the area sector by sector could.
const NO_SAVE: &[u8] = &[];

// SAFETY: memory.x defines these. They take up no memory; their addresses are their values.
#[allow(unsafe_code)]
unsafe extern "C" {
    safe static _saves_start: [u8; 0];
    safe static _saves_end: [u8; 0];
    safe static _aside_start: [u8; 0];
    safe static _aside_end: [u8; 0];
}

fn save_area() -> Range<u32> {
    _saves_start.as_ptr() as u32.._saves_end.as_ptr() as u32
}

fn aside_area() -> Range<u32> {
    _aside_start.as_ptr() as u32.._aside_end.as_ptr() as u32
}

/// The flash chip's serial number, which is the only one that a Pico has.
pub fn unique_id(flash: &mut Flash) -> u64 {
    let mut id = [0; 8];
    defmt::unwrap!(flash.blocking_unique_id(&mut id));
    u64::from_be_bytes(id)
}

/// The saves. The whole chip stalls while its flash is busy, so these calls simply block.
pub struct Saves(BlockingAsync<Flash>);

impl Saves {
    pub fn new(flash: Flash) -> Self {
        Self(BlockingAsync::new(flash))
    }

    /// The last save. One that cannot be read comes back empty, which the console calls damaged.
    pub fn load<'a>(&mut self, buffer: &'a mut Buffer) -> Option<&'a [u8]> {
        match block_on(sharkmino_store::read(&mut self.0, save_area(), buffer)) {
            Ok(record) => record.filter(|&record| record != NO_SAVE),
            Err(error) => {
                defmt::error!("cannot read the save: {}", error);
                Some(&[])
            }
        }
    }

    pub fn store(&mut self, record: &[u8]) -> Result<(), Error> {
        self.write(save_area(), record)
    }

    /// Moves `record`, which is the last save, to where no later save will overwrite it.
    pub fn set_aside(&mut self, record: &[u8]) -> Result<(), Error> {
        self.write(aside_area(), record)?;
        self.clear()
    }

    pub fn clear(&mut self) -> Result<(), Error> {
        self.store(NO_SAVE)
    }

    fn write(&mut self, area: Range<u32>, record: &[u8]) -> Result<(), Error> {
        block_on(sharkmino_store::write(&mut self.0, area, record))
    }
}
