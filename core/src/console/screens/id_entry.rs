//! Entering a game id, on wheels like those of a combination lock or by typing.

use core::fmt::{Display, Write};

use heapless::String;

use super::{Action, Context, Gesture, Screen, Source, View};
use crate::Puzzle;
use crate::console::game::{Game, Mode, Origin};
use crate::console::shell::Key;
use crate::console::ui::Canvas;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::page::{self, Wheels};
use crate::deals::{GameId, Preset};

pub(crate) struct IdEntry {
    id: GameId,
    /// The character that up and down change: the letter, the size, and then the digits.
    wheel: usize,
    /// What has been typed since a wheel was last used. It is read again after each character.
    typed: String<24>,
}

/// How far the typed text gets.
#[derive(Clone, Copy)]
struct Typed {
    id: GameId,
    /// How many of the wheels it sets.
    filled: usize,
    mistake: Option<&'static str>,
}

impl Typed {
    /// Stops at the first mistake. Whatever follows a whole id and a gap is a remark, and is ignored.
    fn read(text: &str, mut id: GameId) -> Self {
        let mut filled = 0;
        for character in text.chars().map(|character| character.to_ascii_uppercase()) {
            let size = |digit| Preset::find(id.puzzle(), digit as u8);
            let mistake = |filled, why| Self { id, filled, mistake: Some(why) };
            match (filled, character, character.to_digit(10)) {
                (..=2, ..) if !character.is_alphanumeric() => continue,
                (Wheels::COUNT, ..) if !character.is_alphanumeric() => break,
                (0, 'S', _) => id.preset = Preset::usual(Puzzle::Shark),
                (0, 'T', _) => id.preset = Preset::usual(Puzzle::Tetromino),
                (0, ..) => return mistake(0, "An id starts with S or T"),
                (1, _, digit) => match (digit.and_then(size), id.puzzle()) {
                    (Some(preset), _) => id.preset = preset,
                    (None, Puzzle::Shark) => return mistake(1, "The sizes are S1 to S6"),
                    (None, Puzzle::Tetromino) => return mistake(1, "The sizes are T1 to T4"),
                },
                (..Wheels::COUNT, _, Some(digit)) => set_digit(&mut id.number, filled, |_| digit),
                _ => return mistake(filled, "An id ends in five digits"),
            }
            filled += 1;
        }
        Self { id, filled, mistake: None }
    }

    fn is_whole(&self) -> bool {
        self.filled == Wheels::COUNT && self.mistake.is_none()
    }
}

impl IdEntry {
    /// Starts on the id of the game in progress.
    pub fn new(view: &View) -> Self {
        let first = GameId { preset: view.session.settings.preset(Puzzle::Shark), number: 0 };
        let id = view.session.origin(Mode::Play).and_then(Origin::id).unwrap_or(first);
        Self { id, wheel: 0, typed: String::new() }
    }

    fn spin(&mut self, up: bool) {
        let GameId { preset, number } = &mut self.id;
        match self.wheel {
            0 => *preset = Preset::usual(preset.puzzle.other()),
            1 => *preset = preset.neighbour(up),
            wheel => set_digit(number, wheel, |digit| (digit + if up { 1 } else { 9 }) % 10),
        }
    }

    fn type_character(&mut self, character: char) {
        // A digit may carry on from the wheel that is selected.
        if self.typed.is_empty() && character.is_ascii_digit() {
            let _ = write!(self.typed, "{}", self.id);
            self.typed.truncate(self.wheel + usize::from(self.wheel > 2));
        }
        if character == '\u{8}' {
            self.typed.pop();
        } else {
            // Of a long text, such as a link, only the part from its id on matters.
            while self.typed.push(character).is_err()
                && !Typed::read(&self.typed, self.id).is_whole()
            {
                self.typed.remove(0);
            }
        }
        let filled = if self.typed.is_empty() { 0 } else { self.read_typed().filled };
        self.wheel = filled.min(Wheels::COUNT - 1);
    }

    /// The first whole id that begins a word of the typed text, or else how far the text gets.
    fn read_typed(&self) -> Typed {
        if self.typed.is_empty() {
            return Typed { id: self.id, filled: Wheels::COUNT, mistake: None };
        }
        let gaps = self.typed.match_indices(|character: char| !character.is_alphanumeric());
        let later = gaps.map(|(at, _)| Typed::read(&self.typed[at..], self.id));
        let whole = Typed::read(&self.typed, self.id);
        [whole].into_iter().chain(later).find(Typed::is_whole).unwrap_or(whole)
    }
}

impl Screen for IdEntry {
    fn name(&self) -> &'static str {
        "game-id"
    }

    fn legend(&self, _: &View) -> Legend {
        let is_whole = self.read_typed().is_whole();
        Legend::new(&[
            Entry::new(KeyIcon::Arrows, "Set"),
            Entry::key(Key::A, "Play").when(is_whole),
            Entry::key(Key::X, "Watch").when(is_whole),
            Entry::BACK,
        ])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let title =
            if view.layout.hardware.has_keyboard { "Type or set an id" } else { "Enter a game id" };
        page::title(canvas, &title, &"");
        let Typed { id, filled, mistake } = self.read_typed();
        let wheels = Wheels(view.layout);
        wheels.draw(canvas, &id, filled, self.wheel);
        let palette = canvas.palette;
        let (colour, caption): (_, &dyn Display) = match &mistake {
            Some(mistake) => (palette.warning, mistake),
            None if filled < Wheels::COUNT => (palette.muted, &"Such as S3-04217"),
            None => (palette.muted, &format_args!("{}, {}", id.puzzle().title(), id.preset)),
        };
        wheels.caption(canvas, colour, caption);
    }

    fn on_key(&mut self, key: Key, _: &mut Context) -> Action {
        self.id = self.read_typed().id;
        let source = Source::Named(Game::Id(self.id));
        match key {
            Key::A => return Action::Play(source),
            Key::X => return Action::Start(source, Mode::Watch),
            Key::B => return Action::Back,
            Key::Left => self.wheel = self.wheel.saturating_sub(1),
            Key::Right => self.wheel = (self.wheel + 1).min(Wheels::COUNT - 1),
            _ => self.spin(key == Key::Up),
        }
        self.typed.clear();
        Action::None
    }

    fn on_gesture(&mut self, gesture: Gesture, context: &mut Context) -> Option<Key> {
        match gesture {
            Gesture::Point(pixel) => {
                let (wheel, key) = Wheels(context.layout).at(pixel)?;
                self.wheel = wheel;
                return Some(key);
            }
            Gesture::Wheel(key) => return Some(key),
            Gesture::Char(character) => self.type_character(character),
            _ => {}
        }
        None
    }
}

/// Changes the digit of `number` that is on `wheel`.
fn set_digit(number: &mut u32, wheel: usize, change: impl Fn(u32) -> u32) {
    let unit = 10_u32.pow((Wheels::COUNT - 1 - wheel) as u32);
    let digit = *number / unit % 10;
    *number = *number - digit * unit + change(digit) * unit;
}
