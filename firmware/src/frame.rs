//! The frame buffer.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sharkmino_core::console::DISPLAY_SIDE as SIDE;

/// Every pixel of the display, in the byte order of the wire.
pub struct Frame([u32; SIDE * SIDE / 2]);

impl Frame {
    pub const BLACK: Self = Self([0; SIDE * SIDE / 2]);

    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    fn pixels(&mut self) -> &mut [u16] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new_equal(SIDE as u32)
    }
}

impl DrawTarget for Frame {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            // A negative coordinate becomes a huge one.
            let (x, y) = (point.x as usize, point.y as usize);
            if x < SIDE && y < SIDE {
                self.pixels()[y * SIDE + x] = colour.into_storage().to_be();
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb565) -> Result<(), Infallible> {
        let (left, right) = clip(area.top_left.x, area.size.width);
        let (top, bottom) = clip(area.top_left.y, area.size.height);
        let colour = colour.into_storage().to_be();
        for y in top..bottom {
            let (head, pairs, tail) =
                bytemuck::pod_align_to_mut::<u16, u32>(&mut self.pixels()[y * SIDE..][left..right]);
            head.fill(colour);
            pairs.fill(u32::from(colour) * 0x0001_0001);
            tail.fill(colour);
        }
        Ok(())
    }
}

/// Where a span begins and ends on the display.
fn clip(start: i32, length: u32) -> (usize, usize) {
    let on_display = |coordinate: i32| coordinate.clamp(0, SIDE as i32) as usize;
    (on_display(start), on_display(start.saturating_add_unsigned(length)))
}
