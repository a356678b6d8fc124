//! What a screen must provide, what it is lent, and what it can ask for.

use super::Route;
use crate::console::game::{Checkpoint, Edit, Game, GameStatus, Mode, Session};
use crate::console::intake::GridSummary;
use crate::console::serial::Activity;
use crate::console::shell::{Key, KeySet, Request};
use crate::console::ui::legend::Legend;
use crate::console::ui::{Canvas, Layout, Pixel};
use crate::deals::Preset;
use crate::shark::{Planner, Slot};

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

    /// Selects what is at `pixel`, and gives the key that a click there stands for.
    fn on_pointer(&mut self, _pixel: Pixel, _context: &mut Context) -> Option<Key> {
        None
    }

    fn on_drag(&mut self, _drag: Drag, _context: &mut Context) {}

    /// Acts on an input that only a desktop has, or gives the key that it stands for.
    fn on_shortcut(&mut self, _shortcut: Shortcut, _context: &mut Context) -> Option<Key> {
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

/// What a screen may look at.
pub(crate) struct View<'a> {
    pub session: &'a Session,
    pub layout: Layout,
    /// What the serial port is doing.
    pub transfer: Activity<'a>,
    /// The last grid from outside, if it is too large to keep.
    pub large_grid: Option<&'a GridSummary>,
    pub held_keys: KeySet,
}

/// What a screen may change.
pub(crate) struct Context<'a> {
    pub session: &'a mut Session,
    pub layout: Layout,
    pub planner: &'a mut Planner<[Slot]>,
    pub checkpoints: &'a mut [Checkpoint],
    pub trigger: Trigger,
}

/// One step of a finger, or of a mouse with its button down.
#[derive(Clone, Copy)]
pub(crate) struct Drag {
    pub from: Pixel,
    pub to: Pixel,
    /// Whether the drag begins at `from`, with no click there.
    pub is_start: bool,
}

/// An input that only a computer has.
#[derive(Clone, Copy)]
pub(crate) enum Shortcut {
    RightClick,
    Wheel { up: bool },
    Undo,
    Char(char),
}

impl Shortcut {
    /// The key that this stands for in a list.
    pub fn in_list(self) -> Option<Key> {
        let Self::Wheel { up } = self else { return None };
        Some(if up { Key::Up } else { Key::Down })
    }
}

/// What caused a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trigger {
    Press,
    Repeat,
    Hover,
    Click,
    Tick,
}

/// What a screen asks the console to do.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    None,
    /// Opens a screen over this one.
    Open(Route),
    Back,
    Home,
    /// Goes to the game in progress.
    Resume,
    /// Starts a game, but asks first if anything would be lost.
    Play(Source),
    /// Starts a game or a watch at once.
    Start(Source, Mode),
    /// Closes this menu, and changes the game beneath it.
    Edit(Edit),
    SetSize(Preset),
    /// Passes a request to the shell.
    Ask(Request),
}

/// Where the puzzle for a game or a watch comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Named(Game),
    /// The one that is being played or watched now.
    Current(Mode),
    /// The one that the shell loaded last.
    File,
    /// The one that the serial port loaded last.
    Usb,
    /// The game that reaches the target of the one that has just ended. It can only be watched.
    Target,
}

/// What a screen does with time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    None,
    /// It animates or thinks for a moment. Saving waits for the end.
    Brief,
    /// It runs by itself, perhaps for minutes. The light stays on, and saving waits only for a still picture.
    Lasting,
}
