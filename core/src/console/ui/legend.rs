//! The legend: what the keys do, for showing and for clicking on.
//!
//! A screen lists its keys as if there were all nine. The legend then finds a long press for each
//! that the hardware lacks. If there are too few buttons for that, one long press is a *shift*,
//! during which the four directions stand for the missing keys.

use embedded_graphics::pixelcolor::Rgb565;
use heapless::Vec;

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas, Pointing};
use super::font::FontSize::{Small, Tiny};
use super::layout::Layout;
use super::raster::Corners;
use crate::console::shell::{Hardware, Key};

/// The keys that may be missing, and the direction that stands for each during a shift.
const OPTIONAL: [(Key, Key); 4] =
    [(Key::Y, Key::Down), (Key::X, Key::Up), (Key::B, Key::Left), (Key::Press, Key::Right)];

/// The buttons to hold instead. A is last, since a key with a long press acts only on release.
const HOLDABLE: [Key; 5] = [Key::B, Key::Press, Key::X, Key::Y, Key::A];

/// The picture of a key, or of several that work together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyIcon {
    Key(Key),
    Held(Key),
    UpDown,
    LeftRight,
    Arrows,
}

/// What an input amounts to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Key(Key),
    /// Begins or ends a shift.
    Shift,
}

#[derive(Clone, Copy)]
pub struct Entry {
    cap: KeyIcon,
    /// What the cap stands for, if not for itself.
    binding: Option<Binding>,
    label: &'static str,
    /// Whether the key would do anything now.
    enabled: bool,
}

impl Entry {
    pub const BACK: Self = Self::key(Key::B, "Back");
    pub const MENU: Self = Self::key(Key::Y, "Menu");

    pub const fn new(cap: KeyIcon, label: &'static str) -> Self {
        Self { cap, binding: None, label, enabled: true }
    }

    pub const fn key(key: Key, label: &'static str) -> Self {
        Self::new(KeyIcon::Key(key), label)
    }

    pub const fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn bound(self, cap: KeyIcon, binding: Binding) -> Self {
        Self { cap, binding: Some(binding), ..self }
    }

    fn width(&self, layout: Layout) -> i32 {
        self.cap.width(layout) + 2 + layout.font(Small).width(self.label)
    }
}

/// There is room for two rows of three.
type Entries = Vec<Entry, 6>;

pub struct Legend {
    entries: Entries,
    /// Whether the screen has a stage, and so may have a side panel.
    has_stage: bool,
}

impl Legend {
    /// The legend of a page or a menu.
    pub fn new(entries: &[Entry]) -> Self {
        Self { entries: entries.iter().copied().collect(), has_stage: false }
    }

    /// The legend of a screen with a board or a grid.
    pub fn of_stage(entries: &[Entry]) -> Self {
        Self { has_stage: true, ..Self::new(entries) }
    }

    /// The same actions, on the keys that `hardware` has.
    pub fn on(self, hardware: Hardware, is_shifted: bool) -> Self {
        let missing = || {
            OPTIONAL.into_iter().filter(|&(key, _)| !hardware.has(key)).filter_map(
                |(key, direction)| {
                    let entry = self.entries.iter().find(|entry| entry.cap == KeyIcon::Key(key))?;
                    Some((*entry, Binding::Key(key), direction))
                },
            )
        };
        let wanted = || missing().filter(|(entry, ..)| entry.enabled);
        let holdable = || HOLDABLE.into_iter().filter(|&key| hardware.has(key));
        let (shift, mut entries) = (holdable().next().unwrap_or(Key::A), Entries::new());
        if is_shifted {
            entries.extend(
                missing().map(|(entry, binding, direction)| {
                    entry.bound(KeyIcon::Key(direction), binding)
                }),
            );
            entries.reverse();
            entries.extend([Entry::key(shift, "Done").bound(KeyIcon::Key(shift), Binding::Shift)]);
            return Self { entries, ..self };
        }
        entries.extend(
            self.entries
                .iter()
                .copied()
                .filter(|entry| !matches!(entry.cap, KeyIcon::Key(key) if !hardware.has(key))),
        );
        let present = entries.len();
        if wanted().count() > holdable().count() {
            entries.extend([Entry::key(shift, "More").bound(KeyIcon::Held(shift), Binding::Shift)]);
        } else {
            entries.extend(
                wanted()
                    .zip(holdable())
                    .map(|((entry, binding, _), key)| entry.bound(KeyIcon::Held(key), binding)),
            );
            entries[present..].reverse();
        }
        Self { entries, ..self }
    }

    /// What `cap` stands for, if not for itself.
    pub fn binding(&self, cap: KeyIcon) -> Option<Binding> {
        self.entries.iter().find(|entry| entry.cap == cap)?.binding
    }

    pub fn area(&self, layout: Layout) -> Area {
        match layout.side_panel().filter(|_| self.has_stage) {
            Some(panel) => panel,
            None => layout.screen.foot(self.rows(layout) * layout.legend_row()),
        }
    }

    /// Whether any legend could reach the part of `canvas` that is being drawn.
    pub fn may_show(canvas: &Canvas) -> bool {
        let layout = canvas.layout;
        let below = layout.screen.foot(2 * layout.legend_row());
        [Some(below), layout.side_panel()]
            .iter()
            .flatten()
            .any(|area| area.overlap(canvas.visible()).is_some())
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas) {
        let (layout, palette) = (canvas.layout, canvas.palette);
        let area = self.area(layout);
        if area.overlap(canvas.visible()).is_none() {
            return;
        }
        canvas.fill(area, palette.panel);
        let is_beside = area.height == layout.screen.height;
        if layout.is_monochrome() {
            canvas.dither(if is_beside { Area { width: 1, ..area } } else { area.top(1) }, 8);
        }
        let (side, is_table) = (KeyIcon::side(layout), is_beside || self.rows(layout) > 1);
        for (entry, slot) in self.slots(layout) {
            let spare = (slot.width - entry.width(layout)) / 2;
            let indent =
                if is_table { spare.clamp(0, layout.pick([4, 3, 2, 2])) } else { spare.max(0) };
            let cap = Area::new(
                slot.x + indent,
                slot.y + (slot.height - side + 1) / 2,
                entry.cap.width(layout),
                side,
            );
            let (face, ink) = match (entry.enabled, layout.is_monochrome()) {
                (true, _) => (palette.accent, palette.text),
                (false, false) => (palette.faint, palette.faint),
                (false, true) => continue,
            };
            entry.cap.draw(canvas, cap, face);
            let label = Area { x: cap.right() + 2, width: slot.right() - cap.right() - 1, ..slot };
            canvas.text(label, Align::Left, Small, ink, &entry.label);
        }
    }

    /// What a click at `pixel` stands for.
    pub fn binding_at(&self, layout: Layout, pixel: Pixel) -> Option<Binding> {
        let (entry, slot) =
            self.slots(layout).into_iter().find(|(_, slot)| slot.contains(pixel))?;
        entry.binding.or(entry.cap.key_at(slot, pixel).map(Binding::Key))
    }

    fn rows(&self, layout: Layout) -> i32 {
        // The stage leaves room for a second row only on hardware that lacks keys.
        let is_adapted = self.entries.iter().any(|entry| entry.binding.is_some());
        let is_crowded = is_adapted && width(&self.entries, layout) > layout.screen.width;
        if self.has_stage && (self.entries.len() > 4 || is_crowded) { 2 } else { 1 }
    }

    fn slots(&self, layout: Layout) -> Vec<(Entry, Area), 6> {
        let (area, mut entries) = (self.area(layout), self.entries.clone());
        let is_beside = area.height == layout.screen.height;
        // What the directions do is the easiest to guess.
        if if is_beside {
            entries.len() > 5
        } else {
            self.rows(layout) == 1 && width(&entries, layout) > area.width + 8
        } {
            entries.retain(|entry| !matches!(entry.cap, KeyIcon::Arrows | KeyIcon::UpDown));
        }
        let height = layout.legend_row() - i32::from(is_beside);
        let across =
            if is_beside { 1 } else { entries.len().div_ceil(self.rows(layout) as usize).max(1) };
        let (mut slots, mut y) =
            (Vec::new(), area.bottom() - entries.len().div_ceil(across) as i32 * height);
        for row in entries.chunks(across) {
            // Slots are equal if every entry fits in one, and otherwise share what is spare.
            let equal = area.width / across as i32;
            let is_equal = is_beside
                || row
                    .iter()
                    .all(|entry| entry.width(layout) <= equal + layout.pick([1, -2, -2, -2]));
            let (spare, mut x) = (area.width - width(row, layout), area.x);
            let letters: usize = row.iter().map(|entry| entry.label.len()).sum();
            for &entry in row {
                // If there is too little room, each label gives up its share for a narrower font.
                let share = if spare < 0 {
                    spare * entry.label.len() as i32 / letters as i32
                } else {
                    spare / row.len() as i32
                };
                let width = if is_equal { equal } else { entry.width(layout) + 2 + share };
                slots.extend([(entry, Area::new(x, y, width, height))]);
                x += width;
            }
            y += height;
        }
        slots
    }
}

/// The least width of `entries` side by side.
fn width(entries: &[Entry], layout: Layout) -> i32 {
    entries.iter().map(|entry| entry.width(layout) + 2).sum()
}

impl KeyIcon {
    fn side(layout: Layout) -> i32 {
        layout.pick([15, 11, 7, 7])
    }

    fn width(self, layout: Layout) -> i32 {
        Self::side(layout)
            + if matches!(self, Self::Held(_)) { layout.font(Tiny).width("hold") + 1 } else { 0 }
    }

    /// A pair of keys shares its `area`: the left half is the first, and the right half the second.
    pub(super) fn key_at(self, area: Area, (x, _): Pixel) -> Option<Key> {
        let second = x >= area.middle().0;
        match self {
            Self::Key(key) => Some(key),
            Self::UpDown => Some(if second { Key::Down } else { Key::Up }),
            Self::LeftRight => Some(if second { Key::Right } else { Key::Left }),
            Self::Held(_) | Self::Arrows => None,
        }
    }

    /// Draws the picture in the middle of `area`.
    pub(super) fn draw(self, canvas: &mut Canvas, mut area: Area, colour: Rgb565) {
        use Pointing::*;
        let (side, (x, y)) = (Self::side(canvas.layout), area.middle());
        #[cfg(test)]
        if !matches!(self, Self::Key(Key::A | Key::B | Key::X | Key::Y) | Self::Held(_)) {
            super::audit::claim(area.centred(side, side), "a key");
        }
        let half = side / 2;
        let (one, two) = ((half / 2, half.max(4)), (half - half / 7, ((half * 3 + 1) / 4).max(3)));
        let (arrows, (reach, length)): (&[Pointing], _) = match self {
            Self::Key(Key::Up) => (&[Up], one),
            Self::Key(Key::Down) => (&[Down], one),
            Self::Key(Key::Left) => (&[Left], one),
            Self::Key(Key::Right) => (&[Right], one),
            Self::UpDown => (&[Up, Down], two),
            Self::LeftRight => (&[Left, Right], two),
            Self::Arrows => (&[Up, Down, Left, Right], (half, (half + 1) / 2)),
            Self::Key(key) | Self::Held(key) => {
                if self == Self::Held(key) {
                    canvas.text(area, Align::Left, Tiny, canvas.palette.muted, &"hold");
                    area = area.right_of(area.right() - side);
                }
                return button(canvas, area.centred(side, side), key, colour);
            }
        };
        for &pointing in arrows {
            let tip = match pointing {
                Up => (x, y - reach),
                Down => (x, y + reach),
                Left => (x - reach, y),
                Right => (x + reach, y),
            };
            canvas.arrowhead(tip, pointing, length, colour);
        }
    }
}

fn button(canvas: &mut Canvas, area: Area, key: Key, colour: Rgb565) {
    use Corners::*;
    let layout = canvas.layout;
    let background = if colour == canvas.palette.background {
        canvas.palette.text
    } else {
        canvas.palette.background
    };
    let (inner, ring) = layout.pick([(Soft, 2), (Soft, 1), (Slight, 1), (Slight, 1)]);
    if key == Key::Press {
        canvas.rounded(area, layout.pick([Round, Soft, Soft, Soft]), colour);
        canvas.rounded(area.inset(ring), inner, background);
        canvas.rounded(area.inset(layout.pick([4, 3, 2, 2])), inner, colour);
    } else {
        canvas.rounded(area, inner, colour);
        let letter = key.name().chars().next().map_or('?', |letter| letter.to_ascii_uppercase());
        canvas.text(
            area,
            Align::Centre,
            layout.pick([Small, Small, Tiny, Tiny]),
            background,
            &letter,
        );
    }
}
