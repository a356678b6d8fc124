//! The handheld console: both puzzles to play or watch on a small display.
//!
//! Keys, time and bytes go in; pixels, replies and saves come out. The console reads no clock,
//! makes no entropy and touches no device, so the same calls give the same pixels everywhere. A
//! *shell* connects it to a machine:
//!
//! ```
//! use embedded_graphics::{mock_display::MockDisplay, prelude::*};
//! use sharkmino_core::Puzzle;
//! use sharkmino_core::console::{Console, Event, Game, Key, Mode, Request, SAVE_CAPACITY};
//!
//! # let mut display = MockDisplay::new();
//! # display.set_allow_overdraw(true);
//! # display.set_allow_out_of_bounds_drawing(true);
//! let mut console = Box::new(Console::new());
//! console.start(7, None, None)?;
//! console.open(Game::New(Puzzle::Shark), Mode::Play);
//! console.event(Event::Key { key: Key::A, down: true });
//!
//! let mut stored = Vec::new();
//! while let Some(ticks) = console.next_tick() {
//!     // A real shell sleeps here, until an event comes or the ticks have passed.
//!     console.tick(ticks);
//!     while let Some(request) = console.request() {
//!         match request {
//!             Request::Draw => console.draw(&mut display)?,
//!             Request::Save => {
//!                 if let Some(save) = console.save(&mut [0; SAVE_CAPACITY]) {
//!                     stored = save.to_vec();
//!                 }
//!             }
//!             _ => {}
//!         }
//!     }
//! }
//!
//! let mut next_day = Box::new(Console::new());
//! next_day.start(8, Some(&stored), None)?;
//! assert_eq!((next_day.status().screen, next_day.status().moves), ("shark", 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// This file starts the console and opens games. `events` passes input and time to the top screen,
// and `router` carries out what that asks for. `saving`, `transfers` and `painter` have the
// console's methods for saves, the serial port and drawing.
mod events;
mod fingerprint;
mod game;
mod input;
mod intake;
#[cfg(test)]
mod layout_tests;
mod painter;
mod router;
mod save;
mod saving;
mod screens;
mod serial;
mod shell;
mod stack;
mod transfers;
mod ui;
mod zeroed;

use core::fmt;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

pub use self::input::script::{Script, ScriptError, Step};
pub use self::painter::{Band, Painter};

use self::game::{Checkpoint, Session};
pub use self::game::{Game, Mode};
use self::input::{cooldown::InputCooldown, idle::IdleTimer, keypad::Keypad};
pub use self::intake::{Intake, IntakeError};
pub use self::save::{SAVE_CAPACITY, SaveError, SaveSummary, check_save};
use self::screens::{Gesture, Notice, Question, Route, Screen, Source, Trigger, Work};
use self::serial::Serial;
pub use self::serial::{USB_ID, USB_MANUFACTURER, USB_PRODUCT};
pub use self::shell::{Event, Fault, Hardware, Key, Request, Status, TICK_MS};
use self::stack::Stack;
use self::zeroed::Zeroed;
use crate::Puzzle;
pub use crate::deals::{GameId, GameIdError, Level};
use crate::shark::{Board, Planner, Slot};
use crate::tetromino::{Grid, GridError};

/// Held at power-on, these keys ask whether to clear the saves.
const CLEARING_CHORD: [Key; 2] = [Key::B, Key::Y];

/// In the order in which a shell should act on them: a save must not come back after being cleared,
/// and nothing can follow the loader.
const REQUESTS: [Request; 6] = [
    Request::Draw,
    Request::ClearSaves,
    Request::Save,
    Request::ImportSave,
    Request::RestoreSave,
    Request::Loader,
];

/// The whole console. It is tens of kilobytes, so keep it in a `static` or a `Box`.
///
/// A new console is all zero bytes, so a `static` one takes no flash. A shell with little memory can
/// choose smaller capacities, such as `Console::<2, 4, 512>::with_capacities()`. Any console opens
/// any save.
///
/// | Capacity | Bytes each | With fewer |
/// |---|--:|---|
/// | `HINT_SLOTS`, at least 2 | 3,116 | hints are weaker |
/// | `CHECKPOINTS` | 520 | undo replays more moves |
/// | `COLUMNS`, at least 32 | 8 | the serial port refuses wider grids |
pub struct Console<
    const HINT_SLOTS: usize = 8,
    const CHECKPOINTS: usize = 16,
    const COLUMNS: usize = 1024,
> {
    hardware: Zeroed<Hardware>,
    stack: Stack,
    keypad: Keypad,
    idle: IdleTimer,
    /// Where a drag would come from, and whether that would begin it. A new screen ends a drag.
    drag: Zeroed<(ui::Pixel, bool)>,
    cooldown: InputCooldown,
    started: bool,
    /// Whether the player has closed the progress of the request under way.
    transfer_hidden: bool,
    /// Whether the puzzle of a `load` request has been opened, and the host not yet told.
    is_load_accepted: bool,
    /// For each [`Request`], whether it is waiting.
    requests: [bool; REQUESTS.len()],
    /// The checksum of the save that the shell holds, unless it failed to store the last one.
    stored: Option<u32>,
    /// A store that fails once will fail again, and one notice is enough.
    told_of_failure: bool,
    session: Session,
    intake: Intake<COLUMNS>,
    serial: Serial<COLUMNS>,
    planner: Planner<[Slot; HINT_SLOTS]>,
    checkpoints: [Checkpoint; CHECKPOINTS],
}

impl Console {
    /// A console that waits for [`start`](Self::start).
    pub const fn new() -> Self {
        Self::with_capacities()
    }
}

impl<const HINT_SLOTS: usize, const CHECKPOINTS: usize, const COLUMNS: usize>
    Console<HINT_SLOTS, CHECKPOINTS, COLUMNS>
{
    /// Like [`new`](Console::new), with the capacities in the type.
    pub const fn with_capacities() -> Self {
        const { assert!(HINT_SLOTS >= 2 && COLUMNS >= crate::shark::MAX_SIDE) };
        Self {
            hardware: Zeroed::None,
            stack: Stack::new(),
            keypad: Keypad::new(),
            idle: IdleTimer::new(),
            drag: Zeroed::None,
            cooldown: InputCooldown::OFF,
            started: false,
            transfer_hidden: false,
            is_load_accepted: false,
            requests: [false; REQUESTS.len()],
            stored: None,
            told_of_failure: false,
            session: Session::new(),
            intake: Intake::new(Puzzle::Shark),
            serial: Serial::new(),
            planner: Planner::new([Slot::EMPTY; _]),
            checkpoints: [Checkpoint::EMPTY; _],
        }
    }

    /// Says what display, keys and loader there are, if not the [default](Hardware::DEFAULT) ones.
    /// A shell whose display changes size may call it again at any time.
    pub fn set_hardware(&mut self, hardware: Hardware) {
        self.hardware = Zeroed::Some(hardware);
        self.idle.is_always_on = hardware.is_always_on;
        self.queue_request(Request::Draw);
    }

    /// Switches on, going straight back into the game in `save` if there is one. Call it once.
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
        self.started = true;
        self.session.seed = seed;
        let restored = save.map_or(Ok(()), |save| self.resume_save(save));
        self.stored = Some(save::checksum(&self.session));
        if let Err(error) = restored {
            self.notify(Notice::BadSave(error));
        }
        if let Some(fault) = fault {
            self.notify(Notice::Fault(fault));
        }
        if CLEARING_CHORD.iter().all(|&key| self.keypad.held().contains(key)) {
            self.push(Route::Question(Question::ClearSaves));
        }
        self.queue_request(Request::Draw);
        restored
    }

    /// Goes straight into a game. Playing replaces the game in progress; watching leaves it alone.
    pub fn open(&mut self, game: Game, mode: Mode) {
        self.open_source(Source::Named(game), mode);
    }

    /// Like [`open`](Self::open) with [`Mode::Play`], but asks the player first if that would throw
    /// away moves. If `game` is the one in progress, it is resumed.
    pub fn offer(&mut self, game: Game) {
        self.offer_source(Source::Named(game));
    }

    /// Plays the puzzle in `intake` as [`offer`](Self::offer) would, or watches it.
    ///
    /// # Errors
    ///
    /// If `intake` does not hold a whole puzzle. The console is then unchanged.
    pub fn load<const N: usize>(
        &mut self,
        intake: &Intake<N>,
        mode: Mode,
    ) -> Result<(), IntakeError> {
        self.intake.copy(intake)?;
        self.open_intake(mode);
        Ok(())
    }

    /// Plays `board` as [`offer`](Self::offer) would, or watches it.
    ///
    /// ```
    /// use sharkmino_core::console::{Console, Mode};
    ///
    /// let mut console = Box::new(Console::new());
    /// console.start(1, None, None)?;
    /// console.open_board(&"1 1 / * 2".parse()?, Mode::Play);
    /// assert_eq!(console.status().screen, "shark");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open_board(&mut self, board: &Board, mode: Mode) {
        self.intake.set_board(board);
        self.open_intake(mode);
    }

    /// Plays `grid` as [`offer`](Self::offer) would, or watches it.
    ///
    /// # Errors
    ///
    /// If no piece fits on `grid`. The console is then unchanged.
    pub fn open_grid(&mut self, grid: &Grid, mode: Mode) -> Result<(), GridError> {
        grid.best().ok_or(GridError::NoShapeFits)?;
        self.intake.set_grid(grid);
        self.open_intake(mode);
        Ok(())
    }

    fn open_intake(&mut self, mode: Mode) {
        // A request under way was filling the same intake.
        self.serial.cancel();
        self.poll_serial();
        if mode == Mode::Play && self.intake.large_grid().is_none() {
            self.offer_source(Source::File);
        } else {
            self.open_source(Source::File, Mode::Watch);
        }
    }

    /// Whether the screen takes typed text. A keyboard's letters are then [`Event::Char`], not keys.
    pub fn takes_text(&self) -> bool {
        self.stack.route() == Route::IdEntry
    }

    /// Takes in an event and acts on it at once. Bring the time up to date first.
    pub fn event(&mut self, event: Event) {
        let pixel = |x: u16, y: u16| (x.into(), y.into());
        match event {
            Event::Key { key, down } => {
                let stroke = self.keypad.set_contact(key, down);
                self.on_stroke(key, stroke);
            }
            Event::PointAt { x, y } => self.on_gesture(Gesture::Point(pixel(x, y)), Trigger::Hover),
            Event::ClickAt { x, y } => self.on_gesture(Gesture::Point(pixel(x, y)), Trigger::Click),
            Event::DragTo { x, y } => self.on_drag(pixel(x, y)),
            Event::RightClick => self.on_gesture(Gesture::RightClick, Trigger::Press),
            Event::Wheel { up: true } => self.on_gesture(Gesture::Wheel(Key::Up), Trigger::Press),
            Event::Wheel { up: false } => {
                self.on_gesture(Gesture::Wheel(Key::Down), Trigger::Press)
            }
            Event::Undo => self.on_gesture(Gesture::Undo, Trigger::Press),
            Event::Char(character) => self.on_gesture(Gesture::Char(character), Trigger::Press),
            Event::SaveFailed => {
                self.stored = None;
                if !core::mem::replace(&mut self.told_of_failure, true) {
                    self.notify(Notice::SaveFailed);
                    self.cooldown.start(Trigger::Tick);
                }
            }
            Event::SavesCleared => self.clear(),
            Event::SetAside { just_now } => {
                self.queue_request(Request::Draw);
                if !core::mem::replace(&mut self.session.has_old_save, true) && just_now {
                    self.stack.close(|route| matches!(route, Route::Notice(Notice::Fault(_))));
                    self.notify(Notice::SetAside);
                }
            }
        }
        self.poll_serial();
    }

    /// Lets `count` ticks of [`TICK_MS`] pass. The outcome does not depend on how ticks are batched.
    ///
    /// A busy tick does a fixed amount of work, a few milliseconds' worth on a Cortex-M0+; any
    /// number of idle ones cost next to nothing.
    pub fn tick(&mut self, mut count: u32) {
        while count > 0 {
            let span = self.next_tick().map_or(count, |due| due.min(count));
            self.advance_ticks(span);
            count -= span;
        }
    }

    /// How many ticks may pass before the console next has something to do, unless an event comes
    /// first: 1 while it is busy, and `None` if it can sleep for ever.
    pub fn next_tick(&self) -> Option<u32> {
        if self.stack.top().work(&self.session) != Work::None || self.keypad.is_busy() {
            return Some(1);
        }
        self.idle.next_tick().into_iter().chain(self.serial.next_tick()).min()
    }

    /// How bright the backlight should be, from 0 (off) to 100.
    pub fn backlight(&self) -> u8 {
        self.idle.backlight()
    }

    /// Takes the next thing that the shell should do. Call it until it gives `None`.
    pub fn request(&mut self) -> Option<Request> {
        REQUESTS.into_iter().find(|&request| core::mem::take(&mut self.requests[request as usize]))
    }

    fn queue_request(&mut self, request: Request) {
        self.requests[request as usize] = true;
    }

    /// Draws the whole picture, or as much of it as is on `target`. Each pixel arrives once, through
    /// `fill_contiguous`. A [`Painter`] that is kept is much faster: it draws only what has changed.
    ///
    /// # Errors
    ///
    /// The first that `target` gives.
    pub fn draw<D: DrawTarget<Color = Rgb565>>(&self, target: &mut D) -> Result<(), D::Error> {
        let mut target = target.clipped(&target.bounding_box());
        Painter::new().paint(self, &mut [0; 1280], &mut target)
    }

    /// A summary of what is on the screen. Over a game or a watch, menus report its figures.
    pub fn status(&self) -> Status {
        let view = self.view();
        let shown = self.stack.iter().find_map(|screen| screen.game_status(&view));
        let game = shown.or_else(|| self.session.status(Mode::Play));
        let level = game.and_then(|game| game.origin.level());
        Status {
            screen: self.stack.top().name(),
            score: game.map_or(0, |game| game.score),
            moves: game.map_or(0, |game| game.moves),
            over: game.is_some_and(|game| game.over),
            stars: level.map(|level| self.session.progress.levels.get(level).stars()),
            target: level.map(Level::target),
            game: game.and_then(|game| game.origin.id()),
            selected: self.stack.top().selected_label(&view),
        }
    }
}

impl<const H: usize, const U: usize, const C: usize> fmt::Debug for Console<H, U, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("status", &self.status()).finish_non_exhaustive()
    }
}

impl Default for Console {
    fn default() -> Self {
        Self::new()
    }
}
