//! A computer's keys as the console's.

use sharkmino_core::console::{Event, Key};

use crate::Handheld;

/// The console takes a key's change for a bounce unless this long has passed since the last.
const DEBOUNCE_TICKS: u32 = 3;

/// For each control: the key that a board needs for it, its name, and how to work it. The first
/// way works under any keyboard layout.
const LEGEND: [(Key, &str, &str); 10] = [
    (Key::Up, "Move", "Arrows"),
    (Key::Press, "Press", "Space"),
    (Key::A, "A", "Enter, A"),
    (Key::B, "B", "Backspace, B"),
    (Key::X, "X", "Tab, X"),
    (Key::Y, "Y", "Esc, Y"),
    (Key::A, "Undo", "Ctrl-Z"),
    (Key::A, "Play", "Click"),
    (Key::A, "Turn", "Wheel"),
    (Key::A, "Piece", "Right click"),
];

/// A key of the computer, named by what it means in the user's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants are named after the keys")]
pub enum ComputerKey {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Backspace,
    Tab,
    Escape,
    /// Ctrl-Z, or Command-Z.
    Undo,
    /// A key that types this character.
    Char(char),
}

impl ComputerKey {
    /// Whether this is the key that closes the simulator.
    pub fn quits(self) -> bool {
        matches!(self, Self::Char('q' | 'Q'))
    }

    fn console_key(self) -> Option<Key> {
        Some(match self {
            Self::Up => Key::Up,
            Self::Down => Key::Down,
            Self::Left => Key::Left,
            Self::Right => Key::Right,
            Self::Char(' ') => Key::Press,
            Self::Char('a' | 'A') | Self::Enter => Key::A,
            Self::Char('b' | 'B') | Self::Backspace => Key::B,
            Self::Char('x' | 'X') | Self::Tab => Key::X,
            Self::Char('y' | 'Y') | Self::Escape => Key::Y,
            Self::Undo | Self::Char(_) => return None,
        })
    }
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The code of each computer key that is down, and the console's key that it holds.
    held: Vec<(u32, Key)>,
    /// For each of the console's keys, the ticks until it may change again.
    debounce_left: [u32; Key::ALL.len()],
}

impl Keyboard {
    pub fn tick(&mut self, ticks: u32) {
        self.debounce_left = self.debounce_left.map(|left| left.saturating_sub(ticks));
    }
}

/// What to tell a player who has these keys: each control's name, and how to work it.
pub fn legend(keys: &[Key]) -> Vec<(&'static str, &'static str)> {
    let present = LEGEND.into_iter().filter(|(key, _, _)| keys.contains(key));
    present.map(|(_, control, how)| (control, how)).collect()
}

impl Handheld {
    /// A key went down. `code` is any number that tells the physical keys apart.
    pub fn press(&mut self, code: u32, key: ComputerKey) {
        // The computer's auto-repeat is dropped, since the console has its own.
        if self.keyboard.held.iter().any(|&(held, _)| held == code) {
            return;
        }
        match (key, key.console_key()) {
            // Text needs these two. A, B, X and Y stay buttons, since no game id has those letters.
            (ComputerKey::Backspace, _) if self.console.takes_text() => self.type_text("\u{8}"),
            (ComputerKey::Char(' '), _) if self.console.takes_text() => self.type_text(" "),
            (_, Some(key)) => {
                self.keyboard.held.push((code, key));
                self.set_key(key, true);
            }
            (ComputerKey::Char(typed), None) => self.type_text(&typed.to_string()),
            (ComputerKey::Undo, None) => self.console.event(Event::Undo),
            (_, None) => {}
        }
    }

    /// Types or pastes text, if the screen takes any. It never presses the console's keys.
    pub fn type_text(&mut self, text: &str) {
        if self.console.takes_text() {
            text.chars().for_each(|typed| self.console.event(Event::Char(typed)));
        }
    }

    /// The key with this `code` came up.
    pub fn release(&mut self, code: u32) {
        if let Some(index) = self.keyboard.held.iter().position(|&(held, _)| held == code) {
            let (_, key) = self.keyboard.held.swap_remove(index);
            self.set_key(key, false);
        }
    }

    /// A key was pressed, and its release will not be reported.
    pub fn tap(&mut self, key: ComputerKey) {
        self.press(u32::MAX, key);
        self.release(u32::MAX);
    }

    /// Lets go of every key, as when the focus goes elsewhere.
    pub fn release_all(&mut self) {
        while let Some(&(code, _)) = self.keyboard.held.last() {
            self.release(code);
        }
    }

    /// Presses or releases a console key. If it has only just changed, time first skips ahead, so that
    /// fast typing is neither lost as a bounce nor left waiting in a queue.
    pub fn set_key(&mut self, key: Key, down: bool) {
        self.advance_ticks(self.keyboard.debounce_left[key as usize]);
        self.keyboard.debounce_left[key as usize] = DEBOUNCE_TICKS;
        self.console.event(Event::Key { key, down });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(input: impl FnOnce(&mut Handheld)) -> Vec<embedded_graphics::pixelcolor::Rgb565> {
        let mut handheld = Handheld::new(crate::Model::DEFAULT);
        handheld.console.start(0, None, None).unwrap();
        input(&mut handheld);
        handheld.frame().pixels().to_vec()
    }

    #[test]
    fn taps_with_no_time_between_them_all_count_and_auto_repeat_does_not() {
        let taps = |count, gap| {
            after(|handheld| {
                for _ in 0..count {
                    handheld.tap(ComputerKey::Down);
                    handheld.advance_ticks(gap);
                }
            })
        };
        assert!(taps(2, 0) == taps(2, 20) && taps(2, 0) != taps(1, 20));
        let held = after(|handheld| (0..5).for_each(|_| handheld.press(1, ComputerKey::Down)));
        assert!(held == taps(1, 20));
    }
}
