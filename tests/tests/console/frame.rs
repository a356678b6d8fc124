//! A display in memory.

use std::convert::Infallible;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use sharkmino_core::console::{Console, DISPLAY_SIDE};

const SIDE: u32 = DISPLAY_SIDE as u32;

#[derive(Clone, PartialEq, Eq)]
pub struct Frame(Vec<Rgb565>);

impl Frame {
    pub fn of(console: &Console) -> Self {
        let mut frame = Self(vec![Rgb565::MAGENTA; DISPLAY_SIDE * DISPLAY_SIDE]);
        let Ok(()) = console.draw(&mut frame);
        frame
    }

    pub fn read(path: &Path) -> Option<Self> {
        let mut png = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
        let mut bytes = vec![0; png.output_buffer_size()?];
        png.next_frame(&mut bytes).ok()?;
        let pixels = bytes.as_chunks().0.iter().map(|&[r, g, b]| Rgb888::new(r, g, b).into());
        Some(Self(pixels.collect()))
    }

    pub fn write(&self, path: &Path) {
        let mut png = png::Encoder::new(File::create(path).unwrap(), SIDE, SIDE);
        png.set_color(png::ColorType::Rgb);
        png.set_compression(png::Compression::High);
        png.set_filter(png::Filter::NoFilter);
        let colours = self.0.iter().map(|&pixel| Rgb888::from(pixel));
        let bytes: Vec<_> =
            colours.flat_map(|colour| [colour.r(), colour.g(), colour.b()]).collect();
        png.write_header().unwrap().write_image_data(&bytes).unwrap();
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(SIDE, SIDE)
    }
}

impl DrawTarget for Frame {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, colour) in pixels {
            if (x as u32) < SIDE && (y as u32) < SIDE {
                self.0[y as usize * DISPLAY_SIDE + x as usize] = colour;
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb565) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            let start = y as usize * DISPLAY_SIDE + area.top_left.x as usize;
            self.0[start..][..area.size.width as usize].fill(colour);
        }
        Ok(())
    }
}
