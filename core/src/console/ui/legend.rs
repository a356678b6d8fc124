//! The legend: what the keys do, for showing and for clicking on.

use embedded_graphics::pixelcolor::Rgb565;
use heapless::Vec;

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas, stepped};
use super::font::Font;
use super::font::FontSize::{Small, Tiny};
use super::layout::Layout;
use crate::console::shell::Key;

/// The picture of a key, or of several that work together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyIcon {
    Key(Key),
    Held(Key),
    UpDown,
    LeftRight,
    Arrows,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub icon: KeyIcon,
    pub label: &'static str,
    /// Whether the key would do anything now.
    pub enabled: bool,
}

impl Entry {
    pub const BACK: Self = Self::key(Key::B, "Back");
    pub const MENU: Self = Self::key(Key::Y, "Menu");

    pub const fn new(icon: KeyIcon, label: &'static str) -> Self {
        Self { icon, label, enabled: true }
    }

    pub const fn key(key: Key, label: &'static str) -> Self {
        Self::new(KeyIcon::Key(key), label)
    }

    pub const fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn width(&self, layout: Layout, font: &Font) -> i32 {
        self.icon.width(layout) + 2 + font.width(self.label)
    }
}

#[derive(Clone)]
pub struct Legend {
    /// There is room for two rows of three.
    pub entries: Vec<Entry, 6>,
    /// Whether the screen has a stage, and so may have a side panel.
    pub has_stage: bool,
    /// Whether the screen leaves room for two rows, whatever keys there are.
    pub is_tall: bool,
    /// The keys that act though there is no room to list them.
    pub unlisted: &'static [Key],
}

impl Legend {
    /// The legend of a page or a menu.
    pub fn new(entries: &[Entry]) -> Self {
        Self { has_stage: false, ..Self::of_stage(entries.iter().copied(), &[]) }
    }

    /// The legend of a screen with a board or a grid.
    pub fn of_stage(entries: impl IntoIterator<Item = Entry>, unlisted: &'static [Key]) -> Self {
        Self { entries: Vec::from_iter(entries), has_stage: true, is_tall: false, unlisted }
    }

    /// The key that `key` acts as, if it acts now. On a page, a push is also A, and Y is also B.
    pub fn resolve(&self, key: Key) -> Option<Key> {
        let listed = match key {
            _ if self.unlisted.contains(&key) => return Some(key),
            Key::Press if !self.has_stage => Key::A,
            Key::Y if !self.has_stage => Key::B,
            _ => key,
        };
        self.entries.iter().any(|entry| entry.enabled && entry.icon.shows(listed)).then_some(listed)
    }

    pub fn area(&self, layout: Layout) -> Area {
        match layout.side_panel().filter(|_| self.has_stage) {
            Some(panel) => panel,
            None => layout.screen.foot(self.rows(layout) * layout.style.legend_row),
        }
    }

    /// Whether any legend could reach the part of `canvas` that is being drawn.
    pub fn may_show(canvas: &Canvas) -> bool {
        canvas.shows(canvas.layout.screen.foot(2 * canvas.style.legend_row))
            || canvas.layout.side_panel().is_some_and(|panel| canvas.shows(panel))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Canvas { layout, style, palette, .. } = *canvas;
        let area = self.area(layout);
        if !canvas.shows(area) {
            return;
        }
        canvas.fill(area, palette.panel);
        let is_beside = area.height == layout.screen.height;
        if layout.is_monochrome() {
            canvas.dither(if is_beside { area.left(1) } else { area.top(1) }, 8);
        }
        let is_table = is_beside || self.rows(layout) > 1;
        let (slots, font) = self.slots(layout);
        for (entry, slot) in slots {
            let (face, ink) = match (entry.enabled, layout.is_monochrome()) {
                (true, _) => (palette.accent, palette.text),
                (false, false) => (palette.faint, palette.faint),
                (false, true) => continue,
            };
            let spare = (slot.width - entry.width(layout, font)).max(0) / 2;
            let x = slot.x + if is_table { spare.min(style.indent) } else { spare };
            let y = slot.y + (slot.height - style.key_icon + 1) / 2;
            let icon = Area::new(x, y, entry.icon.width(layout), style.key_icon);
            #[cfg(test)]
            if slot.x > area.x {
                super::audit::record(icon.right_of(x - 3).left(3), "the gap before a key");
            }
            entry.icon.draw(canvas, icon, face);
            let label = slot.left(slot.width + 1).right_of(icon.right() + 2);
            if is_beside {
                canvas.text(label, Align::Left, Small, ink, &entry.label);
            } else {
                canvas.line(label, Align::Left, font, ink, entry.label);
            }
        }
    }

    /// The key that is shown at `pixel`.
    pub fn icon_at(&self, layout: Layout, pixel: Pixel) -> Option<KeyIcon> {
        let (entry, slot) =
            self.slots(layout).0.into_iter().find(|(_, slot)| slot.contains(pixel))?;
        Some(entry.icon.key_at(slot, pixel).map_or(entry.icon, KeyIcon::Key))
    }

    fn rows(&self, layout: Layout) -> i32 {
        match self.entries.len() {
            _ if !self.has_stage => 1,
            5.. => 2,
            _ if spare(&self.entries, layout, layout.font(Small)) >= 0 => 1,
            _ if self.is_tall => 2,
            _ => layout.legend_rows(),
        }
    }

    /// The place of each entry, and the largest font that leaves gaps between them.
    fn slots(&self, layout: Layout) -> (Vec<(Entry, Area), 6>, &'static Font) {
        let area = self.area(layout);
        let is_beside = area.height == layout.screen.height;
        let rows = self.rows(layout) as usize;
        let mut entries = self.entries.clone();
        let is_too_wide = rows == 1 && spare(&entries, layout, layout.font(Tiny)) < 0;
        let overflows = if is_beside { entries.len() > 5 } else { is_too_wide };
        if overflows {
            // What the directions do is the easiest to guess.
            entries.retain(|entry| !matches!(entry.icon, KeyIcon::Arrows | KeyIcon::UpDown));
        }
        let height = layout.style.legend_row - i32::from(is_beside);
        let across = if is_beside { 1 } else { entries.len().div_ceil(rows).max(1) };
        let font = layout.fit_font(Small, |font| {
            entries.chunks(across).all(|row| spare(row, layout, font) >= 0)
        });
        let mut slots = Vec::new();
        let mut y = area.bottom() - entries.len().div_ceil(across) as i32 * height;
        for row in entries.chunks(across) {
            // Slots are equal if every entry fits in one, and otherwise share what is spare.
            let equal = area.width / across as i32;
            let least = |entry: &Entry| entry.width(layout, font) + layout.style.legend_gap;
            let is_equal = is_beside || row.iter().all(|entry| least(entry) <= equal);
            let share = spare(row, layout, font) / row.len() as i32;
            let mut x = area.x;
            for &entry in row {
                let width = if is_equal { equal } else { least(&entry) + share };
                slots.extend([(entry, Area::new(x, y, width, height))]);
                x += width;
            }
            y += height;
        }
        (slots, font)
    }
}

/// What is left of the display's width with `entries` side by side.
fn spare(entries: &[Entry], layout: Layout, font: &Font) -> i32 {
    let width = |entry: &Entry| entry.width(layout, font) + layout.style.legend_gap;
    layout.screen.width - entries.iter().map(width).sum::<i32>()
}

impl KeyIcon {
    fn shows(self, key: Key) -> bool {
        match self {
            Self::Key(shown) | Self::Held(shown) => key == shown,
            Self::UpDown => matches!(key, Key::Up | Key::Down),
            Self::LeftRight => matches!(key, Key::Left | Key::Right),
            Self::Arrows => key.direction().is_some(),
        }
    }

    fn width(self, layout: Layout) -> i32 {
        match self {
            Self::Held(_) => layout.font(Tiny).width("hold") + 1 + layout.style.key_icon,
            _ => layout.style.key_icon,
        }
    }

    /// Of a pair of keys in `area`, the one at a pixel: the first has the left half.
    pub(super) fn key_at(self, area: Area, (x, _): Pixel) -> Option<Key> {
        let is_second = x >= area.middle().0;
        match self {
            Self::UpDown => Some(if is_second { Key::Down } else { Key::Up }),
            Self::LeftRight => Some(if is_second { Key::Right } else { Key::Left }),
            Self::Key(_) | Self::Held(_) | Self::Arrows => None,
        }
    }

    /// Draws the picture in the middle of `area`.
    pub(super) fn draw(self, canvas: &mut Canvas, area: Area, colour: Rgb565) {
        let side = canvas.style.key_icon;
        #[cfg(test)]
        if !matches!(self, Self::Key(Key::A | Key::B | Key::X | Key::Y) | Self::Held(_)) {
            super::audit::record(area.centred(side, side), "a key");
        }
        let half = side / 2;
        let (reach, length) = match self {
            Self::Held(key) => {
                canvas.text(area, Align::Left, Tiny, canvas.palette.muted, &"hold");
                return button(canvas, area.right_of(area.right() - side), key, colour);
            }
            Self::Key(key) if key.direction().is_none() => {
                return button(canvas, area.centred(side, side), key, colour);
            }
            Self::Key(_) => (half / 2, half.max(4)),
            Self::UpDown | Self::LeftRight => (half - half / 7, ((half * 3 + 1) / 4).max(3)),
            Self::Arrows => (half, (half + 1) / 2),
        };
        for key in Key::ALL.into_iter().filter(|&key| self.shows(key)) {
            canvas.arrowhead(stepped(area.middle(), key, reach), key, length, colour);
        }
    }
}

fn button(canvas: &mut Canvas, area: Area, key: Key, colour: Rgb565) {
    let Canvas { style, palette, .. } = *canvas;
    let ink = if colour == palette.background { palette.text } else { palette.background };
    if key == Key::Press {
        canvas.rounded(area, style.large_corners, colour);
        canvas.rounded(area.inset(style.stroke), style.small_corners, ink);
        canvas.rounded(area.inset((area.width + 1) / 4), style.small_corners, colour);
    } else {
        canvas.rounded(area, style.small_corners, colour);
        let letter = key.name().chars().next().map_or('?', |letter| letter.to_ascii_uppercase());
        canvas.text(area, Align::Centre, style.key_font, ink, &letter);
    }
}
