//! The handheld console: both puzzles to play or watch on a 240x240 display.

mod game_id;
mod keys;
mod save;
mod script;
pub(crate) mod serial;
mod shell;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

pub use game_id::{GameId, GameIdError};
pub use keys::Key;
pub use save::{SAVE_CAPACITY, SaveError, check_save};
pub use script::{Script, ScriptError, Step};
pub use serial::{Intake, IntakeError, USB_ID, USB_MANUFACTURER, USB_PRODUCT};
pub use shell::{Event, Fault, Game, Mode, Request, Status};

/// The display's width and height in pixels.
pub const DISPLAY_SIDE: usize = 240;

/// The length of a tick in milliseconds.
pub const TICK_MS: u32 = 10;

/// The whole console. It is tens of kilobytes, so keep it in a `static` or a `Box`.
pub struct Console {
    pub(crate) selected: u8,
    redraw: bool,
    unsaved: bool,
    pub(crate) serial: serial::Serial,
}

impl Console {
    /// A console that waits for [`start`](Self::start).
    pub const fn new() -> Self {
        Self { selected: 0, redraw: false, unsaved: false, serial: serial::Serial::new() }
    }

    /// Switches on, going straight back into the game in `save` if there is one.
    ///
    /// `seed` picks the new games. Keys reported down before this call count as held since
    /// power-on; B with Y asks whether to clear the saves.
    ///
    /// # Errors
    ///
    /// If `save` cannot be used, the console starts afresh and says so on the display. The shell
    /// should set that save aside before it stores another.
    pub fn start(
        &mut self,
        seed: u64,
        save: Option<&[u8]>,
        fault: Option<Fault>,
    ) -> Result<(), SaveError> {
        let _ = (seed, fault);
        self.redraw = true;
        save.map_or(Ok(()), check_save)
    }

    /// Goes straight into a game. Playing replaces the game in progress; watching leaves it alone.
    pub fn open(&mut self, game: Game, mode: Mode) {
        let _ = (game, mode);
    }

    /// Takes in an event and acts on it at once. Bring the time up to date first.
    pub fn event(&mut self, event: Event) {
        if let Event::Key { down: true, .. } = event {
            self.selected = (self.selected + 1) % 4;
            self.redraw = true;
            self.unsaved = true;
        }
    }

    /// Lets `count` ticks of [`TICK_MS`] pass. The outcome does not depend on how ticks are batched.
    ///
    /// A busy tick does a fixed amount of work, a few milliseconds' worth on a Cortex-M0+; any
    /// number of idle ones cost next to nothing.
    pub fn tick(&mut self, count: u32) {
        self.tick_serial(count);
    }

    /// How many ticks may pass before the console next has something to do, unless an event comes
    /// first: 1 while it is busy, and `None` if it can sleep for ever.
    pub fn next_tick(&self) -> Option<u32> {
        self.serial.next_tick()
    }

    /// Takes the next thing that the shell should do. Call it until it gives `None`.
    pub fn request(&mut self) -> Option<Request> {
        core::mem::take(&mut self.redraw).then_some(Request::Draw)
    }

    /// Draws every pixel of the display. Some are drawn more than once, so use a frame buffer.
    ///
    /// Nearly everything arrives through `fill_solid`, and may reach past the display's edges.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(&self, target: &mut D) -> Result<(), D::Error> {
        crate::view::draw(self, target)
    }

    /// How bright the backlight should be, from 0 (off) to 100.
    pub fn backlight(&self) -> u8 {
        100
    }

    /// The bytes to store, or `None` if nothing has changed since the last call.
    ///
    /// Call it on [`Request::Save`], and once more before exiting.
    pub fn save<'a>(&mut self, buffer: &'a mut [u8; SAVE_CAPACITY]) -> Option<&'a [u8]> {
        buffer[..4].copy_from_slice(b"SMNO");
        core::mem::take(&mut self.unsaved).then_some(&buffer[..4])
    }

    /// A summary of what is on the screen.
    pub fn status(&self) -> Status {
        Status { screen: "menu", score: 0, moves: 0, over: false }
    }

    fn serial_changed(&mut self) {
        self.redraw = true;
    }

    fn offer_loaded(&mut self, _mode: Mode, _ask: bool) {
        self.serial.answered(true);
    }

    fn withdraw_offer(&mut self) {}
}

impl Default for Console {
    fn default() -> Self {
        Self::new()
    }
}
