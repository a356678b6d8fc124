//! The rows of a menu, which scroll if they do not all fit.

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Large, Small};
use super::icons;
use super::layout::Layout;
use super::legend::KeyIcon;
use crate::console::shell::Key;
use crate::deals::Preset;

/// What is above a list, which decides where it starts.
#[derive(Clone, Copy)]
pub enum HeaderKind {
    Logo,
    Title,
    /// A title. The rows are set well apart from it, and a note may follow them.
    SpacedTitle,
    /// A picture, if the rows leave room for one.
    Picture,
    /// A message, which takes all that the rows leave.
    Message,
}

/// What a row shows at its right.
#[derive(Clone, Copy)]
pub enum Detail {
    None,
    Note(&'static str),
    /// A size, between arrows that change it.
    Size(Preset),
    /// The stars earned, if there are any.
    Stars(u8),
}

#[derive(Clone, Copy)]
pub struct Label {
    pub text: &'static str,
    pub detail: Detail,
    pub enabled: bool,
}

/// The places of some rows.
pub struct List {
    layout: Layout,
    /// The place of the first row in view, with the gap under it.
    top: Area,
    /// The first row in view, how many are in view, and how many there are.
    pub first: usize,
    shown: usize,
    pub(super) count: usize,
}

impl List {
    pub fn new(layout: Layout, header: HeaderKind, count: usize) -> Self {
        let body = layout.body();
        let rows = count as i32;
        let lowest = body.bottom() - layout.style.min_row * rows;
        let top = match (header, layout.is_full()) {
            (HeaderKind::Logo, true) => 52,
            (HeaderKind::Title, true) => 48,
            (HeaderKind::SpacedTitle, true) => 60,
            (HeaderKind::Picture, true) => 104,
            (HeaderKind::Message, true) => body.bottom() - 28 * rows - 4,
            (HeaderKind::Logo | HeaderKind::Title | HeaderKind::SpacedTitle, false) => body.y,
            (HeaderKind::Picture, false) => lowest.clamp(body.y, body.y + 60),
            (HeaderKind::Message, false) => lowest,
        };
        let room = body.below(top);
        let shown = rows.min(room.height / layout.style.min_row);
        let top = room.top((room.height / shown).min(layout.style.max_row));
        Self { layout, top, first: 0, shown: shown as usize, count }
    }

    /// Rows of `height` that fill `room`.
    pub(super) fn filling(layout: Layout, room: Area, height: i32, count: usize) -> Self {
        Self {
            layout,
            top: room.top(height),
            first: 0,
            shown: count.min((room.height / height) as usize),
            count,
        }
    }

    /// Scrolls from `first` as little as it must to show the `wanted` rows.
    pub fn scrolled(self, first: usize, wanted: core::ops::RangeInclusive<usize>) -> Self {
        let first = first.min(*wanted.start()).max((wanted.end() + 1).saturating_sub(self.shown));
        Self { first: first.min(self.count - self.shown), ..self }
    }

    /// Scrolls so that the rows move along with a finger.
    pub fn dragged(self, (_, from): Pixel, (_, to): Pixel) -> Self {
        let row = |y: i32| (y - self.top.y).div_euclid(self.top.height);
        let first = self.first.saturating_add_signed((row(from) - row(to)) as isize);
        Self { first: first.min(self.count - self.shown), ..self }
    }

    /// The row in view that is nearest to row `index`.
    pub fn nearest_shown(&self, index: usize) -> usize {
        index.min(self.first + self.shown - 1).max(self.first)
    }

    pub fn can_scroll(&self) -> bool {
        self.shown < self.count
    }

    /// The room that is left between the title and the rows.
    pub fn above(&self) -> Area {
        self.layout.body().down_to(self.top.y - self.layout.style.list_margin)
    }

    /// The room that is left under the rows.
    pub fn beneath(&self) -> Area {
        self.layout.body().below(self.area().bottom() + self.layout.style.list_margin)
    }

    pub fn draw_row(&self, canvas: &mut Canvas, index: usize, label: Label, is_selected: bool) {
        let Some(row) = self.row(index) else { return };
        let Canvas { style, palette, .. } = *canvas;
        let (ink, detail) = match (is_selected, label.enabled) {
            (true, enabled) => {
                let face = if enabled { palette.accent } else { palette.faint };
                canvas.rounded(row, style.row_corners, face);
                (palette.background, palette.background)
            }
            (false, true) => (palette.text, palette.muted),
            (false, false) => (palette.faint, palette.faint),
        };
        let line = row.narrowed(style.row_padding);
        let (_, y) = line.middle();
        let detail_x = match label.detail {
            Detail::None | Detail::Stars(0) => line.right(),
            Detail::Note(note) => canvas.text(line, Align::Right, Small, detail, &note).x,
            Detail::Stars(stars) => {
                let number = canvas.text(line, Align::Right, Small, detail, &stars);
                let star = icons::star(style.row_star);
                let gold = if is_selected { ink } else { palette.gold };
                canvas.icon_at(number.x - star.width() - 2, line, star, gold).x
            }
            Detail::Size(size) => {
                let value = self.value(row);
                canvas.text(value.narrowed(style.arrow), Align::Centre, Large, ink, &size);
                canvas.arrowhead((value.x, y), Key::Left, style.arrow, detail);
                canvas.arrowhead((value.right(), y), Key::Right, style.arrow, detail);
                value.x
            }
        };
        let text = canvas.text(line.left(detail_x - line.x), Align::Left, Large, ink, &label.text);
        if !label.enabled && self.layout.is_monochrome() {
            canvas.fill(text.centred(text.width, 1), ink);
        }
    }

    pub fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let track = self.area().right_of(self.top.right() - canvas.style.list_scroll_bar);
        canvas.scroll_bar(track, self.first, self.shown, self.count);
    }

    pub fn row_at(&self, pixel: Pixel) -> Option<usize> {
        (0..self.count).find(|&index| self.row(index).is_some_and(|row| row.contains(pixel)))
    }

    /// The key that a click at `pixel`, in row `index`, stands for.
    pub fn key_at(&self, index: usize, label: Label, pixel: Pixel) -> Option<Key> {
        let value = self.value(self.row(index)?);
        match label.detail {
            Detail::Size(_) if value.inset(-8).contains(pixel) => {
                KeyIcon::LeftRight.key_at(value, pixel)
            }
            Detail::Size(_) => Some(Key::Right),
            _ => Some(Key::A),
        }
    }

    /// The place of a row, if it is in view.
    pub(super) fn row(&self, index: usize) -> Option<Area> {
        let place = index.checked_sub(self.first).filter(|&place| place < self.shown)? as i32;
        let Area { x, y, width, height } = self.top;
        let bar = if self.can_scroll() { 2 * self.layout.style.list_scroll_bar } else { 0 };
        Some(Area::new(x, y + place * height, width - bar, height - self.layout.style.gap))
    }

    fn area(&self) -> Area {
        self.top.top(self.shown as i32 * self.top.height)
    }

    /// The place of a setting's value, between its two arrows.
    fn value(&self, row: Area) -> Area {
        let style = self.layout.style;
        row.right_of(row.right() - style.setting_width - style.setting_margin)
            .left(style.setting_width)
    }
}
