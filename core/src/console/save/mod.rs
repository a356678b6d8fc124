//! Saves, in the format of `docs/save-format.md`.

mod decode;
mod encode;
mod resume;

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::console::game::{GameName, LevelRecords, Marks};
use crate::deals::Preset;
use crate::shark::{MAX_MOVES, MAX_SIDE};
use crate::tetromino::Shape;
use crate::{Position, Puzzle};
pub(crate) use decode::Save;
pub(crate) use encode::{checksum, write};

/// No save is longer than this many bytes, so one fits a 4 KiB flash sector with room to spare.
pub const SAVE_CAPACITY: usize = 2944;

// The longest has every record and a loaded 32x32 Shark board, with a whole game undone and a hinted
// line as long again. The other fields come to less than 32 bytes.
const _: () = {
    let records = 9 * Preset::COUNT + 2 + LevelRecords::COUNT;
    let marks = 8 * Marks::CAPACITY;
    assert!(32 + records + marks + MAX_SIDE * MAX_SIDE / 2 + 2 * 2 * MAX_MOVES <= SAVE_CAPACITY);
};

const MAGIC: [u8; 4] = *b"SMNO";
/// The version that is written. Every earlier one is read too.
const VERSION: u8 = 3;
static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The byte that says which game follows.
const NO_GAME: u8 = 0;
const SHARK_GAME: u8 = 1;
const TETROMINO_GAME: u8 = 2;
/// In place of a preset's code: the puzzle itself follows.
const LOADED: u8 = 0;
/// In place of a preset's code: a level's number follows.
const LEVEL: u8 = 0x80;

/// In a loaded board, in place of a cell's number plus one.
const EMPTY_CELL: u8 = 0xF;

/// Why a save was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SaveError {
    /// It is not a save, or not the bytes that were stored.
    Damaged,
    /// A later release wrote it.
    #[non_exhaustive]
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

/// Checks, without a console, that [`Console::start`](crate::console::Console::start) would accept `save`.
///
/// ```
/// use sharkmino_core::console::{SaveError, check_save};
///
/// assert_eq!(check_save(b"SMNO\x01 and then rubbish"), Err(SaveError::Damaged));
/// assert!(matches!(check_save(b"SMNO\x09"), Err(SaveError::Newer { version: 9, .. })));
/// ```
///
/// # Errors
///
/// If the save is not whole, describes an impossible game, or comes from a later release.
pub fn check_save(save: &[u8]) -> Result<(), SaveError> {
    Save::decode(save).map(drop)
}

/// What a save holds, in words for a player who must choose between saves, such as
/// `12 stars; S3-04217 (6 moves) is unfinished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    stars: u16,
    unfinished: Option<GameName>,
    game_fingerprint: u32,
}

impl SaveSummary {
    /// # Errors
    ///
    /// As for [`check_save`].
    pub fn of(save: &[u8]) -> Result<Self, SaveError> {
        let save = Save::decode(save)?;
        let stars = |puzzle| u16::from(save.progress.levels.total(puzzle));
        Ok(Self {
            stars: stars(Puzzle::Shark) + stars(Puzzle::Tetromino),
            unfinished: save.unfinished_game(),
            game_fingerprint: save.game_fingerprint(),
        })
    }

    /// A hash of the game's puzzle and moves, or 0 if there is no game. The cursor and hints do not
    /// count, so a shell can tell a move from other changes. It may differ in another build.
    pub const fn game_fingerprint(self) -> u32 {
        self.game_fingerprint
    }
}

impl fmt::Display for SaveSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.stars, if self.stars == 1 { "star" } else { "stars" })?;
        self.unfinished.map_or(Ok(()), |game| write!(f, "; {game} is unfinished"))
    }
}

/// A shape's cells in a box of four by four, in reading order from the lowest bit.
fn shape_mask(shape: Shape) -> u16 {
    let bit = |cell: &Position| 1_u16.wrapping_shl((cell.row << 2 | cell.column) as u32);
    shape.cells().iter().fold(0, |mask, cell| mask | bit(cell))
}
