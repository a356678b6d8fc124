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

mod fingerprint;
mod game;
mod input;
#[cfg(test)]
mod layout_tests;
mod painter;
mod router;
mod save;
mod screens;
mod serial;
mod shell;
mod stack;
mod ui;
mod zeroed;

use core::fmt;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

pub use self::input::script::{Script, ScriptError, Step};
pub use self::painter::{Band, Painter};

use self::fingerprint::Fingerprint;
use self::game::{Checkpoint, GameStatus, Origin, Session};
pub use self::game::{Game, Mode};
use self::input::{idle::IdleTimer, keypad::Keypad};
use self::save::Save;
pub use self::save::{SAVE_CAPACITY, SaveError, SaveSummary, check_save};
use self::screens::{InputCooldown, Notice, Question, Route, Screen, Shortcut, Source, Work};
use self::serial::Serial;
pub use self::serial::{Intake, IntakeError, USB_ID, USB_MANUFACTURER, USB_PRODUCT};
pub use self::shell::{Event, Fault, Hardware, Key, Request, Status, TICK_MS};
use self::stack::Stack;
use self::zeroed::Zeroed;
pub use crate::deals::{GameId, GameIdError, Level};
use crate::shark::{Planner, Slot};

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
    guard: InputCooldown,
    started: bool,
    /// Whether the player has closed the progress of the request under way.
    transfer_hidden: bool,
    /// Which of [`REQUESTS`] are waiting.
    requests: [bool; REQUESTS.len()],
    /// The picture's fingerprint, if that is known from the last input.
    picture: Option<Fingerprint>,
    /// The checksum of the save that the shell holds, unless it failed to store the last one.
    stored: Option<u32>,
    /// A store that fails once will fail again, and one notice is enough.
    told_of_failure: bool,
    session: Session,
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
            guard: InputCooldown::OFF,
            started: false,
            transfer_hidden: false,
            requests: [false; REQUESTS.len()],
            picture: None,
            stored: None,
            told_of_failure: false,
            session: Session::new(),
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
        self.idle.wake();
        self.stack.go_home();
        self.begin(Source::Named(game), mode);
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
        self.serial.take_puzzle(intake)?;
        self.poll_serial();
        if mode == Mode::Play && intake.is_playable() {
            self.offer_source(Source::File);
        } else {
            self.idle.wake();
            self.stack.go_home();
            self.begin(Source::File, Mode::Watch);
        }
        Ok(())
    }

    /// Whether the screen takes typed text. A keyboard's letters are then [`Event::Char`], not keys.
    pub fn takes_text(&self) -> bool {
        self.stack.route() == Route::IdEntry
    }

    /// Takes in an event and acts on it at once. Bring the time up to date first.
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Key { key, down } => {
                let stroke = self.keypad.set_contact(key, down);
                self.on_stroke(key, stroke);
            }
            Event::PointAt { x, y } | Event::DragTo { x, y } => {
                self.on_pointer((x.into(), y.into()), false)
            }
            Event::ClickAt { x, y } => self.on_pointer((x.into(), y.into()), true),
            Event::RightClick => self.on_shortcut(Shortcut::RightClick),
            Event::Wheel { up } => self.on_shortcut(Shortcut::Wheel { up }),
            Event::Undo => self.on_shortcut(Shortcut::Undo),
            Event::Char(character) => self.on_shortcut(Shortcut::Char(character)),
            Event::SaveFailed => {
                self.stored = None;
                if !core::mem::replace(&mut self.told_of_failure, true) {
                    self.notify(Notice::SaveFailed);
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
        let mut requests = REQUESTS.into_iter().zip(&mut self.requests);
        requests.find_map(|(request, waiting)| core::mem::take(waiting).then_some(request))
    }

    fn queue_request(&mut self, request: Request) {
        self.picture = None;
        for (other, waiting) in REQUESTS.into_iter().zip(&mut self.requests) {
            *waiting |= other == request;
        }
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
        let shown = self.stack.iter().find_map(|screen| screen.standing(&view));
        let GameStatus { score, moves, over, origin } =
            shown.or_else(|| self.session.standing(Mode::Play)).unwrap_or_default();
        let level = origin.and_then(Origin::level);
        Status {
            screen: self.stack.top().name(),
            score,
            moves,
            over,
            stars: level.map(|level| self.session.progress.levels.get(level).stars()),
            target: level.map(Level::target),
            game: origin.and_then(Origin::id),
            selected: self.stack.top().selected_label(&view),
        }
    }

    /// The bytes to store, or `None` if nothing has changed since the last call.
    ///
    /// Call it on [`Request::Save`], and once more before exiting.
    pub fn save<'a>(&mut self, buffer: &'a mut [u8; SAVE_CAPACITY]) -> Option<&'a [u8]> {
        let checksum = Some(save::checksum(&self.session));
        (core::mem::replace(&mut self.stored, checksum) != checksum)
            .then(|| save::write(&self.session, buffer))
    }

    /// Merges the progress in `save` into this console's: the stars, the best scores and what has
    /// been hinted. Nothing is lowered, and the game in progress and the settings stay.
    ///
    /// # Errors
    ///
    /// If `save` cannot be used. The console is then unchanged.
    pub fn merge(&mut self, save: &[u8]) -> Result<(), SaveError> {
        self.merge_progress(&Save::decode(save)?);
        Ok(())
    }

    /// Like [`merge`](Self::merge), and also offers the player any other unfinished game in `save`.
    /// Returns whether it did: then keep `save`, since a yes comes as [`Request::RestoreSave`].
    ///
    /// # Errors
    ///
    /// If `save` cannot be used. The console is then unchanged.
    pub fn import(&mut self, save: &[u8]) -> Result<bool, SaveError> {
        let save = &Save::decode(save)?;
        self.merge_progress(save);
        self.idle.wake();
        self.stack.close(|route| matches!(route, Route::Question(Question::Import(_))));
        let other = save.unfinished_game().filter(|_| !save.has_same_game(&self.session.playing));
        match other {
            Some(game) => self.push(Route::Question(Question::Import(game))),
            None => self.session.has_old_save = false,
        }
        Ok(other.is_some())
    }

    /// Like [`merge`](Self::merge), and also replaces the game and the settings, without asking.
    ///
    /// # Errors
    ///
    /// If `save` cannot be used. The console is then unchanged.
    pub fn restore(&mut self, save: &[u8]) -> Result<(), SaveError> {
        self.resume_save(save)?;
        self.session.has_old_save = false;
        self.stored = None;
        self.queue_request(Request::Save);
        Ok(())
    }

    fn merge_progress(&mut self, save: &Save<'_>) {
        if self.session.merge(&save.progress) {
            self.queue_request(Request::Draw);
            self.queue_request(Request::Save);
        }
    }

    fn resume_save(&mut self, save: &[u8]) -> Result<(), SaveError> {
        Save::decode(save)?.resume(&mut self.session, &mut self.checkpoints)?;
        self.resume();
        Ok(())
    }

    /// Takes bytes from the serial port, and says how many it took.
    ///
    /// The work of a call is bounded, so that may be fewer than all, or none. Keep the rest, and
    /// offer it again after [`transmit`](Self::transmit) and [`tick`](Self::tick).
    ///
    /// ```
    /// use sharkmino_core::console::Console;
    ///
    /// let mut console = Box::new(Console::new());
    /// console.start(1, None, None)?;
    /// let request = b"solve tetromino\n2 3\n1 2 3\n4 5 6\nend\n";
    /// assert_eq!(console.receive(request), request.len());
    ///
    /// let mut reply = [0; 64];
    /// let length = console.transmit(&mut reply);
    /// assert_eq!(&reply[..length], b"answer 18 piece=L cells=1,3;2,1;2,2;2,3\r\nok\r\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn receive(&mut self, bytes: &[u8]) -> usize {
        // The screens hear of it on the next tick, so that this call can be proved not to panic.
        self.serial.receive(bytes)
    }

    /// Fills the start of `buffer` with bytes for the serial port, and says how many there are.
    ///
    /// Call it after every other call until it gives 0, for as long as the host keeps reading. A
    /// host that does not read loses replies, and holds up nothing but its own input.
    pub fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        self.serial.transmit(buffer)
    }

    /// Says that the host has closed the serial port, or that the cable is out.
    ///
    /// Waiting replies are dropped, and so is a request whose input had not ended.
    pub fn hang_up(&mut self) {
        self.serial.hang_up();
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
