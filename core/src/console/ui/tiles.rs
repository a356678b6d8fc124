//! Finds which parts of a picture have changed.

use super::area::Area;
use crate::console::fingerprint::Fingerprint;

/// A fingerprint for each square tile of the display, of the shapes that reach it, in their order.
pub struct Tiles<'a>(pub &'a mut [Fingerprint; Tiles::COUNT]);

impl Tiles<'_> {
    pub const SIDE: i32 = 16;
    /// Enough for the largest display.
    pub const ACROSS: usize = 20;
    pub const DOWN: usize = 15;
    pub const COUNT: usize = Self::ACROSS * Self::DOWN;

    pub(super) fn add(&mut self, area: Area, shape: u32) {
        let tile = |pixel: i32| pixel as usize / Self::SIDE as usize;
        let left = tile(area.x);
        let right = tile(area.right() - 1);
        for row in tile(area.y)..tile(area.bottom() - 1) + 1 {
            let start = row * Self::ACROSS;
            for tile in &mut self.0[start + left..start + right + 1] {
                tile.add(shape);
            }
        }
    }
}
