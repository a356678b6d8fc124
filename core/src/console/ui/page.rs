//! The parts of a page: its title, text with pictures, a table and character wheels.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Huge, Large, Medium, Small};
use super::font::printable;
use super::layout::Layout;
use super::list::List;
use super::raster::Corners;
use crate::console::shell::Key;

pub fn title(canvas: &mut Canvas, title: &dyn Display, remark: &dyn Display) {
    heading(canvas, canvas.palette.text, title, remark);
}

pub fn warning(canvas: &mut Canvas, title: &dyn Display, remark: &dyn Display) {
    heading(canvas, canvas.palette.warning, title, remark);
}

fn heading(canvas: &mut Canvas, colour: Rgb565, title: &dyn Display, remark: &dyn Display) {
    let area = canvas.layout.title();
    let area = Area { y: area.y + canvas.style.gap, ..area };
    let remark = canvas.text(area, Align::Right, Small, canvas.palette.muted, remark);
    let room = Area { y: area.y - 1, width: area.width - remark.width, ..area };
    canvas.text(room, Align::Left, Large, colour, title);
    rule(canvas);
}

/// The line under a title.
pub(super) fn rule(canvas: &mut Canvas) {
    let title = canvas.layout.title();
    let line = title.top(title.height + canvas.style.gap).foot(1);
    if canvas.layout.is_monochrome() {
        canvas.dither(line, 8)
    } else {
        canvas.fill(line, canvas.palette.faint)
    }
}

/// Text in `area`, which is a part of the body.
pub fn message(canvas: &mut Canvas, area: Area, text: &dyn Display) {
    let area = area.below(area.y + canvas.style.padding);
    canvas.paragraph(area, Align::Left, Medium, canvas.palette.text, text);
}

/// A note in `room`: the `long` one if there are three lines, or else the `short` one. With no room
/// at all it replaces the title.
pub fn footnote(canvas: &mut Canvas, room: Area, long: &dyn Display, short: &dyn Display) {
    let Canvas { layout, style, palette, .. } = *canvas;
    match room.height / style.small_font.line_height() {
        3.. => drop(canvas.paragraph(room, Align::Left, Small, palette.muted, long)),
        1.. => drop(canvas.text(room, Align::Centre, Small, palette.muted, short)),
        _ => {
            let line = layout.title().top(style.title_height - 1);
            canvas.cover(line);
            canvas.text(line, Align::Centre, Small, palette.muted, short);
        }
    }
}

/// Divides the body between a picture and its text. On a cramped display each takes all of it.
pub fn picture_and_text(layout: Layout) -> [Area; 2] {
    let body = layout.body();
    if layout.is_cramped() {
        return [body.centred(body.width, body.height.min(60) - 2), body];
    }
    let picture = body.top((body.height * 2 / 5).min(60));
    let mut text = body.below(picture.bottom() + layout.style.picture_gap);
    if layout.is_full() {
        // The longest pages need a little of the margins.
        text.width += 4;
        text.height += 2;
    }
    [picture, text]
}

/// Draws `caption` in `area` if there is room, and gives the room for a picture over it.
pub fn captioned(canvas: &mut Canvas, area: Area, caption: &dyn Display) -> Option<Area> {
    let line = canvas.style.caption_line;
    let gap = canvas.style.caption_gap;
    if area.height < 2 * line {
        return (area.height >= 9).then_some(area);
    }
    canvas.text(
        area.foot(line).top(line - gap),
        Align::Centre,
        Medium,
        canvas.palette.muted,
        caption,
    );
    Some(area.top(area.height - line - gap))
}

/// A line of text over a gauge.
pub fn progress(canvas: &mut Canvas, text: &dyn Display, part: usize, whole: usize) {
    let Canvas { layout, style, palette, .. } = *canvas;
    let gauge = layout.in_body(Area::new(12, 124, 216, 12));
    let line = gauge.down_to(gauge.y - 2 * style.picture_gap).foot(style.text_line);
    canvas.text(line, Align::Centre, Medium, palette.text, text);
    canvas.gauge(gauge.top(gauge.height.max(6)), part as u32, whole as u32, palette.accent);
}

/// A table of unaided and hinted scores.
pub struct ScoreTable(pub List);

impl ScoreTable {
    pub fn new(layout: Layout, count: usize, first: usize) -> Self {
        let body = layout.body();
        let height = (body.height / 7).min(22).max(layout.style.min_table_row);
        let room = body.below(body.y + height - layout.style.table_lift);
        Self(List::filling(layout, room, height, count).scrolled(first, first..=first))
    }

    pub fn draw<T: Display>(&self, canvas: &mut Canvas, rows: impl Iterator<Item = (T, [u32; 2])>) {
        let Canvas { style, palette, .. } = *canvas;
        let Self(list) = self;
        let inner = |row: Area| row.narrowed(style.table_padding);
        let columns = |row: Area| [inner(row).left(inner(row).width * 128 / 204), inner(row)];
        let Some(top) = list.row(list.first) else { return };
        let [unaided, hinted] = columns(Area { y: top.y - top.height - 1, ..top });
        canvas.text(unaided, Align::Right, Small, palette.muted, &"Unaided");
        let hinted = canvas.text(hinted, Align::Right, Small, palette.gold, &"Hinted");
        canvas.icon_at(hinted.x - style.bulb.width() * 4 / 3, hinted, style.bulb, palette.gold);
        for (index, (name, scores)) in rows.enumerate() {
            let Some(row) = list.row(index) else { continue };
            canvas.rounded(row, Corners::Soft, palette.well);
            canvas.text(inner(row), Align::Left, Medium, palette.muted, &name);
            for ((area, score), colour) in
                columns(row).into_iter().zip(scores).zip([palette.text, palette.gold])
            {
                match score {
                    0 => canvas.text(area, Align::Right, Medium, palette.faint, &"-"),
                    _ => canvas.text(area, Align::Right, Medium, colour, &score),
                };
            }
        }
        list.draw_scroll_bar(canvas);
    }
}

/// The seven characters of a game id, each on a wheel like those of a combination lock.
pub struct Wheels(pub Layout);

impl Wheels {
    pub const COUNT: usize = 7;

    /// Draws the first `filled` characters of `id`, and leaves the other wheels blank.
    pub fn draw(&self, canvas: &mut Canvas, id: &dyn Display, filled: usize, selected: usize) {
        let Canvas { style, palette, .. } = *canvas;
        for (index, symbol) in
            printable::<8>(id).chars().filter(|&symbol| symbol != '-').enumerate()
        {
            let symbol = if index < filled { symbol } else { ' ' };
            let (face, ink) = if index == selected {
                (palette.accent, palette.background)
            } else {
                (palette.panel, palette.text)
            };
            canvas.rounded(self.wheel(index), style.large_corners, face);
            canvas.text(self.wheel(index), Align::Centre, Huge, ink, &symbol);
        }
        let hyphen = self.wheel(1).right_of(self.wheel(1).right()).left(style.wheel_hyphen + 2);
        canvas.fill(hyphen.centred(style.wheel_arrow, 2 * style.stroke), palette.muted);
        let chosen = self.wheel(selected);
        let (x, _) = chosen.middle();
        let tips = chosen.inset(-style.wheel_arrow - style.wheel_arrow_gap);
        canvas.arrowhead((x, tips.y), Key::Up, style.wheel_arrow, palette.accent);
        canvas.arrowhead((x, tips.bottom() - 1), Key::Down, style.wheel_arrow, palette.accent);
    }

    pub fn caption(&self, canvas: &mut Canvas, colour: Rgb565, text: &dyn Display) {
        let style = canvas.style;
        let line =
            self.0.body().below(self.wheel(0).bottom() + style.below_wheels).top(style.text_line);
        canvas.text(line, Align::Centre, Medium, colour, text);
    }

    /// The wheel at `pixel`, or whose arrow is there, and the key that turns it that way.
    pub fn at(&self, pixel: Pixel) -> Option<(usize, Key)> {
        let arrow = self.0.style.text_line;
        let reach = |wheel: Area| wheel.inset(-arrow).narrowed(arrow);
        let index = (0..Self::COUNT).find(|&index| reach(self.wheel(index)).contains(pixel))?;
        Some((index, if pixel.1 < self.wheel(index).bottom() { Key::Up } else { Key::Down }))
    }

    fn wheel(&self, index: usize) -> Area {
        let style = self.0.style;
        let all = self
            .0
            .body()
            .centred(7 * style.wheel_pitch + style.wheel_hyphen - 2, style.wheel_height);
        let x = all.x
            + index as i32 * style.wheel_pitch
            + if index >= 2 { style.wheel_hyphen } else { 0 };
        Area::new(x, all.y - style.wheel_lift, style.wheel_pitch - 2, all.height)
    }
}
