//! What the window shows: the display at a whole multiple of its size, and the keys beside it.

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_10X20;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Text;
use sharkmino_handheld::{Frame, rgb};

const LEGEND_WIDTH: u32 = 240;
const LEGEND_PITCH: i32 = 30;

const BACKGROUND: Rgb565 = Rgb565::new(4, 9, 6);
const CONTROL_COLOUR: Rgb565 = Rgb565::new(11, 46, 31);
const KEY_COLOUR: Rgb565 = Rgb565::new(28, 57, 29);

pub struct Scene {
    /// The window's size, and at least one pixel.
    pub size: Size,
    /// Each is `0x00RRGGBB`, as minifb wants them.
    pub pixels: Vec<u32>,
    scale: u32,
    /// Where the display is. A small window crops it.
    display: Rectangle,
}

impl Scene {
    /// The size that a window opens with, which fits a laptop's screen.
    pub fn first_size(display: Size) -> Size {
        display * (960 / display.width).min(720 / display.height) + Size::new(LEGEND_WIDTH, 0)
    }

    pub fn new(size: Size, display: Size, legend: &[(&str, &str)]) -> Self {
        let room = size.saturating_sub(Size::new(LEGEND_WIDTH, 0));
        let scale = (room.width / display.width).min(room.height / display.height).max(1);
        let corner = Point::zero() + room.saturating_sub(display * scale) / 2;
        let display = Rectangle::new(corner, display * scale);

        let mut frame = Frame::new(size, BACKGROUND);
        let left = corner.x + display.size.width as i32 + 20;
        let top = display.center().y - LEGEND_PITCH * (legend.len() as i32 - 1) / 2 + 4;
        for (line, (control, keys)) in (0..).zip(legend) {
            for (text, indent, colour) in [(control, 0, CONTROL_COLOUR), (keys, 76, KEY_COLOUR)] {
                let at = Point::new(left + indent, top + line * LEGEND_PITCH);
                let Ok(_) =
                    Text::new(text, at, MonoTextStyle::new(&FONT_10X20, colour)).draw(&mut frame);
            }
        }
        let pixels = frame.pixels().iter().copied().map(packed).collect();
        Self { size, pixels, scale, display }
    }

    pub fn show(&mut self, frame: &Frame) {
        let Point { x: left, y: top } = self.display.top_left;
        let scale = self.scale as usize;
        let mut targets = self.pixels.chunks_mut(self.size.width as usize).skip(top as usize);
        let mut scaled = vec![0; self.display.size.width as usize];
        for row in frame.rows() {
            for (block, &pixel) in scaled.chunks_mut(scale).zip(row) {
                block.fill(packed(pixel));
            }
            for target in targets.by_ref().take(scale) {
                let visible = scaled.len().min(target.len() - left as usize);
                target[left as usize..][..visible].copy_from_slice(&scaled[..visible]);
            }
        }
    }

    /// The display's pixel at this place in the window, if there is one.
    pub fn display_pixel(&self, (x, y): (f32, f32)) -> Option<(u16, u16)> {
        let place = Point::new(x.floor() as i32, y.floor() as i32);
        let pixel = (place - self.display.top_left) / self.scale as i32;
        self.display.contains(place).then_some((pixel.x as u16, pixel.y as u16))
    }
}

fn packed(pixel: Rgb565) -> u32 {
    let [red, green, blue] = rgb(pixel);
    u32::from_be_bytes([0, red, green, blue])
}

#[cfg(test)]
mod tests {
    use embedded_graphics::pixelcolor::raw::RawU16;

    use super::*;

    #[test]
    fn the_pointer_is_on_the_pixel_that_is_shown_under_it_at_any_size() {
        let display = Size::new(320, 100);
        let colour = |x: u16, y: u16| Rgb565::from(RawU16::new(0x8000 + y * 320 + x));
        let pixels = (0..100).flat_map(|y| (0..320).map(move |x| colour(x, y)));
        let frame = Frame::from_pixels(320, pixels.collect());
        for size in
            [(1, 1).into(), (100, 300).into(), Scene::first_size(display), (1001, 555).into()]
        {
            let mut scene = Scene::new(size, display, &[]);
            scene.show(&frame);
            for (y, row) in scene.pixels.chunks(size.width as usize).enumerate().step_by(7) {
                for (x, &shown) in row.iter().enumerate() {
                    let under = scene.display_pixel((x as f32, y as f32));
                    assert_eq!(shown, packed(under.map_or(BACKGROUND, |(x, y)| colour(x, y))));
                }
            }
        }
    }
}
