//! The computer's keys as the console's.

use std::collections::{HashSet, VecDeque};
use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, Key as Cap, Window};
use sharkmino_core::console::{Event, Key};

/// Two changes of one key that come closer than this look to the console like a bounce.
const SETTLE_TICKS: u32 = 3;

/// What the window says about the keys: each one's name, and how to press it.
pub const LEGEND: [(&str, &str); 8] = [
    ("Move", "Arrows"),
    ("Press", "Space"),
    ("A", "A, Enter"),
    ("B", "B, Backspace"),
    ("X", "X, Tab"),
    ("Y", "Y, Esc"),
    ("Mouse", "Point, click"),
    ("Quit", "Q"),
];

fn meaning(cap: Cap) -> Option<Key> {
    Some(match cap {
        Cap::Up => Key::Up,
        Cap::Down => Key::Down,
        Cap::Left => Key::Left,
        Cap::Right => Key::Right,
        Cap::Space => Key::Press,
        Cap::A | Cap::Enter | Cap::NumPadEnter => Key::A,
        Cap::B | Cap::Backspace => Key::B,
        Cap::X | Cap::Tab => Key::X,
        Cap::Y | Cap::Escape => Key::Y,
        _ => return None,
    })
}

/// Hears every change, even of a key that goes down and up between two polls.
struct Listener(Sender<(Cap, bool)>);

impl InputCallback for Listener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, cap: Cap, down: bool) {
        // The keyboard is dropped only when the window is about to be.
        let _ = self.0.send((cap, down));
    }
}

pub struct Keyboard {
    changes: Receiver<(Cap, bool)>,
    held: HashSet<Cap>,
    queue: VecDeque<(Key, bool)>,
    /// Keys that changed lately, and for how many more ticks each must be left alone.
    settling: Vec<(Key, u32)>,
    was_focused: bool,
    has_quit: bool,
}

impl Keyboard {
    pub fn listen(window: &mut Window) -> Self {
        let (sender, changes) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self::new(changes)
    }

    fn new(changes: Receiver<(Cap, bool)>) -> Self {
        let (held, queue, settling) = Default::default();
        Self { changes, held, queue, settling, was_focused: false, has_quit: false }
    }

    /// Whether Q was pressed, and every key before it has been passed on.
    pub fn has_quit(&self) -> bool {
        self.has_quit && self.queue.is_empty()
    }

    /// The events that are due, `ticks` after the last call.
    pub fn events(&mut self, ticks: u32, is_focused: bool) -> Vec<Event> {
        while let Ok((cap, down)) = self.changes.try_recv() {
            self.change(cap, down);
        }
        // Another window will get the releases.
        if std::mem::replace(&mut self.was_focused, is_focused) && !is_focused {
            self.held.clone().into_iter().for_each(|cap| self.change(cap, false));
        }

        self.settling.retain_mut(|(_, left)| {
            *left = left.saturating_sub(ticks);
            *left > 0
        });
        let mut events = Vec::new();
        while let Some(&(key, down)) = self.queue.front()
            && self.settling.iter().all(|&(settling, _)| settling != key)
        {
            self.queue.pop_front();
            self.settling.push((key, SETTLE_TICKS));
            events.push(Event::Key { key, down });
        }
        events
    }

    fn change(&mut self, cap: Cap, down: bool) {
        // The desktop's key repeat is left out, since the console has its own.
        let is_new = if down { self.held.insert(cap) } else { self.held.remove(&cap) };
        if is_new {
            self.has_quit |= cap == Cap::Q;
            self.queue.extend(meaning(cap).map(|key| (key, down)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keyboard_after(changes: &[(Cap, bool)]) -> Keyboard {
        let (sender, receiver) = mpsc::channel();
        changes.iter().for_each(|&change| sender.send(change).unwrap());
        Keyboard::new(receiver)
    }

    #[test]
    fn taps_within_one_poll_are_spread_out_and_repeats_left_out() {
        let levels = [true, true, false, true, false];
        let mut keyboard = keyboard_after(&levels.map(|down| (Cap::Enter, down)));
        for down in [true, false, true, false] {
            assert_eq!(keyboard.events(1, true), [Event::Key { key: Key::A, down }]);
            assert_eq!(keyboard.events(SETTLE_TICKS - 1, true), []);
        }
        assert_eq!(keyboard.events(100, true), []);
    }

    #[test]
    fn losing_the_focus_lets_go_of_the_keys() {
        let mut keyboard = keyboard_after(&[(Cap::Left, true)]);
        assert_eq!(keyboard.events(1, true), [Event::Key { key: Key::Left, down: true }]);
        assert_eq!(keyboard.events(10, false), [Event::Key { key: Key::Left, down: false }]);
    }
}
