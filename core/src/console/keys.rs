//! The nine keys, and how their raw levels become presses.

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

/// How long a key ignores its contacts after they change: longer than any switch bounces.
const DEBOUNCE_TICKS: u8 = 2;
/// How long a direction is held before it repeats.
const REPEAT_DELAY_TICKS: u8 = 30;
/// The time between repeats.
const REPEAT_TICKS: u8 = 7;

/// What a key did, once its bounces are filtered out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Pressed,
    Repeated,
    Released,
}

/// Debounce and repeat for one key. The first edge counts, so debouncing adds no delay.
#[derive(Clone, Copy)]
pub(crate) struct Switch {
    contact: bool,
    down: bool,
    deaf_for: u8,
    /// Ticks to the next repeat; 0 if none is coming.
    repeat_in: u8,
}

impl Switch {
    pub const OPEN: Self = Self { contact: false, down: false, deaf_for: 0, repeat_in: 0 };

    pub fn is_down(&self) -> bool {
        self.down
    }

    /// Whether the next tick could change anything.
    pub fn is_busy(&self) -> bool {
        self.deaf_for > 0 || self.repeat_in > 0
    }

    pub fn set_contact(&mut self, closed: bool) -> Option<Stroke> {
        self.contact = closed;
        self.follow_contact()
    }

    /// Makes the current press repeat for as long as it lasts.
    pub fn start_repeating(&mut self) {
        self.repeat_in = REPEAT_DELAY_TICKS;
    }

    pub fn tick(&mut self) -> Option<Stroke> {
        self.deaf_for = self.deaf_for.saturating_sub(1);
        self.follow_contact().or_else(|| self.repeat())
    }

    fn follow_contact(&mut self) -> Option<Stroke> {
        if self.deaf_for > 0 || self.contact == self.down {
            return None;
        }
        self.down = self.contact;
        self.deaf_for = DEBOUNCE_TICKS;
        self.repeat_in = 0;
        Some(if self.down { Stroke::Pressed } else { Stroke::Released })
    }

    fn repeat(&mut self) -> Option<Stroke> {
        self.repeat_in = self.repeat_in.checked_sub(1)?;
        (self.repeat_in == 0).then(|| {
            self.repeat_in = REPEAT_TICKS;
            Stroke::Repeated
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bouncing_contact_is_one_press() {
        let mut switch = Switch::OPEN;
        assert_eq!(switch.set_contact(true), Some(Stroke::Pressed));
        for closed in [false, true, false, true] {
            assert_eq!(switch.set_contact(closed), None);
        }
        assert!((0..100).all(|_| switch.tick().is_none()));
        assert!(switch.is_down() && !switch.is_busy());
    }

    #[test]
    fn a_tap_shorter_than_a_tick_is_pressed_and_released() {
        let mut switch = Switch::OPEN;
        assert_eq!(switch.set_contact(true), Some(Stroke::Pressed));
        assert_eq!(switch.set_contact(false), None);
        assert_eq!([switch.tick(), switch.tick()], [None, Some(Stroke::Released)]);
    }

    #[test]
    fn a_held_key_repeats_after_a_delay_until_released() {
        let mut switch = Switch::OPEN;
        switch.set_contact(true);
        switch.start_repeating();
        let repeats: Vec<_> = (1..=50).filter(|_| switch.tick().is_some()).collect();
        assert_eq!(repeats, [30, 37, 44]);
        switch.set_contact(false);
        assert!((0..100).all(|_| switch.tick().is_none()));
    }
}
