//! Turns the raw levels of the keys into presses, repeats and long presses.

use super::keymap::{Binding, Keymap};
use crate::console::shell::{Key, KeySet};
use crate::console::ui::legend::KeyIcon;

/// How long a key ignores its contacts after they change: longer than any switch bounces.
const DEBOUNCE_TICKS: u8 = 2;
/// How long a direction is held before it repeats.
const REPEAT_DELAY_TICKS: u8 = 30;
/// The time between repeats.
const REPEAT_TICKS: u8 = 7;

/// How long a button is held to make a long press.
const LONG_PRESS_TICKS: u8 = 40;

/// What a key did, once its bounces are filtered out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Pressed,
    Repeated,
    Released,
}

/// Whether the directions stand for missing keys. The [`Keymap`] says which.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shift {
    Off,
    /// Its button is still down. If that is released now, the shift stays on until the next press.
    Held,
    /// A direction has been pressed while its button is down, so releasing that ends it.
    Used,
    Locked,
}

pub(crate) struct Keypad {
    switches: [Switch; Key::ALL.len()],
    /// The buttons that are down, and may yet make a short or a long press.
    undecided: KeySet,
    shift: Shift,
}

impl Keypad {
    pub const fn new() -> Self {
        Self { switches: [Switch::OPEN; _], undecided: KeySet::NONE, shift: Shift::Off }
    }

    pub fn held(&self) -> KeySet {
        Key::ALL
            .into_iter()
            .filter(|&key| self.switches[key as usize].down)
            .fold(KeySet::NONE, KeySet::with)
    }

    /// Whether the next tick could change anything.
    pub fn is_busy(&self) -> bool {
        self.switches.iter().any(|switch| switch.debouncing > 0 || switch.repeat_in > 0)
    }

    pub fn set_contact(&mut self, key: Key, closed: bool) -> Option<Stroke> {
        self.switches[key as usize].contact = closed;
        self.switches[key as usize].follow_contact()
    }

    pub fn is_shifted(&self) -> bool {
        self.shift != Shift::Off
    }

    /// Whether letting go of a key could do anything.
    pub fn awaits_release(&self) -> bool {
        self.undecided != KeySet::NONE || self.is_shifted()
    }

    pub fn toggle_shift(&mut self) {
        self.shift = if self.is_shifted() { Shift::Off } else { Shift::Locked };
    }

    /// Ends the shift and forgets the undecided presses, which were meant for another screen.
    pub fn reset(&mut self) {
        self.undecided = KeySet::NONE;
        self.shift = Shift::Off;
    }

    /// The key that a stroke stands for under `keymap`, if it stands for any.
    pub fn interpret(&mut self, key: Key, stroke: Stroke, keymap: &Keymap) -> Option<Key> {
        let is_direction = key.direction().is_some();
        let was_undecided = self.undecided.contains(key);
        self.undecided = self.undecided.without(key);
        let repeat_in = &mut self.switches[key as usize].repeat_in;
        let binding = match stroke {
            Stroke::Released => {
                self.shift = match self.shift {
                    Shift::Held if !is_direction => Shift::Locked,
                    Shift::Used if !is_direction => Shift::Off,
                    unchanged => unchanged,
                };
                return was_undecided.then_some(key);
            }
            Stroke::Repeated if is_direction => return (self.shift == Shift::Off).then_some(key),
            Stroke::Repeated => {
                *repeat_in = 0;
                keymap.stand_in(KeyIcon::Held(key)).filter(|_| was_undecided)?
            }
            Stroke::Pressed if self.shift != Shift::Off && is_direction => {
                self.shift = if self.shift == Shift::Held { Shift::Used } else { self.shift };
                keymap.stand_in(KeyIcon::Key(key))?
            }
            Stroke::Pressed if self.shift != Shift::Off => {
                self.shift = Shift::Off;
                return keymap.stand_in(KeyIcon::Key(key)).is_none().then_some(key);
            }
            Stroke::Pressed if keymap.stand_in(KeyIcon::Held(key)).is_some() => {
                *repeat_in = LONG_PRESS_TICKS;
                self.undecided = self.undecided.with(key);
                return None;
            }
            Stroke::Pressed => {
                *repeat_in = if is_direction { REPEAT_DELAY_TICKS } else { 0 };
                Binding::Key(key)
            }
        };
        match binding {
            Binding::Key(key) => return Some(key),
            Binding::Shift => self.shift = Shift::Held,
        }
        None
    }

    pub fn tick(&mut self, key: Key) -> Option<Stroke> {
        let switch = &mut self.switches[key as usize];
        switch.debouncing = switch.debouncing.saturating_sub(1);
        switch.follow_contact().or_else(|| switch.repeat())
    }
}

/// Debounce and repeat for one key. The first edge counts, so debouncing adds no delay.
#[derive(Clone, Copy)]
struct Switch {
    contact: bool,
    down: bool,
    debouncing: u8,
    /// Ticks to the next repeat; 0 if none is coming.
    repeat_in: u8,
}

impl Switch {
    const OPEN: Self = Self { contact: false, down: false, debouncing: 0, repeat_in: 0 };

    fn follow_contact(&mut self) -> Option<Stroke> {
        if self.debouncing > 0 || self.contact == self.down {
            return None;
        }
        self.down = self.contact;
        self.debouncing = DEBOUNCE_TICKS;
        self.repeat_in = 0;
        Some(if self.down { Stroke::Pressed } else { Stroke::Released })
    }

    fn repeat(&mut self) -> Option<Stroke> {
        self.repeat_in = self.repeat_in.checked_sub(1)?;
        (self.repeat_in == 0).then(|| {
            self.repeat_in = REPEAT_TICKS;
            Stroke::Repeated
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{shell::Hardware, ui::legend::Legend};

    #[test]
    fn a_bouncing_contact_is_one_press() {
        let mut keypad = Keypad::new();
        assert_eq!(keypad.set_contact(Key::Up, true), Some(Stroke::Pressed));
        for closed in [false, true, false, true] {
            assert_eq!(keypad.set_contact(Key::Up, closed), None);
        }
        assert!((0..100).all(|_| keypad.tick(Key::Up).is_none()));
        assert!(keypad.held().contains(Key::Up) && !keypad.is_busy());
    }

    #[test]
    fn a_tap_shorter_than_a_tick_is_pressed_and_released() {
        let mut keypad = Keypad::new();
        assert_eq!(keypad.set_contact(Key::Up, true), Some(Stroke::Pressed));
        assert_eq!(keypad.set_contact(Key::Up, false), None);
        assert_eq!([keypad.tick(Key::Up), keypad.tick(Key::Up)], [None, Some(Stroke::Released)]);
    }

    #[test]
    fn a_held_key_repeats_after_a_delay_until_released() {
        let mut keypad = Keypad::new();
        keypad.set_contact(Key::Up, true);
        let keymap = Keymap::new(&Legend::new(&[]), Hardware::DEFAULT, false);
        keypad.interpret(Key::Up, Stroke::Pressed, &keymap);
        let repeats: Vec<_> = (1..=50).filter(|_| keypad.tick(Key::Up).is_some()).collect();
        assert_eq!(repeats, [30, 37, 44]);
        keypad.set_contact(Key::Up, false);
        assert!((0..100).all(|_| keypad.tick(Key::Up).is_none()));
    }
}
