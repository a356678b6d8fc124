//! One module for each screen, with its state, keys, pointer, ticks, legend, status and drawing.
//!
//! A screen implements [`Screen`], or [`Menu`](menu::Menu) if it is a list of choices. It knows the
//! other screens only by their [`Route`]s. `docs/contributing.md` shows how to add one.

mod context;
mod device;
mod help;
mod home;
mod id_entry;
mod levels;
mod menu;
mod notice;
mod pause;
mod play;
mod puzzle;
mod question;
mod result;
mod scores;
mod self_test;
mod shark;
mod tetromino;
mod transfer;
mod watch;

pub(crate) use context::{Action, Context, Gesture, Source, Trigger, View, Work};
use enum_dispatch::enum_dispatch;
use menu::MenuScreen;
pub(crate) use notice::Notice;
pub(crate) use question::Question;

use crate::Puzzle;
use crate::console::game::{GameStatus, Mode, Session};
use crate::console::shell::Key;
use crate::console::ui::Canvas;
use crate::console::ui::legend::Legend;

#[enum_dispatch]
pub(crate) trait Screen {
    /// For [`Status::screen`](crate::console::shell::Status::screen).
    fn name(&self) -> &'static str;

    /// The keys that act now. No other reaches [`on_key`](Self::on_key).
    fn legend(&self, view: &View) -> Legend;

    /// Draws all but the background and the legend. It is called several times for one picture.
    fn draw(&self, canvas: &mut Canvas, view: &View);

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action;

    /// Whether `key` does something that a slip must not: see `input/cooldown.rs`.
    fn is_guarded(&self, _key: Key, _trigger: Trigger, _session: &Session) -> bool {
        false
    }

    /// A number that changes when the same screen shows something new, such as the next round.
    fn phase(&self, _session: &Session) -> u8 {
        0
    }

    /// Acts on `gesture`, such as by selecting what it points at, and gives the key that it stands for.
    fn on_gesture(&mut self, _gesture: Gesture, _context: &mut Context) -> Option<Key> {
        None
    }

    /// Whether the screen needs ticks now. Only the top screen gets them.
    fn work(&self, _session: &Session) -> Work {
        Work::None
    }

    /// Does a tick's work, and says whether the picture changed.
    fn tick(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// For [`Status::selected`](crate::console::shell::Status::selected).
    fn selected_label(&self, _view: &View) -> Option<&'static str> {
        None
    }

    /// The figures for the status. With none, those of the screen beneath are used.
    fn game_status(&self, _view: &View) -> Option<GameStatus> {
        None
    }
}

/// Names a screen, with all that is needed to open it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Puzzle(Puzzle),
    Pause(Puzzle, Mode),
    Device,
    Question(Question),
    Notice(Notice),
    Play(Puzzle),
    Watch(Puzzle),
    Transfer,
    LargeGrid,
    Levels(Puzzle),
    IdEntry,
    Scores,
    Help(Puzzle),
    SelfTest,
    Loader,
}

/// Passes each call on with a `match`. The proof that nothing recurses cannot follow a trait object.
#[enum_dispatch(Screen)]
#[repr(u8)] // So that the first screen can be all zero bytes.
pub(crate) enum AnyScreen {
    Home(MenuScreen<home::Home>),
    Puzzle(MenuScreen<puzzle::PuzzleMenu>),
    Pause(MenuScreen<pause::Pause>),
    Device(MenuScreen<device::Device>),
    Question(MenuScreen<Question>),
    Notice(MenuScreen<Notice>),
    Play(play::PlayScreen),
    Watch(watch::WatchScreen),
    Transfer(transfer::Transfer),
    Levels(levels::Levels),
    IdEntry(id_entry::IdEntry),
    Scores(scores::Scores),
    Help(help::Help),
    SelfTest(self_test::SelfTest),
    Loader(device::Loader),
}

impl AnyScreen {
    pub const HOME: Self = Self::Home(MenuScreen::new(home::Home));

    pub fn open(route: Route, view: &View) -> Self {
        match route {
            Route::Home => Self::HOME,
            Route::Puzzle(puzzle) => MenuScreen::new(puzzle::PuzzleMenu(puzzle)).into(),
            Route::Pause(puzzle, mode) => MenuScreen::new(pause::Pause(puzzle, mode)).into(),
            Route::Device => MenuScreen::new(device::Device).into(),
            Route::Question(question) => MenuScreen::new(question).into(),
            Route::Notice(notice) => MenuScreen::new(notice).into(),
            Route::Play(puzzle) => play::PlayScreen::new(puzzle, view).into(),
            Route::Watch(puzzle) => watch::WatchScreen(puzzle).into(),
            Route::Transfer => transfer::Transfer::Request.into(),
            Route::LargeGrid => transfer::Transfer::LargeGrid.into(),
            Route::Levels(puzzle) => levels::Levels::new(puzzle, view).into(),
            Route::IdEntry => id_entry::IdEntry::new(view).into(),
            Route::Scores => scores::Scores::new(view).into(),
            Route::Help(puzzle) => help::Help::new(puzzle).into(),
            Route::SelfTest => self_test::SelfTest::default().into(),
            Route::Loader => device::Loader.into(),
        }
    }
}
