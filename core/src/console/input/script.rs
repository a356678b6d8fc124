//! Scripts of key presses, timed alike wherever they are played.

use core::fmt;

use heapless::Deque;

use crate::console::shell::{Event, Key, TICK_MS};

/// How long a tap keeps its key down, and the rest after every release. It outlasts the debounce,
/// and is over well before a key repeats.
const TAP_TICKS: u32 = 5;

/// One thing for a shell to do while it plays a [`Script`]. Exhaustive: shells must handle
/// every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// Pass this to [`Console::event`](crate::console::Console::event).
    Event(Event),
    /// Let this many ticks of [`TICK_MS`] pass.
    Ticks(u32),
}

/// A checked script, and an iterator over its [`Step`]s.
///
/// A script is words separated by white space, with `#` comments. A [key's name](Key::name) taps
/// that key, `hold KEY MS` holds one, and `wait MS` lets time pass. A key stays down for at least
/// 50 ms, and 50 ms pass after its release. Times are rounded up to whole ticks.
///
/// ```
/// use sharkmino_core::console::{Console, Script, Step};
///
/// let mut console = Box::new(Console::new());
/// console.start(1, None, None)?;
/// for step in Script::parse("down up  a  wait 500  # into the first game")? {
///     match step {
///         Step::Event(event) => console.event(event),
///         Step::Ticks(count) => console.tick(count),
///     }
/// }
///
/// let error = Script::parse("up\nwait soon").unwrap_err();
/// assert_eq!((error.line, error.column), (2, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Script<'a> {
    text: &'a str,
    unread: &'a str,
    /// What is left of the last command. The longest is a key's: down, wait, up, wait.
    steps: Deque<Step, 4>,
}

impl<'a> Script<'a> {
    /// The seed to start a console with when a script is played and no other is given.
    pub const DEFAULT_SEED: u64 = 0;

    /// Checks the whole of `text`, so that nothing is played of a script with a mistake in it.
    ///
    /// # Errors
    ///
    /// The place and cause of the first mistake.
    pub fn parse(text: &'a str) -> Result<Self, ScriptError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let script = Self { text, unread: text, steps: Deque::new() };
        let mut trial = script.clone();
        while trial.read_command()? {}
        Ok(script)
    }

    /// Replaces `steps` with those of the next command, if there is one.
    fn read_command(&mut self) -> Result<bool, ScriptError> {
        self.steps.clear();
        let word = self.word();
        let (key, ticks) = match word {
            "" => return Ok(false),
            _ if word.eq_ignore_ascii_case("wait") => (None, self.duration()?),
            _ if word.eq_ignore_ascii_case("hold") => {
                let word = self.word();
                (Some(self.key(word, Cause::NotAKey)?), self.duration()?)
            }
            _ => (Some(self.key(word, Cause::UnknownWord)?), TAP_TICKS),
        };
        match key {
            None => self.steps.extend([Step::Ticks(ticks)]),
            Some(key) => self.steps.extend([
                Step::Event(Event::Key { key, down: true }),
                Step::Ticks(ticks.max(TAP_TICKS)),
                Step::Event(Event::Key { key, down: false }),
                Step::Ticks(TAP_TICKS),
            ]),
        }
        Ok(true)
    }

    /// Takes the next word. At the end it is empty, and stands just after the last one.
    fn word(&mut self) -> &'a str {
        let mut ahead = self.unread.trim_start();
        while ahead.starts_with('#') {
            ahead = ahead.trim_start_matches(|c| c != '\n' && c != '\r').trim_start();
        }
        let length = ahead.find(|c: char| c.is_whitespace() || c == '#').unwrap_or(ahead.len());
        let (word, rest) = ahead.split_at(length);
        if !word.is_empty() {
            self.unread = rest;
        }
        word
    }

    fn key(&self, word: &str, otherwise: Cause) -> Result<Key, ScriptError> {
        let key = Key::ALL.into_iter().find(|key| word.eq_ignore_ascii_case(key.name()));
        key.ok_or_else(|| self.error_at(word, otherwise))
    }

    fn duration(&mut self) -> Result<u32, ScriptError> {
        let word = self.word();
        let milliseconds: u32 = word.parse().map_err(|_| self.error_at(word, Cause::NotATime))?;
        Ok(milliseconds.div_ceil(TICK_MS))
    }

    /// An error at `word`, which is the word just taken.
    fn error_at(&self, word: &str, cause: Cause) -> ScriptError {
        let before = &self.text[..self.text.len() - self.unread.len() - word.len()];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let indent = before.chars().rev().take_while(|&c| c != '\n' && c != '\r').count();
        ScriptError { line: breaks + 1, column: indent + 1, cause }
    }
}

impl Iterator for Script<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.steps.is_empty() {
            // `parse` has already read every command without an error.
            self.read_command().ok()?;
        }
        self.steps.pop_front()
    }
}

/// A mistake in a [`Script`]. Its `Display` form gives the place and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ScriptError {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Cause {
    UnknownWord,
    NotAKey,
    NotATime,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: expected ", self.line, self.column)?;
        f.write_str(match self.cause {
            Cause::UnknownWord => "`wait MS`, `hold KEY MS` or a key:",
            Cause::NotAKey => "the key to hold:",
            Cause::NotATime => return write!(f, "whole milliseconds, from 0 to {}", u32::MAX),
        })?;
        Key::ALL.iter().try_for_each(|key| write!(f, " {}", key.name()))
    }
}

impl core::error::Error for ScriptError {}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(text: &str) -> Vec<Step> {
        Script::parse(text).unwrap().collect()
    }

    fn held(key: Key, ticks: u32) -> [Step; 4] {
        let level = |down| Step::Event(Event::Key { key, down });
        [level(true), Step::Ticks(ticks), level(false), Step::Ticks(5)]
    }

    #[test]
    fn every_key_can_be_tapped() {
        let taps = Key::ALL.map(|key| held(key, 5));
        assert_eq!(steps("up down left right press a b x y"), taps.concat());
    }

    #[test]
    fn times_round_up_and_a_hold_is_at_least_a_tap() {
        assert_eq!(steps("wait 0 wait 1 wait 1000"), [0, 1, 100].map(Step::Ticks));
        assert_eq!(
            steps("hold left 701 hold a 0"),
            [held(Key::Left, 71), held(Key::A, 5)].concat()
        );
    }

    #[test]
    fn comments_case_and_line_endings_change_nothing() {
        let dressed = "\u{feff}# b\r\nA#b\r#\n\tHold # which?\n X 90 # y";
        assert_eq!(steps(dressed), steps("a hold x 90"));
        assert_eq!(steps(" # nothing"), []);
    }

    #[test]
    fn mistakes_name_their_place_and_cause() {
        for (text, start) in [
            ("a\r\n# é\r\u{3000}b jump", "line 3, column 4: expected `wait MS`, `hold KEY MS` or"),
            ("hold 100", "line 1, column 6: expected the key to hold: up down left"),
            ("a\nwait\n\n", "line 2, column 5: expected whole milliseconds"),
            ("wait -5", "line 1, column 6: expected whole milliseconds"),
            ("hold a 4294967296", "line 1, column 8: expected whole milliseconds"),
        ] {
            let message = Script::parse(text).unwrap_err().to_string();
            assert!(message.starts_with(start), "{text:?} gave {message}");
        }
    }
}
