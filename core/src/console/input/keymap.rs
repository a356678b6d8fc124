//! Stands in for the keys that the hardware lacks.
//!
//! A screen lists its keys as if there were all nine. Each missing one becomes a long press of a
//! button. If there are too few buttons for that, one long press is a *shift*, during which the
//! four directions stand for the missing keys.

use heapless::Vec;

use crate::console::shell::{Hardware, Key};
use crate::console::ui::legend::{Entry, KeyIcon, Legend};

/// The keys that may be missing, and the direction that stands for each during a shift.
const OPTIONAL: [(Key, Key); 4] =
    [(Key::Y, Key::Down), (Key::X, Key::Up), (Key::B, Key::Left), (Key::Press, Key::Right)];

/// The buttons to hold instead. A is last, since a key with a long press acts only on release.
const HOLDABLE: [Key; 5] = [Key::B, Key::Press, Key::X, Key::Y, Key::A];

/// What an input does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binding {
    Key(Key),
    /// Begins or ends a shift.
    Shift,
}

/// A screen's actions, on the keys that the hardware has.
pub(crate) struct Keymap {
    /// What to show the player.
    pub legend: Legend,
    stand_ins: Vec<(KeyIcon, Binding), 5>,
}

impl Keymap {
    pub fn new(wanted: &Legend, hardware: Hardware, is_shifted: bool) -> Self {
        let missing = OPTIONAL.into_iter().filter(|&(key, _)| !hardware.has(key));
        let missing = missing.filter_map(|(key, direction)| {
            let entry = wanted.entries.iter().find(|entry| entry.icon == KeyIcon::Key(key))?;
            Some((*entry, Binding::Key(key), direction))
        });
        let buttons = HOLDABLE.into_iter().filter(|&key| hardware.has(key));
        let shift = buttons.clone().next().unwrap_or(Key::A);

        let mut keymap = Self { legend: wanted.clone(), stand_ins: Vec::new() };
        let entries = &mut keymap.legend.entries;
        if is_shifted {
            entries.clear();
            for (entry, binding, direction) in missing.rev() {
                keymap.add(Entry { icon: KeyIcon::Key(direction), ..entry }, binding);
            }
            keymap.add(Entry::key(shift, "Done"), Binding::Shift);
            return keymap;
        }
        entries.retain(|entry| !matches!(entry.icon, KeyIcon::Key(key) if !hardware.has(key)));
        let present = entries.len();
        let enabled = missing.filter(|(entry, ..)| entry.enabled);
        if enabled.clone().count() > buttons.clone().count() {
            keymap.add(Entry::new(KeyIcon::Held(shift), "More"), Binding::Shift);
        } else {
            for ((entry, binding, _), button) in enabled.zip(buttons) {
                keymap.add(Entry { icon: KeyIcon::Held(button), ..entry }, binding);
            }
            keymap.legend.entries[present..].reverse();
        }
        keymap
    }

    /// What an input does in place of a missing key, if anything.
    pub fn stand_in(&self, input: KeyIcon) -> Option<Binding> {
        self.stand_ins.iter().find(|(icon, _)| *icon == input).map(|&(_, binding)| binding)
    }

    /// What a click on this icon of the legend does.
    pub fn clicked(&self, icon: KeyIcon) -> Option<Binding> {
        match (self.stand_in(icon), icon) {
            (None, KeyIcon::Key(key)) => Some(Binding::Key(key)),
            (binding, _) => binding,
        }
    }

    fn add(&mut self, entry: Entry, binding: Binding) {
        self.legend.entries.extend([entry]);
        self.stand_ins.extend([(entry.icon, binding)]);
    }
}
