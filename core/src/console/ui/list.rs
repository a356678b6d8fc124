//! The rows of a menu, which scroll if they do not all fit.

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas, Pointing};
use super::font::FontSize::{Large, Small};
use super::icons;
use super::layout::Layout;
use super::legend::KeyIcon;
use super::raster::Corners;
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
    /// The stars earned, and an arrow to the levels.
    Levels {
        stars: u8,
    },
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
    count: usize,
}

impl List {
    pub fn new(layout: Layout, under: HeaderKind, count: usize) -> Self {
        let (body, rows) = (layout.body(), count as i32);
        let (least, most) = layout.pick([(22, 30), (16, 20), (13, 16), (11, 11)]);
        let top = match (under, layout.is_full()) {
            (HeaderKind::Logo, true) => 52,
            (HeaderKind::Title, true) => 48,
            (HeaderKind::SpacedTitle, true) => 60,
            (HeaderKind::Picture, true) => 104,
            (HeaderKind::Message, true) => body.bottom() - 28 * rows - 4,
            (HeaderKind::Logo | HeaderKind::Title | HeaderKind::SpacedTitle, false) => body.y,
            (HeaderKind::Picture, false) => {
                (body.bottom() - least * rows).clamp(body.y, body.y + 60)
            }
            (HeaderKind::Message, false) => body.bottom() - least * rows,
        };
        let room = body.below(top);
        let shown = rows.min(room.height / least);
        Self {
            layout,
            top: room.top((room.height / shown).min(most)),
            first: 0,
            shown: shown as usize,
            count,
        }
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

    pub fn can_scroll(&self) -> bool {
        self.shown < self.count
    }

    /// The room that is left between the title and the rows.
    pub fn above(&self) -> Area {
        let body = self.layout.body();
        body.top(self.top.y - self.layout.pick([6, 1, 1, 0]) - body.y)
    }

    /// The room that is left under the rows.
    pub fn beneath(&self) -> Area {
        self.layout.body().below(
            self.top.y + self.shown as i32 * self.top.height + self.layout.pick([6, 2, 2, 0]),
        )
    }

    pub fn draw_row(&self, canvas: &mut Canvas, index: usize, label: Label, is_selected: bool) {
        let (Some(row), layout, palette) = (self.row(index), self.layout, canvas.palette) else {
            return;
        };
        let (ink, detail) = match (is_selected, label.enabled) {
            (true, enabled) => {
                let corners =
                    layout.pick([Corners::Round, Corners::Soft, Corners::Soft, Corners::Slight]);
                canvas.rounded(row, corners, if enabled { palette.accent } else { palette.faint });
                (palette.background, palette.background)
            }
            (false, true) => (palette.text, palette.muted),
            (false, false) => (palette.faint, palette.faint),
        };
        let mut line = row.narrowed(layout.pick([8, 5, 3, 2]));
        let taken = match label.detail {
            Detail::None => line.right(),
            Detail::Note(note) => canvas.text(line, Align::Right, Small, detail, &note).x,
            Detail::Levels { stars } => {
                let (arrow, star) =
                    (layout.pick([6, 5, 4, 4]), icons::star(layout.pick([13, 7, 7, 7])));
                canvas.arrowhead((line.right(), line.middle().1), Pointing::Right, arrow, detail);
                let room = Area { width: line.width - arrow - layout.pick([3, 2, 1, 1]), ..line };
                if stars == 0 {
                    canvas
                        .text(
                            room,
                            Align::Right,
                            Small,
                            if is_selected { ink } else { palette.gold },
                            &"Levels",
                        )
                        .x
                } else {
                    let x =
                        canvas.text(room, Align::Right, Small, detail, &stars).x - star.width() - 2;
                    canvas.icon(
                        Area { x, width: star.width(), ..line },
                        star,
                        if is_selected { ink } else { palette.gold },
                    );
                    x
                }
            }
            Detail::Size(size) => {
                let (value, arrow) = (self.value(row), layout.pick([7, 5, 4, 4]));
                canvas.text(value.narrowed(arrow), Align::Centre, Large, ink, &size);
                canvas.arrowhead((value.x, value.middle().1), Pointing::Left, arrow, detail);
                canvas.arrowhead((value.right(), value.middle().1), Pointing::Right, arrow, detail);
                value.x
            }
        };
        line.width = taken - line.x;
        let text = canvas.text(line, Align::Left, Large, ink, &label.text);
        if !label.enabled && layout.is_monochrome() {
            canvas.fill(text.centred(text.width, 1), ink);
        }
    }

    pub fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let (width, height) = (self.bar_width(), self.shown as i32 * self.top.height);
        let track = self.top.right_of(self.top.right() - width).top(height);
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
            Detail::Levels { .. } if pixel.0 > value.x + value.width / 3 => Some(Key::Right),
            Detail::None | Detail::Note(_) | Detail::Size(_) | Detail::Levels { .. } => {
                Some(Key::A)
            }
        }
    }

    /// The place of a row, if it is in view.
    pub(super) fn row(&self, index: usize) -> Option<Area> {
        let place = index.checked_sub(self.first).filter(|&place| place < self.shown)? as i32;
        let Area { x, y, width, height } = self.top;
        let bar = if self.can_scroll() { 2 * self.bar_width() } else { 0 };
        Some(Area::new(x, y + place * height, width - bar, height - self.layout.pick([1, 1, 1, 0])))
    }

    fn bar_width(&self) -> i32 {
        self.layout.pick([3, 3, 2, 2])
    }

    /// The place of a setting's value, between its two arrows.
    fn value(&self, row: Area) -> Area {
        let (width, margin) = self.layout.pick([(100, 8), (76, 6), (56, 4), (52, 3)]);
        Area { x: row.right() - width - margin, width, ..row }
    }
}
