//! A frame buffer of any size, and its PNG form.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;

/// Pixels in memory, in reading order. Drawing outside them is ignored.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    width: usize,
    pixels: Vec<Rgb565>,
}

impl Frame {
    /// A frame of one colour, at least one pixel wide.
    pub fn new(size: Size, colour: Rgb565) -> Self {
        let width = size.width.max(1) as usize;
        Self { width, pixels: vec![colour; width * size.height as usize] }
    }

    /// A frame with rows of `width` pixels.
    ///
    /// # Panics
    ///
    /// If `pixels` is not a whole number of rows.
    pub fn from_pixels(width: usize, pixels: Vec<Rgb565>) -> Self {
        assert_eq!(pixels.len() % width, 0, "the last row is not whole");
        Self { width, pixels }
    }

    /// Every pixel.
    pub fn pixels(&self) -> &[Rgb565] {
        &self.pixels
    }

    /// The rows, from the top.
    pub fn rows(&self) -> std::slice::Chunks<'_, Rgb565> {
        self.pixels.chunks(self.width)
    }
}

/// A pixel's red, green and blue, from 0 to 255.
pub fn rgb(pixel: Rgb565) -> [u8; 3] {
    let pixel = Rgb888::from(pixel);
    [pixel.r(), pixel.g(), pixel.b()]
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(self.width as u32, (self.pixels.len() / self.width) as u32)
    }
}

impl DrawTarget for Frame {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let Size { width, height } = self.size();
        for Pixel(Point { x, y }, colour) in pixels {
            if (x as u32) < width && (y as u32) < height {
                self.pixels[y as usize * self.width + x as usize] = colour;
            }
        }
        Ok(())
    }
}

#[cfg(feature = "png")]
impl Frame {
    /// The bytes of a PNG file.
    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let Size { width, height } = self.size();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours pack best with no filter.
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        let bytes: Vec<_> = self.pixels.iter().copied().flat_map(rgb).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()?;
        Ok(file)
    }

    /// Writes a PNG file.
    pub fn save_png(&self, path: &std::path::Path) -> std::io::Result<()> {
        std::fs::write(path, self.to_png()?)
    }
}
