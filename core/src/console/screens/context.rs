//! What a screen is lent, and what it can ask for.

use super::Route;
use crate::console::game::{Checkpoint, Edit, Game, Mode, Session};
use crate::console::intake::GridSummary;
use crate::console::serial::Activity;
use crate::console::shell::{Key, KeySet, Request};
use crate::console::ui::{Layout, Pixel};
use crate::shark::{Planner, Slot};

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

/// Any input but a key.
#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    /// A hover or a click.
    Point(Pixel),
    /// One step of a finger, or of a mouse with its button down.
    Drag {
        from: Pixel,
        to: Pixel,
        /// Whether the drag begins at `from`, with no click there.
        is_start: bool,
    },
    RightClick,
    /// Up or down.
    Wheel(Key),
    Undo,
    Char(char),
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
    /// Passes a request to the shell.
    Request(Request),
}

/// Where the puzzle for a game or a watch comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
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
