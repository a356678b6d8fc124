//! Puts the ring of sectors in a state that `sequential-storage` reads rightly.
//!
//! That crate marks a sector's first byte when it starts to fill it and its last byte when it is
//! full, and trusts those two bytes. But an erase that is cut short can leave any bits at all, and
//! so can another program: a sector full of rubbish may pass for a blank one, or for the newest.

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;

#[derive(Clone, Copy, PartialEq)]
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

    /// Erases the sectors that cannot hold what their marks claim.
    pub async fn repair(&mut self) -> Result<(), F::Error> {
        // Only the sector after the one being filled is ever erased, so only it can be torn.
        for sector in self.sectors() {
            let next = self.after(sector);
            if self.marks(sector).await? != Marks::Filling
                && self.marks(next).await? == Marks::Filling
            {
                self.make_blank(self.after(next)).await?;
                break;
            }
        }
        let is_ours = self.is_one_run().await?;
        for sector in self.sectors() {
            if !is_ours || self.marks(sector).await? == Marks::Unused {
                self.make_blank(sector).await?;
            }
        }
        Ok(())
    }

    /// Whether the marks go full, at most one filling, unused, just once around the ring.
    async fn is_one_run(&mut self) -> Result<bool, F::Error> {
        let mut ends = 0;
        for sector in self.sectors() {
            match (self.marks(sector).await?, self.marks(self.after(sector)).await?) {
                (Marks::Filling | Marks::Full, Marks::Unused) => ends += 1,
                (Marks::Filling, _) => return Ok(false),
                _ => {}
            }
        }
        Ok(ends == 1)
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

    fn sectors(&self) -> impl Iterator<Item = u32> + use<F> {
        self.range.clone().step_by(F::ERASE_SIZE)
    }

    fn after(&self, sector: u32) -> u32 {
        if sector + Self::SECTOR == self.range.end {
            self.range.start
        } else {
            sector + Self::SECTOR
        }
    }
}
