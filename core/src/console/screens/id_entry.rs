//! Entering a game id.

use super::screen::{Action, Context, Screen, Shortcut, Source, View};
use crate::Puzzle;
use crate::console::game::{Game, Mode, Origin};
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::page::{self, Wheels};
use crate::console::ui::{Canvas, Pixel};
use crate::deals::{GameId, Preset};

pub(crate) struct IdEntry {
    id: GameId,
    /// The character that up and down change: the letter, the size, and then the digits.
    wheel: usize,
}

impl IdEntry {
    /// Starts on the id of the game in progress.
    pub fn new(view: &View) -> Self {
        let first = GameId { preset: view.session.settings.preset(Puzzle::Shark), number: 0 };
        Self { id: view.session.origin(Mode::Play).and_then(Origin::id).unwrap_or(first), wheel: 0 }
    }

    fn spin(&mut self, up: bool) {
        let GameId { preset, number } = &mut self.id;
        match self.wheel {
            0 => *preset = Preset::usual(preset.puzzle.other()),
            1 => *preset = preset.neighbour(up),
            wheel => set_digit(number, wheel, |digit| (digit + if up { 1 } else { 9 }) % 10),
        }
    }
}

impl Screen for IdEntry {
    fn name(&self) -> &'static str {
        "game-id"
    }

    fn legend(&self, _: &View) -> Legend {
        Legend::new(&[
            Entry::new(KeyIcon::Arrows, "Set"),
            Entry::key(Key::A, "Play"),
            Entry::key(Key::X, "Watch"),
            Entry::BACK,
        ])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        page::title(canvas, &"Enter a game id", &"");
        let caption = format_args!("{}, {}", self.id.puzzle().title(), self.id.preset);
        Wheels(view.layout).draw(canvas, &self.id, self.wheel, &caption);
    }

    fn on_key(&mut self, key: Key, _: &mut Context) -> Action {
        let source = Source::Named(Game::Id(self.id));
        match key {
            Key::A | Key::Press => return Action::Play(source),
            Key::X => return Action::Start(source, Mode::Watch),
            Key::B | Key::Y => return Action::Back,
            Key::Left => self.wheel = self.wheel.saturating_sub(1),
            Key::Right => self.wheel = (self.wheel + 1).min(Wheels::COUNT - 1),
            Key::Up | Key::Down => self.spin(key == Key::Up),
        }
        Action::None
    }

    fn on_pointer(&mut self, pixel: Pixel, context: &mut Context) -> Option<Key> {
        let (wheel, key) = Wheels(context.layout).at(pixel)?;
        self.wheel = wheel;
        Some(key)
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, _: &mut Context) -> Option<Key> {
        let Shortcut::Char(typed) = shortcut else { return shortcut.in_list() };
        let GameId { preset, number } = &mut self.id;
        match (typed.to_ascii_uppercase(), typed.to_digit(10)) {
            ('\u{8}', _) => return Some(Key::Left),
            ('S', _) => (*preset, self.wheel) = (Preset::usual(Puzzle::Shark), 0),
            ('T', _) => (*preset, self.wheel) = (Preset::usual(Puzzle::Tetromino), 0),
            (_, Some(digit)) if self.wheel < 2 => {
                (*preset, self.wheel) = (Preset::find(preset.puzzle, digit as u8)?, 1)
            }
            (_, Some(digit)) => set_digit(number, self.wheel, |_| digit),
            (_, None) => return None,
        }
        Some(Key::Right)
    }
}

/// Changes the digit of `number` that is on `wheel`.
fn set_digit(number: &mut u32, wheel: usize, change: impl Fn(u32) -> u32) {
    let unit = 10_u32.pow((Wheels::COUNT - 1 - wheel) as u32);
    let digit = *number / unit % 10;
    *number = *number - digit * unit + change(digit) * unit;
}
