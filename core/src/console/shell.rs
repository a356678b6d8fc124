//! What a console and the shell around it say to each other.

use crate::deals::GameId;

/// The length of a tick in milliseconds.
pub const TICK_MS: u32 = 10;

pub(crate) const TICKS_A_SECOND: u32 = 1000 / TICK_MS;

/// One of the console's keys: a five-way joystick and four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Key {
    /// Joystick up.
    Up,
    /// Joystick down.
    Down,
    /// Joystick left.
    Left,
    /// Joystick right.
    Right,
    /// Joystick pushed in.
    Press,
    /// The top button.
    A,
    /// The second button.
    B,
    /// The third button.
    X,
    /// The bottom button.
    Y,
}

impl Key {
    /// Every key.
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Press,
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
    ];

    /// The key's lower-case name, as a script spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Press => "press",
            Self::A => "a",
            Self::B => "b",
            Self::X => "x",
            Self::Y => "y",
        }
    }

    /// The rows and columns that a direction moves by.
    pub(crate) const fn direction(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct KeySet(u16);

impl KeySet {
    pub const NONE: Self = Self(0);

    pub const fn of(mut keys: &[Key]) -> Self {
        let mut set = Self::NONE;
        while let [key, rest @ ..] = keys {
            set = set.with(*key);
            keys = rest;
        }
        set
    }

    pub const fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key as u16)
    }

    pub const fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key as u16))
    }

    pub const fn contains(self, key: Key) -> bool {
        self.0 & 1 << key as u16 != 0
    }
}

/// What a shell has: its display, its keys and its firmware loader.
///
/// ```
/// use sharkmino_core::console::{Console, Hardware, Key};
///
/// const OLED: Hardware = Hardware::new(128, 64).unwrap().monochrome().with_buttons(&[Key::A]);
/// Box::new(Console::new()).set_hardware(OLED);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Hardware {
    width: u16,
    height: u16,
    is_monochrome: bool,
    keys: KeySet,
    pub(crate) is_always_on: bool,
    pub(crate) has_keyboard: bool,
    pub(crate) hint_slots: u8,
    pub(crate) loader: Option<&'static str>,
}

impl Hardware {
    /// What a console has until it is told otherwise: 240x240 in colour, all nine keys, and the
    /// loader `RPI-RP2`.
    pub const DEFAULT: Self = Self::new(240, 240).unwrap().with_loader("RPI-RP2");

    /// A colour display of 128x64 to 320x240 pixels, all nine keys and no loader.
    pub const fn new(width: u16, height: u16) -> Option<Self> {
        let (128..=320, 64..=240) = (width, height) else { return None };
        Some(Self {
            width,
            height,
            is_monochrome: false,
            keys: KeySet::of(&Key::ALL),
            is_always_on: false,
            has_keyboard: false,
            hint_slots: u8::MAX,
            loader: None,
        })
    }

    /// The same with one bit a pixel. The picture is then black and white.
    pub const fn monochrome(self) -> Self {
        Self { is_monochrome: true, ..self }
    }

    /// The same with only the four directions, A and these `buttons`. Long presses stand in for the
    /// missing keys, and the legend shows which.
    pub const fn with_buttons(self, buttons: &[Key]) -> Self {
        let always = KeySet::of(&[Key::Up, Key::Down, Key::Left, Key::Right, Key::A]);
        Self { keys: KeySet(always.0 | KeySet::of(buttons).0), ..self }
    }

    /// The same with a display that is never dimmed, such as a window. No key is needed to wake it.
    pub const fn always_on(self) -> Self {
        Self { is_always_on: true, ..self }
    }

    /// The same with a keyboard that sends [`Event::Char`]. The console then says where to type.
    pub const fn with_keyboard(self) -> Self {
        Self { has_keyboard: true, ..self }
    }

    /// The same with a [loader](Request::Loader), which shows as a USB drive of this name.
    pub const fn with_loader(self, drive: &'static str) -> Self {
        Self { loader: Some(drive), ..self }
    }

    /// The same with the hints of a console that has only so many `HINT_SLOTS`, for simulating one.
    pub const fn with_hint_slots(self, hint_slots: u8) -> Self {
        Self { hint_slots, ..self }
    }

    /// The display's width in pixels.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The display's height in pixels.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// Whether the display has one bit a pixel.
    pub const fn is_monochrome(self) -> bool {
        self.is_monochrome
    }

    /// Whether there is such a key.
    pub const fn has(self, key: Key) -> bool {
        self.keys.contains(key)
    }
}

/// Something that happened outside the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A key's raw level changed. Bounces and repeated reports of one level are harmless.
    Key {
        /// Which key.
        key: Key,
        /// Whether it is now held down.
        down: bool,
    },
    /// A pointer moved to this pixel of the display, or a finger came down on it.
    PointAt {
        /// Pixels from the left edge.
        x: u16,
        /// Pixels from the top edge.
        y: u16,
    },
    /// A pointer's main button was pressed on this pixel, or a finger tapped it.
    ClickAt {
        /// Pixels from the left edge.
        x: u16,
        /// Pixels from the top edge.
        y: u16,
    },
    /// A pointer moved to this pixel with its main button down, or a finger slid to it.
    DragTo {
        /// Pixels from the left edge.
        x: u16,
        /// Pixels from the top edge.
        y: u16,
    },
    /// A pointer's other button was pressed. It changes a Tetromino piece.
    RightClick,
    /// A pointer's wheel moved one step. It turns a Tetromino piece, and moves through a list.
    Wheel {
        /// Whether it moved away from the player.
        up: bool,
    },
    /// The keyboard's shortcut for undo was pressed.
    Undo,
    /// A character was typed while [`takes_text`](crate::console::Console::takes_text) is true.
    /// Backspace is `'\u{8}'`.
    Char(char),
    /// The last save could not be stored. The console says so, and offers it again later.
    SaveFailed,
    /// The player has cleared the saves in another window or tab, so this console forgets its own.
    SavesCleared,
    /// The shell holds a save that was set aside and that [`check_save`](crate::console::check_save)
    /// accepts. The Device menu then offers to restore it. Send this after `start`.
    SetAside {
        /// Whether it was set aside at this start, because starting with it failed twice.
        just_now: bool,
    },
}

/// Something that the console wants its shell to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Request {
    /// The picture may have changed: use a [`Painter`](crate::console::Painter), or call
    /// [`draw`](crate::console::Console::draw) and show the result.
    Draw,
    /// The player has paused, or has played for half a minute: store [`save`](crate::console::Console::save).
    Save,
    /// The player has confirmed that everything stored is to be erased.
    ClearSaves,
    /// Restart into the firmware loader. A shell that has none ignores this.
    Loader,
    /// The player has chosen the game in the save that was last imported: pass that save to
    /// [`restore`](crate::console::Console::restore).
    RestoreSave,
    /// Pass the save that was [set aside](Event::SetAside) to
    /// [`import`](crate::console::Console::import).
    ImportSave,
}

/// Why the previous run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fault {
    /// The program panicked.
    Panic,
    /// The program hung until the watchdog reset it.
    Watchdog,
    /// The stack overflowed.
    StackOverflow,
    /// A [`Panic`](Self::Panic) whose place is known, which the display then gives.
    PanicAt {
        /// The source file. Some 40 characters fit the smallest display.
        file: &'static str,
        /// The line in it.
        line: u32,
    },
    /// The processor faulted for another reason, at the instruction with this address.
    ProcessorAt(u32),
}

/// A summary of what is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Status {
    /// The screen's name, such as `menu` or `shark`: lower-case letters and hyphens.
    pub screen: &'static str,
    /// The score so far; in a Tetromino watch, the best sum so far.
    pub score: i32,
    /// Groups removed, pieces submitted or placements tried.
    pub moves: u32,
    /// Whether the game or the watch has finished.
    pub over: bool,
    /// In a level: the most stars that any try has earned on it, with hints or without.
    pub stars: Option<u8>,
    /// In a level: the score for three stars.
    pub target: Option<i32>,
    /// The id of the game or the watch, if it has one.
    pub game: Option<GameId>,
    /// In a menu: the label of the selected row.
    pub selected: Option<&'static str>,
}
