//! One module for each screen, with its state, keys, pointer, ticks, legend, status and drawing.
//!
//! A screen implements [`Screen`], or [`Menu`](menu::Menu) if it is a list of choices, or
//! [`GameScreen`](play::GameScreen). It knows the other screens only by their [`Route`]s.
//! `docs/contributing.md` shows how to add one.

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
mod screen;
mod self_test;
mod shark;
mod tetromino;
mod transfer;
mod watch;

use menu::MenuScreen;
pub(crate) use notice::Notice;
use play::PlayScreen;
pub(crate) use question::Question;
pub(crate) use screen::{Action, Context, Drag, Screen, Shortcut, Source, Trigger, View, Work};

use crate::Puzzle;
use crate::console::game::{GameStatus, Mode, Session};
use crate::console::shell::Key;
use crate::console::ui::legend::Legend;
use crate::console::ui::{Canvas, Pixel};

/// Makes [`Route`], [`AnyScreen`] and the one `match` that passes calls on to a screen. A trait
/// object would do the same, but the proof that nothing recurses cannot follow its calls.
macro_rules! screens {
    ($view:ident; $($name:ident $(($($field:ident: $kind:ty),+))? => $screen:ty = $new:expr,)+) => {
        /// Names a screen, with all that is needed to open it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Route {
            $($name $(($($kind),+))?,)+
        }

        #[repr(u8)] // So that the first screen can be all zero bytes.
        pub(crate) enum AnyScreen {
            $($name($screen),)+
        }

        impl AnyScreen {
            pub fn open(route: Route, $view: &View) -> Self {
                match route {
                    $(Route::$name $(($($field),+))? => Self::$name($new),)+
                }
            }
        }

        macro_rules! dispatch {
            ($any:expr, $one:ident => $call:expr) => {
                match $any {
                    $(AnyScreen::$name($one) => $call,)+
                }
            };
        }
    };
}

// Route => the screen's type = how to make it.
screens! { view;
    Home => MenuScreen<home::Home> = MenuScreen::new(home::Home),
    Puzzle(puzzle: Puzzle) => MenuScreen<puzzle::PuzzleMenu> = MenuScreen::new(puzzle::PuzzleMenu(puzzle)),
    Pause(puzzle: Puzzle, mode: Mode) => MenuScreen<pause::Pause> = MenuScreen::new(pause::Pause(puzzle, mode)),
    Device => MenuScreen<device::Device> = MenuScreen::new(device::Device),
    Question(question: Question) => MenuScreen<Question> = MenuScreen::new(question),
    Notice(notice: Notice) => MenuScreen<Notice> = MenuScreen::new(notice),
    Shark => PlayScreen<shark::SharkScreen> = PlayScreen::new(view),
    Tetromino => PlayScreen<tetromino::TetrominoScreen> = PlayScreen::new(view),
    Watch(puzzle: Puzzle) => watch::WatchScreen = watch::WatchScreen(puzzle),
    Transfer => transfer::Transfer = transfer::Transfer::Request,
    LargeGrid => transfer::Transfer = transfer::Transfer::LargeGrid,
    Levels(puzzle: Puzzle) => levels::Levels = levels::Levels::new(puzzle, view),
    IdEntry => id_entry::IdEntry = id_entry::IdEntry::new(view),
    Scores => scores::Scores = scores::Scores::new(view),
    Help(puzzle: Puzzle) => help::Help = help::Help::new(puzzle),
    SelfTest => self_test::SelfTest = self_test::SelfTest::default(),
    Loader => device::Loader = device::Loader,
}

impl AnyScreen {
    pub const HOME: Self = Self::Home(MenuScreen::new(home::Home));
}

impl Screen for AnyScreen {
    fn name(&self) -> &'static str {
        dispatch!(self, screen => screen.name())
    }

    fn legend(&self, view: &View) -> Legend {
        dispatch!(self, screen => screen.legend(view))
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        dispatch!(self, screen => screen.draw(canvas, view));
    }

    #[inline(never)] // Or its kilobytes of stack would stay in use while the action is carried out.
    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        dispatch!(self, screen => screen.on_key(key, context))
    }

    fn on_pointer(&mut self, pixel: Pixel, context: &mut Context) -> Option<Key> {
        dispatch!(self, screen => screen.on_pointer(pixel, context))
    }

    fn on_drag(&mut self, drag: Drag, context: &mut Context) {
        dispatch!(self, screen => screen.on_drag(drag, context));
    }

    fn is_guarded(&self, key: Key, trigger: Trigger, session: &Session) -> bool {
        dispatch!(self, screen => screen.is_guarded(key, trigger, session))
    }

    fn phase(&self, session: &Session) -> u8 {
        dispatch!(self, screen => screen.phase(session))
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Option<Key> {
        dispatch!(self, screen => screen.on_shortcut(shortcut, context))
    }

    fn work(&self, session: &Session) -> Work {
        dispatch!(self, screen => screen.work(session))
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        dispatch!(self, screen => screen.tick(context))
    }

    fn selected_label(&self, view: &View) -> Option<&'static str> {
        dispatch!(self, screen => screen.selected_label(view))
    }

    fn game_status(&self, view: &View) -> Option<GameStatus> {
        dispatch!(self, screen => screen.game_status(view))
    }
}
