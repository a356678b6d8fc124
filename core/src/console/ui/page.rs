//! The parts of a page: its title, text with pictures, a table and character wheels.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas, Pointing};
use super::font::FontSize::{Huge, Large, Medium, Small};
use super::font::printable;
use super::icons;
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
    let (area, drop) = (canvas.layout.title(), canvas.layout.pick([1, 1, 1, 0]));
    let remark = canvas.text(
        Area { y: area.y + drop, ..area },
        Align::Right,
        Small,
        canvas.palette.muted,
        remark,
    );
    let room = Area { y: area.y + drop - 1, width: area.width - remark.width, ..area };
    canvas.text(room, Align::Left, Large, colour, title);
    rule(canvas);
}

/// The line under a title.
pub(super) fn rule(canvas: &mut Canvas) {
    let title = canvas.layout.title();
    let line = title.below(title.bottom() - canvas.layout.pick([0, 0, 0, 1])).top(1);
    if canvas.layout.is_monochrome() {
        canvas.dither(line, 8)
    } else {
        canvas.fill(line, canvas.palette.faint)
    }
}

/// Text in `area`, which is a part of the body.
pub fn message(canvas: &mut Canvas, area: Area, colour: Rgb565, text: &dyn Display) {
    canvas.paragraph(
        area.below(area.y + canvas.layout.pick([2, 1, 1, 0])),
        Align::Left,
        Medium,
        colour,
        text,
    );
}

/// A note in `room`: the `long` one if there are three lines, or else the `short` one. With no room
/// at all it replaces the title.
pub fn footnote(canvas: &mut Canvas, room: Area, long: &dyn Display, short: &dyn Display) {
    let (layout, palette) = (canvas.layout, canvas.palette);
    match room.height / layout.font(Small).line_height() {
        3.. => drop(canvas.paragraph(room, Align::Left, Small, palette.muted, long)),
        1.. => drop(canvas.text(room, Align::Centre, Small, palette.muted, short)),
        _ => {
            let line = layout.title().top(layout.title().height - 1);
            canvas.cover(line);
            canvas.text(line, Align::Centre, Small, palette.muted, short);
        }
    }
}

/// Divides the body between a picture and its text. On a cramped display each takes all of it.
pub fn picture_and_text(layout: Layout) -> [Area; 2] {
    let body = layout.body();
    let picture = body.top(if layout.is_full() { 60 } else { (body.height * 2 / 5).min(60) });
    let text = body.below(picture.bottom() + layout.pick([4, 2, 2, 2]));
    match layout.is_cramped() {
        true => [body.centred(body.width, body.height.min(60) - 2), body],
        false => [
            picture,
            Area {
                width: text.width + layout.pick([4, 0, 0, 0]),
                height: text.height + layout.pick([2, 0, 0, 0]),
                ..text
            },
        ],
    }
}

/// Draws `caption` in `area` if there is room, and gives the room for a picture over it.
pub fn captioned(canvas: &mut Canvas, area: Area, caption: &dyn Display) -> Option<Area> {
    let (line, gap) = canvas.layout.pick([(22, 2), (14, 0), (12, 0), (9, 0)]);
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
    let (layout, palette) = (canvas.layout, canvas.palette);
    let gauge = layout.in_body(Area::new(12, 124, 216, 12));
    let (line, gap) = layout.pick([(24, 8), (16, 4), (13, 3), (10, 2)]);
    canvas.text(
        gauge.below(gauge.y - gap - line).top(line),
        Align::Centre,
        Medium,
        palette.text,
        text,
    );
    canvas.gauge(gauge.top(gauge.height.max(6)), part as u32, whole as u32, palette.accent);
}

/// A table of unaided and hinted scores.
pub struct ScoreTable(pub List);

impl ScoreTable {
    pub fn new(layout: Layout, count: usize, first: usize) -> Self {
        let body = layout.body();
        let height = if layout.is_full() {
            26
        } else {
            (body.height / 7).clamp(layout.pick([0, 13, 11, 8]), 22)
        };
        let room = body.below(body.y + height - layout.pick([2, 0, 0, -2]));
        Self(List::filling(layout, room, height, count).scrolled(first, first..=first))
    }

    pub fn draw<T: Display>(&self, canvas: &mut Canvas, rows: impl Iterator<Item = (T, [u32; 2])>) {
        let (layout, palette, Self(list)) = (canvas.layout, canvas.palette, self);
        let inner = |row: Area| row.narrowed(layout.pick([6, 4, 2, 0]));
        let columns =
            |row: Area| [Area { width: inner(row).width * 128 / 204, ..inner(row) }, inner(row)];
        let Some(top) = list.row(list.first) else { return };
        let ([unaided, hinted], bulb) =
            (columns(Area { y: top.y - top.height - 1, ..top }), icons::bulb(layout));
        canvas.text(unaided, Align::Right, Small, palette.muted, &"Unaided");
        let hinted = canvas.text(hinted, Align::Right, Small, palette.gold, &"Hinted");
        canvas.icon(
            Area { x: hinted.x - bulb.width() * 4 / 3, width: bulb.width(), ..hinted },
            bulb,
            palette.gold,
        );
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

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        id: &dyn Display,
        selected: usize,
        caption: &dyn Display,
    ) {
        let (Self(layout), palette) = (self, canvas.palette);
        for (index, symbol) in
            printable::<8>(id).chars().filter(|&symbol| symbol != '-').enumerate()
        {
            let (face, ink) = if index == selected {
                (palette.accent, palette.background)
            } else {
                (palette.panel, palette.text)
            };
            canvas.rounded(
                self.wheel(index),
                if layout.is_full() { Corners::Round } else { Corners::Soft },
                face,
            );
            canvas.text(self.wheel(index), Align::Centre, Huge, ink, &symbol);
        }
        let (chosen, before, after) = (self.wheel(selected), self.wheel(1), self.wheel(2));
        let (arrow, gap) = layout.pick([(10, 6), (6, 3), (5, 3), (4, 1)]);
        let hyphen = Area { x: before.right(), width: after.x - before.right(), ..before };
        canvas.fill(hyphen.centred(arrow, layout.pick([4, 2, 2, 2])), palette.muted);
        canvas.arrowhead(
            (chosen.middle().0, chosen.y - arrow - gap),
            Pointing::Up,
            arrow,
            palette.accent,
        );
        canvas.arrowhead(
            (chosen.middle().0, chosen.bottom() + arrow + gap - 1),
            Pointing::Down,
            arrow,
            palette.accent,
        );
        let line = layout
            .body()
            .below(chosen.bottom() + layout.pick([36, 16, 16, 7]))
            .top(layout.pick([24, 16, 12, 9]));
        canvas.text(line, Align::Centre, Medium, palette.muted, caption);
    }

    /// The wheel at `pixel`, or whose arrow is there, and the key that turns it that way.
    pub fn at(&self, pixel: Pixel) -> Option<(usize, Key)> {
        let arrow = self.0.pick([24, 14, 12, 8]);
        let reach =
            |wheel: Area| Area { y: wheel.y - arrow, height: wheel.height + 2 * arrow, ..wheel };
        let index = (0..Self::COUNT).find(|&index| reach(self.wheel(index)).contains(pixel))?;
        Some((index, if pixel.1 < self.wheel(index).bottom() { Key::Up } else { Key::Down }))
    }

    fn wheel(&self, index: usize) -> Area {
        let (pitch, height, hyphen, lift) =
            self.0.pick([(30, 44, 16, 20), (22, 26, 12, 10), (16, 22, 8, 8), (15, 17, 8, 5)]);
        let all = self.0.body().centred(7 * pitch + hyphen - 2, height);
        let x = all.x + index as i32 * pitch + if index >= 2 { hyphen } else { 0 };
        Area::new(x, all.y - lift, pitch - 2, height)
    }
}
