//! The three ways to separate cells.

/// What stands between two numbers. When a line mixes two, the later variant is the stray one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Separator {
    Space,
    Semicolon,
    Comma,
}

impl Separator {
    /// The byte that it needs, if blanks are not enough.
    pub const fn delimiter(self) -> Option<u8> {
        match self {
            Self::Space => None,
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Space => "space",
            Self::Semicolon => "semicolon",
            Self::Comma => "comma",
        }
    }
}
