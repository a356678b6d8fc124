//! The screens, and the way back through them.

use heapless::Vec;

use super::Mode;
use super::id_entry::IdEntry;
use super::menu::Menu;
use super::self_test::SelfTest;
use crate::Puzzle;

/// The help pages, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Groups,
    Turns,
    Par,
    Pieces,
    Points,
}

impl Page {
    pub const ALL: [Self; 5] = [Self::Groups, Self::Turns, Self::Par, Self::Pieces, Self::Points];

    pub fn first_about(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Shark => Self::Groups,
            Puzzle::Tetromino => Self::Pieces,
        }
    }

    pub fn neighbour(self, forwards: bool) -> Self {
        let step = if forwards { 1 } else { Self::ALL.len() - 1 };
        Self::ALL[(self as usize + step) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    /// A menu, question or notice, and which of its items is selected.
    Menu(Menu, usize),
    Game(Puzzle, Mode),
    /// A loaded grid that was too large to keep.
    Survey,
    /// The progress or outcome of a request over the serial port.
    Transfer,
    IdEntry(IdEntry),
    Scores(Puzzle),
    Help(Page),
    SelfTest(SelfTest),
    Loader,
}

/// The open screens. The main menu is always at the bottom.
pub(crate) struct Screens {
    bottom: Screen,
    /// A player can be six deep: a puzzle's menu or game, its menu, a watch, its menu, and a page or
    /// question. Over that can come a survey, a transfer, its question, and four notices and
    /// questions that nobody asked for. None of these is ever open twice.
    above: Vec<Screen, 14>,
}

impl Screens {
    const HOME: Screen = Screen::Menu(Menu::Home, 0);

    pub const fn new() -> Self {
        Self { bottom: Self::HOME, above: Vec::new() }
    }

    pub fn top(&self) -> Screen {
        *self.above.last().unwrap_or(&self.bottom)
    }

    /// Replaces the top screen.
    pub fn set(&mut self, screen: Screen) {
        *self.above.last_mut().unwrap_or(&mut self.bottom) = screen;
    }

    /// The open screens from the top down.
    pub fn iter(&self) -> impl Iterator<Item = Screen> {
        self.above.iter().rev().copied()
    }

    pub fn open(&mut self, screen: Screen) {
        let pushed = self.above.push(screen);
        debug_assert!(pushed.is_ok(), "too many screens are open: {:?}", self.above);
    }

    pub fn open_menu(&mut self, menu: Menu) {
        self.open(Screen::Menu(menu, 0));
    }

    pub fn back(&mut self) {
        self.above.pop();
    }

    /// Closes the screens that are `unwanted`, wherever they are.
    pub fn close(&mut self, unwanted: impl Fn(Screen) -> bool) {
        self.above.retain(|&screen| !unwanted(screen));
    }

    /// Closes everything but the main menu and the notices that have not been read.
    pub fn go_home(&mut self) {
        self.bottom = Self::HOME;
        self.close(|screen| !screen.is_notice());
    }

    /// Opens `screen` beneath any notices that have not been read.
    pub fn open_under_notices(&mut self, screen: Screen) {
        self.open(screen);
        let first_notice = self.above.iter().position(|screen| screen.is_notice());
        let mut index = self.above.len() - 1;
        while first_notice.is_some_and(|first| index > first) {
            self.above.swap(index, index - 1);
            index -= 1;
        }
    }
}

impl Screen {
    fn is_notice(self) -> bool {
        matches!(self, Self::Menu(Menu::Notice(_), _))
    }
}
