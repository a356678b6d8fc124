//! Reads the pictures that the program writes.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use sharkmino_handheld::Frame;

/// Reads a file that [`Frame::save_png`] wrote.
pub fn load_png(path: &Path) -> io::Result<Frame> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
    if reader.output_color_type() != (png::ColorType::Rgb, png::BitDepth::Eight) {
        return Err(io::Error::other("the picture is not 8-bit RGB"));
    }
    let (width, height) = reader.info().size();
    let mut pixels = vec![[0; 3]; width as usize * height as usize];
    reader.next_frame(pixels.as_flattened_mut())?;
    let pixels = pixels.into_iter().map(|[r, g, b]| Rgb888::new(r, g, b).into());
    Ok(Frame::from_pixels(width as usize, pixels.collect()))
}
