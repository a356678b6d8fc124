//! The window's keyboard.
//!
//! On Windows and macOS, minifb names a key after its position on a US keyboard. So letters are
//! taken from the character that follows a press, and the key only says when it is released.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key, Window};
use sharkmino_handheld::{ComputerKey, Handheld};

/// Longer than the longest delay that macOS allows before a held key repeats.
const REPEAT_SILENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Report {
    Down(Key),
    Up(Key),
    Typed(char),
}

/// Receives every change, even of a key that goes down and up between two polls.
struct Listener(Sender<Report>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        // Sending fails only when the window is about to close.
        let _ = char::from_u32(code).map(|typed| self.0.send(Report::Typed(typed)));
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        let _ = self.0.send(if down { Report::Down(key) } else { Report::Up(key) });
    }
}

pub struct Keyboard {
    reports: Receiver<Report>,
    /// The key that the next character comes from.
    last_pressed: Option<Key>,
    last_report: Instant,
    was_focused: bool,
    pub has_quit: bool,
}

impl Keyboard {
    pub fn listen(window: &mut Window) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self::new(reports)
    }

    fn new(reports: Receiver<Report>) -> Self {
        let last_report = Instant::now();
        Self { reports, last_pressed: None, last_report, was_focused: false, has_quit: false }
    }

    /// Passes on the keys. `is_focused` is `None` where the window cannot tell: there, a key that
    /// has stopped repeating counts as released.
    pub fn deliver(&mut self, handheld: &mut Handheld, is_focused: Option<bool>) {
        while !self.has_quit
            && let Ok(report) = self.reports.try_recv()
        {
            self.last_report = Instant::now();
            self.handle(report, handheld);
        }
        // Another window will get the releases.
        let is_focused = is_focused.unwrap_or(self.last_report.elapsed() < REPEAT_SILENCE);
        if std::mem::replace(&mut self.was_focused, is_focused) && !is_focused {
            handheld.release_all();
        }
    }

    fn handle(&mut self, report: Report, handheld: &mut Handheld) {
        match report {
            // macOS reports no releases while Command is held.
            Report::Down(Key::LeftSuper | Key::RightSuper) => handheld.release_all(),
            Report::Down(key) => {
                self.last_pressed = Some(key);
                if let Some(name) = named(key) {
                    handheld.press(key as u32, name);
                }
            }
            Report::Up(key) => {
                self.last_pressed.take_if(|last| *last == key);
                handheld.release(key as u32);
            }
            // Ctrl-Z. On macOS, minifb drops that and reports Command-Z as a plain letter.
            Report::Typed('\u{1a}') => handheld.tap(ComputerKey::Undo),
            Report::Typed('z') if cfg!(target_os = "macos") => handheld.tap(ComputerKey::Undo),
            Report::Typed(typed) => {
                let key = self.last_pressed.take();
                let typed = match key {
                    _ if typed.is_ascii_graphic() => typed,
                    // A layout with no Latin letters goes by position.
                    Some(key) if typed.is_alphabetic() && (Key::A..=Key::Z).contains(&key) => {
                        char::from(b'a' + (key as u8 - Key::A as u8))
                    }
                    _ => return,
                };
                let name = ComputerKey::Char(typed);
                self.has_quit = name.quits();
                match key {
                    Some(key) => handheld.press(key as u32, name),
                    None => handheld.tap(name),
                }
            }
        }
    }
}

/// The keys that are the same in every layout.
fn named(key: Key) -> Option<ComputerKey> {
    Some(match key {
        Key::Up => ComputerKey::Up,
        Key::Down => ComputerKey::Down,
        Key::Left => ComputerKey::Left,
        Key::Right => ComputerKey::Right,
        Key::Space => ComputerKey::Char(' '),
        Key::Enter | Key::NumPadEnter => ComputerKey::Enter,
        Key::Backspace => ComputerKey::Backspace,
        Key::Tab => ComputerKey::Tab,
        Key::Escape => ComputerKey::Escape,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use sharkmino_core::Puzzle;
    use sharkmino_core::console::{Game, Mode};
    use sharkmino_handheld::Model;

    use super::Report::{Down, Typed, Up};
    use super::*;

    /// A game of Shark, after these reports.
    fn after(reports: &[Report], is_focused: Option<bool>) -> (Keyboard, Handheld) {
        let (sender, receiver) = mpsc::channel();
        reports.iter().for_each(|&report| sender.send(report).unwrap());
        let mut keyboard = Keyboard::new(receiver);
        let mut handheld = Handheld::new(Model::DEFAULT);
        handheld.console.start(0, None, None).unwrap();
        handheld.console.open(Game::New(Puzzle::Shark), Mode::Play);
        keyboard.deliver(&mut handheld, is_focused);
        (keyboard, handheld)
    }

    #[test]
    fn a_letter_is_the_one_on_the_key() {
        for (layout, position, typed, moves, quits) in [
            ("QWERTY", Key::A, 'a', 1, false),
            ("Caps Lock", Key::Q, 'Q', 0, true),
            ("AZERTY", Key::Q, 'a', 1, false),
            ("AZERTY", Key::A, 'q', 0, true),
            ("Russian", Key::A, 'ф', 1, false),
        ] {
            let (keyboard, handheld) = after(&[Down(position), Typed(typed), Up(position)], None);
            let outcome = (handheld.console.status().moves, keyboard.has_quit);
            assert_eq!(outcome, (moves, quits), "{typed} on {layout}");
        }
    }

    #[test]
    fn a_key_whose_release_goes_elsewhere_does_not_stick() {
        let is_repeating = |handheld: &mut Handheld| {
            handheld.console.tick(1000);
            handheld.console.next_tick() == Some(1)
        };
        for (before, later) in [(Some(true), Some(false)), (None, None)] {
            let (mut keyboard, mut handheld) = after(&[Down(Key::Left)], before);
            assert!(is_repeating(&mut handheld));
            keyboard.last_report -= REPEAT_SILENCE;
            keyboard.deliver(&mut handheld, later);
            assert!(!is_repeating(&mut handheld));
        }
        assert!(!is_repeating(&mut after(&[Down(Key::Left), Down(Key::LeftSuper)], None).1));
    }
}
