//! What the window shows: the panel at a whole multiple of its size, and the keys beside it.

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_10X20;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text;
use sharkmino_core::console::DISPLAY_SIDE;

use super::keyboard::LEGEND;
use crate::commands::sim::canvas::{Canvas, channels};

const LEGEND_WIDTH: usize = 240;
const LEGEND_PITCH: i32 = 30;

pub const FIRST_SIZE: (usize, usize) = (3 * DISPLAY_SIDE + LEGEND_WIDTH, 3 * DISPLAY_SIDE);

const CASE: Rgb565 = Rgb565::new(4, 9, 6);
const NAME: Rgb565 = Rgb565::new(11, 46, 31);
const HOW: Rgb565 = Rgb565::new(28, 57, 29);

/// The percentage of its brightness that the panel keeps with the backlight off, so that a window
/// left alone does not look broken.
const UNLIT: u32 = 35;

pub struct Scene {
    canvas: Canvas,
    size: (usize, usize),
    scale: usize,
    left: usize,
    top: usize,
}

impl Scene {
    pub fn new(size @ (width, height): (usize, usize)) -> Self {
        let scale = (width.saturating_sub(LEGEND_WIDTH).min(height) / DISPLAY_SIDE).max(1);
        let side = scale * DISPLAY_SIDE;
        let left = width.saturating_sub(side + LEGEND_WIDTH) / 2;
        let top = height.saturating_sub(side) / 2;

        let mut canvas = Canvas::new(width, height);
        let Ok(()) = canvas.clear(CASE);
        let first_line = (top + side / 2) as i32 - LEGEND_PITCH * (LEGEND.len() as i32 - 1) / 2;
        for (line, (name, how)) in (0..).zip(LEGEND) {
            let at = Point::new((left + side) as i32 + 20, first_line + line * LEGEND_PITCH + 4);
            let Ok(_) =
                Text::new(name, at, MonoTextStyle::new(&FONT_10X20, NAME)).draw(&mut canvas);
            let at = at + Point::new(76, 0);
            let Ok(_) = Text::new(how, at, MonoTextStyle::new(&FONT_10X20, HOW)).draw(&mut canvas);
        }
        Self { canvas, size, scale, left, top }
    }

    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn show(&mut self, panel: &Canvas, backlight: u8) {
        let percent = UNLIT + (100 - UNLIT) * u32::from(backlight) / 100;
        let lit = |pixel| {
            channels(pixel)
                .iter()
                .fold(0, |lit, &level| lit << 8 | (u32::from(level) * percent / 100))
        };
        let mut targets = self.canvas.rows_mut().skip(self.top);
        let mut wide = vec![0; panel.width() * self.scale];
        for row in panel.rows() {
            wide.chunks_mut(self.scale).zip(row).for_each(|(dot, &pixel)| dot.fill(lit(pixel)));
            for target in targets.by_ref().take(self.scale) {
                let visible = wide.len().min(target.len() - self.left);
                target[self.left..][..visible].copy_from_slice(&wide[..visible]);
            }
        }
    }

    /// The panel's pixel at this place in the window, if there is one.
    pub fn panel_pixel(&self, (x, y): (f32, f32)) -> Option<(u8, u8)> {
        let along = |place: f32, start: usize| {
            let pixel = (place - start as f32) / self.scale as f32;
            (0.0..DISPLAY_SIDE as f32).contains(&pixel).then_some(pixel as u8)
        };
        along(x, self.left).zip(along(y, self.top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_is_on_the_pixel_that_is_shown_under_it_at_any_size() {
        let mut panel = Canvas::new(DISPLAY_SIDE, DISPLAY_SIDE);
        panel.rows_mut().flatten().zip(0..).for_each(|(pixel, index)| *pixel = index);
        for size in [(0, 0), (100, 300), FIRST_SIZE, (1001, 555)] {
            let mut scene = Scene::new(size);
            scene.show(&panel, 100);
            for (y, row) in scene.canvas().rows().enumerate().step_by(7) {
                for (x, &shown) in row.iter().enumerate() {
                    match scene.panel_pixel((x as f32, y as f32)) {
                        Some((x, y)) => assert_eq!(shown, u32::from(y) * 240 + u32::from(x)),
                        None => assert!(shown > 0xFFFF, "the panel shows at {x}, {y}"),
                    }
                }
            }
        }
    }
}
