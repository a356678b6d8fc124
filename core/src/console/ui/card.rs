//! Results: stars, scores to compare and single large figures.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::Area;
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Huge, Large, Medium, Small};
use super::icons;

/// The end of a game, over the stage: the stars that `score` has `earned`, and the score for each
/// star with its name. The `targets` are `None` while they are being worked out.
pub fn result(
    canvas: &mut Canvas,
    verdict: &str,
    score: i32,
    earned: u8,
    targets: Option<[i32; 3]>,
    names: [&str; 3],
) {
    let Canvas { layout, style, palette, .. } = *canvas;
    let card = panel(canvas, layout.grid_stage(), 188, 176);
    let row = |y, height| Area::new(12, y, 164, height).scaled(Area::new(0, 0, 188, 176), card);
    canvas.text(row(6, 22), Align::Centre, Large, palette.text, &verdict);
    stars(canvas, row(30, 28), earned, palette.panel);
    canvas.text(row(60, 22), Align::Left, Medium, palette.accent, &"You");
    canvas.text(row(60, 22), Align::Right, Large, palette.text, &score);
    let Some(targets) = targets else {
        canvas.text(row(110, 22), Align::Centre, Small, palette.muted, &"thinking");
        return;
    };
    canvas.gauge(
        row(84, 8),
        score.max(0) as u32,
        targets[2].max(score).max(0) as u32,
        palette.accent,
    );
    for (count, (target, name)) in (1..).zip(targets.into_iter().zip(names)) {
        let line = row(73 + 24 * i32::from(count), 24);
        let ink = if count <= earned { palette.gold } else { palette.muted };
        let figure = canvas.text(line, Align::Right, Medium, ink, &target);
        let star = icons::star(style.target_star.min(line.height - 2));
        for place in 0..count.into() {
            canvas.icon_at(line.x + place * (star.width() + 1), line, star, ink);
        }
        let room = line
            .left(figure.x - line.x - 2)
            .right_of(line.x + 3 * (star.width() + 1) + style.icon_gap);
        if style.small_font.width(name) <= room.width {
            canvas.text(room, Align::Left, Small, ink, &name);
        }
    }
}

/// Three stars in the middle of `area`, of which `earned` are lit.
pub fn stars(canvas: &mut Canvas, area: Area, earned: u8, unlit: Rgb565) {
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
