//! What the keys do on each screen, for showing and for clicking on.

use heapless::Vec;

use super::menu::{Item, Menu};
use super::pace::Pace;
use super::screen::Screen;
use super::{Console, Key, Mode};
use crate::Puzzle;

/// A key, or several that work together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cap {
    Key(Key),
    UpDown,
    LeftRight,
    Arrows,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub cap: Cap,
    pub label: &'static str,
    /// Whether the key would do anything now.
    pub enabled: bool,
}

impl Entry {
    const fn new(cap: Cap, label: &'static str) -> Self {
        Self { cap, label, enabled: true }
    }

    const fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

const fn key(key: Key, label: &'static str) -> Entry {
    Entry::new(Cap::Key(key), label)
}

const BACK: Entry = key(Key::B, "Back");
const MENU: Entry = key(Key::Y, "Menu");
/// Not on A, which a player who is finishing a game may well press once too often.
const NEW_GAME: Entry = key(Key::Press, "New");

/// Two rows of three are all that there is room for.
pub(crate) type Legend = Vec<Entry, 6>;

impl Console {
    pub(crate) fn legend(&self) -> Legend {
        let entries: &[Entry] = match self.screens.top() {
            Screen::Menu(Menu::Notice(_), _) => &[key(Key::A, "Select")],
            Screen::Menu(menu, selected) => &[
                Entry::new(Cap::UpDown, "Move"),
                match self.items(menu).get(selected) {
                    Some(Item::Size(_)) => Entry::new(Cap::LeftRight, "Change"),
                    _ => key(Key::A, "Select"),
                },
                BACK.when(menu != Menu::Home),
            ],
            Screen::Game(Puzzle::Shark, Mode::Play) => {
                let game = &self.shark;
                let undo = key(Key::B, "Undo").when(game.history.played() > 0);
                let take = key(Key::A, if game.would_redo() { "Redo" } else { "Take" });
                if game.is_over() {
                    &[NEW_GAME, undo, MENU]
                } else {
                    &[take.when(game.selection().is_some()), undo, key(Key::X, "Hint"), MENU]
                }
            }
            Screen::Game(Puzzle::Tetromino, Mode::Play) => match self.tetromino.verdict {
                Some(_) if self.tetromino.is_over() => &[NEW_GAME, MENU],
                Some(_) => &[key(Key::A, "Next round"), MENU],
                None => &[
                    Entry::new(Cap::Arrows, "Move"),
                    key(Key::Press, "Mirror"),
                    key(Key::X, "Piece"),
                    key(Key::A, "Submit"),
                    key(Key::B, "Turn"),
                    MENU,
                ],
            },
            Screen::Game(puzzle, Mode::Watch) => match self.pace(puzzle) {
                Pace::Finished => &[BACK, MENU],
                pace => &[
                    key(Key::A, if pace == Pace::Running { "Pause" } else { "Run" }),
                    key(Key::X, "Step"),
                    Entry::new(Cap::LeftRight, self.settings.speed.label()),
                    MENU,
                ],
            },
            Screen::IdEntry(_) => {
                &[Entry::new(Cap::Arrows, "Set"), key(Key::A, "Play"), key(Key::X, "Watch"), BACK]
            }
            Screen::Scores(_) => &[Entry::new(Cap::LeftRight, "Puzzle"), BACK],
            Screen::Help(_) => &[Entry::new(Cap::LeftRight, "Page"), BACK],
            Screen::SelfTest(_) => &[key(Key::B, "twice to leave")],
            Screen::Survey | Screen::Transfer | Screen::Loader => &[BACK],
        };
        entries.iter().copied().collect()
    }
}
