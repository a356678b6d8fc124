//! Repairs to the ring of sectors that `sequential-storage` does not make itself.
//!
//! That crate marks a sector's first byte when it starts to fill it and its last byte when it is
//! full, and trusts those two bytes. But an erase that is cut short can leave any bits at all, so a
//! sector full of rubbish may pass for a blank one, or for the newest.

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;

enum Marks {
    Unused,
    Filling,
    Full,
}

/// A range of whole sectors, whose last is followed by its first.
pub struct Ring<'a, F> {
    pub flash: &'a mut F,
    pub range: Range<u32>,
}

impl<F: NorFlash> Ring<'_, F> {
    const SECTOR: u32 = F::ERASE_SIZE as u32;

    /// Finishes a move to the next sector that was cut short. Afterwards a sector is being filled
    /// and the one after it is blank. Only that one is ever erased, so a torn erase is known by its
    /// place, whatever it looks like.
    pub async fn repair(&mut self) -> Result<(), F::Error> {
        let mut after_the_full = None;
        for before in self.range.clone().step_by(F::ERASE_SIZE) {
            let sector = self.after(before);
            match (self.marks(before).await?, self.marks(sector).await?) {
                (Marks::Unused | Marks::Full, Marks::Filling) => {
                    return self.make_blank(self.after(sector)).await;
                }
                (Marks::Full, Marks::Unused) => after_the_full = Some(sector),
                _ => {}
            }
        }
        let Some(sector) = after_the_full else { return Ok(()) };
        self.flash.write(sector, &[0]).await?;
        self.make_blank(self.after(sector)).await
    }

    /// Makes every sector blank.
    pub async fn format(&mut self) -> Result<(), F::Error> {
        for sector in self.range.clone().step_by(F::ERASE_SIZE) {
            self.make_blank(sector).await?;
        }
        Ok(())
    }

    async fn marks(&mut self, sector: u32) -> Result<Marks, F::Error> {
        Ok(match (self.is_mark(sector).await?, self.is_mark(sector + Self::SECTOR - 1).await?) {
            (false, _) => Marks::Unused,
            (true, false) => Marks::Filling,
            (true, true) => Marks::Full,
        })
    }

    async fn is_mark(&mut self, offset: u32) -> Result<bool, F::Error> {
        let mut byte = [0];
        self.flash.read(offset, &mut byte).await?;
        Ok(byte[0].count_zeros() >= u8::BITS / 2)
    }

    /// Erases `sector` unless it is blank already.
    async fn make_blank(&mut self, sector: u32) -> Result<(), F::Error> {
        let mut bytes = [0; 256];
        for offset in (sector..sector + Self::SECTOR).step_by(bytes.len()) {
            self.flash.read(offset, &mut bytes).await?;
            if bytes.iter().any(|&byte| byte != 0xFF) {
                return self.flash.erase(sector, sector + Self::SECTOR).await;
            }
        }
        Ok(())
    }

    fn after(&self, sector: u32) -> u32 {
        let next = sector + Self::SECTOR;
        if next == self.range.end { self.range.start } else { next }
    }
}
