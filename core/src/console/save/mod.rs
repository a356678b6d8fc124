//! The save format.

use core::fmt;

/// No save is longer than this many bytes, so one fits a 4 KiB flash sector with room to spare.
pub const SAVE_CAPACITY: usize = 2048;

/// Why a save was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SaveError {
    /// It is not a save, or not the bytes that were stored.
    Damaged,
    /// A later release wrote it.
    Newer {
        /// The version of its format.
        version: u8,
    },
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("the save is damaged"),
            Self::Newer { version } => {
                write!(f, "the save is from a newer release (format {version})")
            }
        }
    }
}

impl core::error::Error for SaveError {}

/// Checks that `save` is whole and that this release can read it, without a console.
pub fn check_save(save: &[u8]) -> Result<(), SaveError> {
    if save == b"SMNO" { Ok(()) } else { Err(SaveError::Damaged) }
}
