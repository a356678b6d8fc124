//! A simulated handheld: the console, a display in memory and a computer's keyboard and mouse.
//!
//! The `sharkmino` program and the web page are both built on it. It reads no clock and touches no
//! device, so it builds for WebAssembly too.

mod frame;
mod keyboard;
mod model;
mod mouse;

use std::time::Duration;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use sharkmino_core::console::{Console, Painter, Request, TICK_MS};

pub use self::frame::{Frame, rgb};
use self::keyboard::Keyboard;
pub use self::keyboard::{ComputerKey, legend};
pub use self::model::Model;

/// The most cells in a row of a puzzle that a computer reads.
pub const COLUMNS: usize = 8192;

const TICK: Duration = Duration::from_millis(TICK_MS as u64);

/// The most ticks that are made up for after a missed deadline.
const CATCH_UP_TICKS: u32 = 25;

/// A console with a display and a keyboard.
pub struct Handheld {
    /// Start it before use, and take its requests through [`request`](Self::request).
    pub console: Box<Console>,
    model: Model,
    frame: Frame,
    painter: Painter,
    is_draw_requested: bool,
    keyboard: Keyboard,
    /// A drag counts only if it began on the display.
    is_click_on_display: bool,
    /// The real time that the console has been brought up to.
    clock: Duration,
}

impl Handheld {
    /// A handheld that is switched off. Its display must be within [`Model`]'s limits.
    pub fn new(model: Model) -> Self {
        let mut console = Box::new(Console::new());
        console.set_hardware(model.hardware());
        Self {
            console,
            model,
            frame: Frame::new(model.size, Rgb565::BLACK),
            painter: Painter::new(),
            is_draw_requested: true,
            keyboard: Keyboard::default(),
            is_click_on_display: false,
            clock: Duration::ZERO,
        }
    }

    /// The board that this simulates.
    pub fn model(&self) -> Model {
        self.model
    }

    /// Changes the display, even in the middle of a game.
    pub fn set_display(&mut self, size: Size, is_mono: bool) {
        self.model = Model { size, is_mono, ..self.model };
        self.console.set_hardware(self.model.hardware());
        self.frame = Frame::new(size, Rgb565::BLACK);
        self.painter = Painter::new();
        self.is_draw_requested = true;
    }

    /// Brings the console up to `now`, the real time since it started.
    pub fn advance_to(&mut self, now: Duration) {
        let ticks = (now.saturating_sub(self.clock).as_millis() / TICK.as_millis()) as u32;
        self.clock += TICK * ticks;
        self.advance_ticks(ticks);
    }

    /// When the console next has something to do, on the same clock, unless input comes first.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.clock + TICK * self.console.next_tick()?)
    }

    /// After a long gap, such as a suspend, an animation carries on from where it was.
    fn advance_ticks(&mut self, ticks: u32) {
        let limit = self.console.next_tick().map_or(ticks, |due| due + CATCH_UP_TICKS);
        self.console.tick(ticks.min(limit));
        self.keyboard.tick(ticks);
    }

    /// The console's next request, other than one to draw.
    pub fn request(&mut self) -> Option<Request> {
        loop {
            match self.console.request() {
                Some(Request::Draw) => self.is_draw_requested = true,
                other => return other,
            }
        }
    }

    /// Whether the picture has changed since [`frame`](Self::frame) was last called.
    pub fn has_new_frame(&mut self) -> bool {
        if std::mem::take(&mut self.is_draw_requested) {
            self.painter.update(&self.console);
        }
        self.painter.stale_pixels() > 0
    }

    /// The picture. It is drawn only when it is wanted, which keeps scripts quick.
    pub fn frame(&mut self) -> &Frame {
        if self.has_new_frame() {
            let buffer = &mut [0; 4096];
            while let Some(band) = self.painter.next_band(&self.console, buffer) {
                let Ok(()) = band.draw(&mut self.frame);
            }
        }
        &self.frame
    }
}
