//! Results: stars, scores to compare and single large figures.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::Area;
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Huge, Large, Medium, Small};
use super::icons;

/// A named score, or `None` while it is being worked out.
pub type Bar = (&'static str, Option<i32>, Rgb565);

/// The end of a game, over the stage.
pub fn result(canvas: &mut Canvas, verdict: &str, earned: u8, bars: [Bar; 3]) {
    result_on(canvas, canvas.layout.stage(), verdict, earned, bars);
}

/// The same over a legend of two rows.
pub fn short_result(canvas: &mut Canvas, verdict: &str, earned: u8, bars: [Bar; 3]) {
    result_on(canvas, canvas.layout.grid_stage(), verdict, earned, bars);
}

fn result_on(canvas: &mut Canvas, stage: Area, verdict: &str, earned: u8, bars: [Bar; 3]) {
    let palette = canvas.palette;
    let length = |value: Option<i32>| value.unwrap_or(0).max(0) as u32;
    let longest = length(bars.iter().filter_map(|&(_, value, _)| value).max());
    let card = panel(canvas, stage, 188, 176);
    let row = |y, height| Area::new(12, y, 164, height).scaled(Area::new(0, 0, 188, 176), card);
    canvas.text(row(6, 22), Align::Centre, Large, palette.text, &verdict);
    stars(canvas, row(30, 28), earned);
    for ((name, value, colour), y) in bars.into_iter().zip([62, 98, 134]) {
        let line = row(y, 20);
        let figure = match value {
            Some(value) => canvas.text(line, Align::Right, Large, palette.text, &value),
            None => canvas.text(line, Align::Right, Small, palette.muted, &"thinking"),
        };
        canvas.text(line.left(line.width - figure.width - 2), Align::Left, Medium, colour, &name);
        canvas.gauge(row(y + 21, 8), length(value), longest, colour);
    }
}

/// Three stars in the middle of `area`, of which `earned` are lit.
pub fn stars(canvas: &mut Canvas, area: Area, earned: u8) {
    stars_on(canvas, area, earned, canvas.palette.panel);
}

pub(super) fn stars_on(canvas: &mut Canvas, area: Area, earned: u8, unlit: Rgb565) {
    let icon = icons::star(area.height.min(area.width / 3));
    let pitch = icon.width() + (icon.width() * 7 / 25).max(1);
    let mut place = area.right_of(area.middle().0 - pitch * 3 / 2).left(pitch);
    for star in 0..3 {
        match (star < earned, canvas.layout.is_monochrome()) {
            (true, _) => canvas.icon(place, icon, canvas.palette.gold),
            (false, false) => canvas.icon(place, icon, unlit),
            (false, true) => canvas.fill(place.centred(1, 1), canvas.palette.text),
        }
        place.x += pitch;
    }
}

/// Clears room for a [`figure`] over the stage.
pub fn figure_panel(canvas: &mut Canvas) -> Area {
    let style = canvas.style;
    panel(canvas, canvas.layout.stage(), style.figure_panel_width, style.figure_panel_height)
}

/// A large number in the middle of `area`, with a line over it and a line under it.
pub fn figure(
    canvas: &mut Canvas,
    area: Area,
    over: &str,
    (value, colour): (u32, Rgb565),
    under: &dyn Display,
) {
    let Canvas { style, palette, .. } = *canvas;
    let area = area.centred(area.width, style.figure_height);
    canvas.text(area.top(style.figure_line), Align::Centre, Medium, palette.muted, &over);
    canvas.text(area, Align::Centre, Huge, colour, &value);
    canvas.text(area.foot(style.figure_line), Align::Centre, Medium, palette.muted, under);
}

/// The outcome of a whole game of Shark.
pub fn total(canvas: &mut Canvas, area: Area, name: &str, score: u32, turns: u32) {
    let plural = if turns == 1 { "" } else { "s" };
    let under = format_args!("in {turns} turn{plural}");
    figure(canvas, area, name, (score, canvas.palette.gold), &under);
}

fn panel(canvas: &mut Canvas, stage: Area, width: i32, height: i32) -> Area {
    let area = stage.centred(width.min(stage.width - 2), height.min(stage.height - 2));
    #[cfg(test)]
    super::audit::erase(stage);
    canvas.rounded(area.inset(-1), canvas.style.large_corners, canvas.palette.faint);
    canvas.rounded(area, canvas.style.large_corners, canvas.palette.background);
    area
}
