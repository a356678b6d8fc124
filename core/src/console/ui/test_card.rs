//! The picture that tests a display and its keys.

use core::fmt::Display;

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};

use super::area::Area;
use super::canvas::{Align, Canvas};
use super::font::FontSize::Medium;
use super::legend::KeyIcon;
use super::palette::{BLACK, GREEN, WHITE, mix};
use crate::console::shell::Key;

/// Named ramps show swapped or stuck colour bits, and the border shows a shifted picture.
pub fn draw(canvas: &mut Canvas, colour: Rgb565, verdict: &dyn Display) {
    let Canvas { layout, style, .. } = *canvas;
    let ramps =
        [("Red", Rgb565::RED), ("Green", Rgb565::GREEN), ("Blue", Rgb565::BLUE), ("White", WHITE)];
    for ((name, colour), y) in ramps.into_iter().zip((38..).step_by(17)) {
        // Without room for the names, the ramps move aside for the keys.
        let (left, step) = if layout.is_cramped() { (116, 7) } else { (68, 10) };
        if !layout.is_cramped() && !layout.is_monochrome() {
            let line = layout.in_body(Area::new(12, y, 56, 16));
            let line = line.top(line.height.max(layout.font(style.ramp_font).height + 1));
            canvas.text(line, Align::Left, style.ramp_font, WHITE, &name);
        }
        for share in 1..=16 {
            let patch = Area::new(left + step * i32::from(share - 1), y, step, 16);
            if layout.is_monochrome() {
                canvas.dither(layout.in_body(patch.top(17)), share);
            } else {
                canvas.fill(layout.in_body(patch), mix(BLACK, colour, share));
            }
        }
    }
    canvas.text(layout.body().foot(style.caption_line), Align::Right, Medium, colour, verdict);
    canvas.frame(layout.screen, 1, WHITE);
}

/// One key, where it lies on a handheld.
pub fn key(canvas: &mut Canvas, key: Key, is_down: bool, is_tested: bool) {
    let Canvas { layout, style, palette, .. } = *canvas;
    let body = layout.body();
    let (column, row) = match key {
        Key::Up => (1, 0),
        Key::Down => (1, 2),
        Key::Left => (0, 1),
        Key::Right => (2, 1),
        Key::Press => (1, 1),
        Key::A | Key::B | Key::X | Key::Y => {
            (key as i32 - Key::Y as i32 - 1, 1 + i32::from(layout.is_cramped()))
        }
    };
    let pitch = style.test_key_pitch;
    let gap = style.stroke;
    let top = if layout.is_cramped() { body.y } else { layout.in_body(Area::new(12, 112, 0, 0)).y };
    let x = column * pitch + if column < 0 { body.right() + gap - 2 } else { body.x + 2 };
    let area = Area::new(x, top + row * pitch, pitch - gap, pitch - gap);
    let (face, ink) = match (is_down, is_tested, layout.is_monochrome()) {
        (true, _, false) => (palette.gold, WHITE),
        (false, true, false) => (GREEN, WHITE),
        (false, false, _) | (true, _, true) => (palette.panel, WHITE),
        (false, true, true) => (WHITE, BLACK),
    };
    canvas.rounded(area, style.large_corners, face);
    if is_down && layout.is_monochrome() {
        canvas.dither(area, 8);
    }
    KeyIcon::Key(key).draw(canvas, area, ink);
}
