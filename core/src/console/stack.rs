//! The open screens, and the way back through them.

use heapless::Vec;

use crate::console::screens::{AnyScreen, Route};

pub(super) struct Stack {
    /// The main menu is always at the bottom.
    home: AnyScreen,
    /// A player can be six deep: a puzzle's menu or game, its menu, a watch, its menu, and a page or
    /// question. Over that can come a large grid, a transfer, its question, and six notices and
    /// questions that nobody asked for. None of these is ever open twice.
    above: Vec<(Route, AnyScreen), 16>,
}

impl Stack {
    pub const fn new() -> Self {
        Self { home: AnyScreen::HOME, above: Vec::new() }
    }

    pub fn route(&self) -> Route {
        self.above.last().map_or(Route::Home, |&(route, _)| route)
    }

    pub fn contains(&self, route: Route) -> bool {
        self.above.iter().any(|&(open, _)| open == route)
    }

    pub fn top(&self) -> &AnyScreen {
        self.above.last().map_or(&self.home, |(_, screen)| screen)
    }

    pub fn top_mut(&mut self) -> &mut AnyScreen {
        self.above.last_mut().map_or(&mut self.home, |(_, screen)| screen)
    }

    /// The screens over the main menu, from the top down.
    pub fn iter(&self) -> impl Iterator<Item = &AnyScreen> {
        self.above.iter().rev().map(|(_, screen)| screen)
    }

    /// Opens a screen. A game or a watch goes beneath the notices that have not been read.
    pub fn push(&mut self, route: Route, screen: AnyScreen) {
        let is_game = matches!(route, Route::Play(_) | Route::Watch(_) | Route::LargeGrid);
        let notice = self.above.iter().position(|&(open, _)| is_game && is_notice(open));
        let pushed = self.above.insert(notice.unwrap_or(self.above.len()), (route, screen));
        debug_assert!(pushed.is_ok(), "too many screens are open");
    }

    pub fn pop(&mut self) {
        self.above.pop();
    }

    /// Closes the screens that are `unwanted`, wherever they are.
    pub fn close(&mut self, unwanted: impl Fn(Route) -> bool) {
        self.above.retain(|&(route, _)| !unwanted(route));
    }

    /// Closes everything but the main menu and the notices that have not been read.
    pub fn go_home(&mut self) {
        self.home = AnyScreen::HOME;
        self.close(|route| !is_notice(route));
    }
}

fn is_notice(route: Route) -> bool {
    matches!(route, Route::Notice(_))
}
