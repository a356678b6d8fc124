//! What each character that is not part of a number means.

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Blank,
    LineBreak,
    Delimiter(Separator),
    Bracket,
    Comment,
    ByteOrderMark,
    /// A character that no text file holds, so the input is probably not one.
    Control,
    Other,
}

impl Class {
    #[inline]
    pub fn of(character: char) -> Self {
        match character {
            ' ' | '\t' | '\u{b}' | '\u{c}' => Self::Blank,
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
                Self::Blank
            }
            '\n' | '\r' => Self::LineBreak,
            ',' => Self::Delimiter(Separator::Comma),
            ';' => Self::Delimiter(Separator::Semicolon),
            '[' | ']' | '{' | '}' => Self::Bracket,
            '#' => Self::Comment,
            '\u{feff}' => Self::ByteOrderMark,
            _ if character.is_ascii_control() => Self::Control,
            _ => Self::Other,
        }
    }
}
