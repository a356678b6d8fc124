//! The nine keys.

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
}
