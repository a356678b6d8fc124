//! A picture of the display.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result};
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use sharkmino_core::console::DISPLAY_SIDE;

/// Red, green and blue bytes for each pixel, in reading order.
#[derive(Clone, PartialEq)]
pub struct Picture(pub Vec<u8>);

impl Picture {
    pub(crate) fn from_rgb565(pixels: Vec<u16>) -> Self {
        let colours = pixels.into_iter().map(|raw| Rgb888::from(Rgb565::from(RawU16::new(raw))));
        Self(colours.flat_map(|colour| [colour.r(), colour.g(), colour.b()]).collect())
    }

    /// Writes the picture as a PNG file.
    pub fn write_png(&self, path: &Path) -> Result<()> {
        let write = || -> Result<()> {
            let side = DISPLAY_SIDE as u32;
            let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), side, side);
            encoder.set_color(png::ColorType::Rgb);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&self.0)?;
            Ok(writer.finish()?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}
