//! The fast path through the plain cells that make up nearly all of any input.
//!
//! It makes no decisions. It takes cells only while each is at most four digits with an optional sign,
//! in range, and separated from the last in the line's own way. Everything else, and so every error,
//! is left where it is for the lexer.

mod bare;
mod block;
mod run;
mod scanner;
mod tail;
#[cfg(test)]
mod tests;

use core::ops::RangeInclusive;

use self::block::{Bare, Signed};
pub(super) use self::run::BlockScratch;
use self::scanner::CellScanner;
use super::separator::Separator;
use crate::processor::HAS_VECTORS;

const MOST_DIGITS: usize = 4;

/// Cells taken a byte at a time before blocks are tried. They show that the row is plain, and they
/// are the bytes that the first block looks back on.
const FIRST_CELLS: usize = block::HISTORY.div_ceil(2);

/// A block costs as much as about this many single cells.
const FEWEST_FOR_BLOCKS: usize = 16;

/// How much the fast path took. It always stops just after a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Taken {
    pub bytes: usize,
    pub cells: usize,
}

impl Taken {
    pub const NONE: Self = Self { bytes: 0, cells: 0 };
}

/// The cells that a row still lacks.
pub(super) struct Wanted<'a> {
    /// Where they go. Whatever lies beyond the first `cells` is scratch space.
    pub room: &'a mut [i16],
    pub cells: usize,
    pub values: RangeInclusive<i16>,
    /// Not in a row of two, where the spelling of the second cell matters: `1,000`.
    pub takes_commas: bool,
}

/// Takes the first cell of a line from `text`.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn take_first(text: &[u8], wanted: &mut Wanted<'_>) -> Taken {
    let bare = if HAS_VECTORS { bare::take_one(text, 0, wanted, Taken::NONE) } else { None };
    bare.unwrap_or_else(|| take_singly(text, None, wanted, Taken::NONE, 1))
}

/// Goes on from `taken`, which ends just after a number.
#[inline(always)]
pub(super) fn take(
    text: &[u8],
    separator: Separator,
    wanted: &mut Wanted<'_>,
    mut taken: Taken,
    blocks: &mut BlockScratch,
) -> Taken {
    if taken.cells == wanted.cells || (separator == Separator::Comma && !wanted.takes_commas) {
        return taken;
    }
    let delimiter = separator.delimiter();
    if HAS_VECTORS && wanted.cells >= FEWEST_FOR_BLOCKS {
        taken = take_singly(text, delimiter, wanted, taken, FIRST_CELLS);
        if taken.cells < FIRST_CELLS {
            return taken;
        }
        let blank = if text.get(taken.bytes) == Some(&b'\t') { b'\t' } else { b' ' };
        // A short row is probably Shark's, which has minus signs.
        if delimiter.is_none() && wanted.cells > block::MOST_CELLS {
            taken = blocks.take(text, Bare(blank), wanted, taken);
        }
        if wanted.cells - taken.cells >= FEWEST_FOR_BLOCKS - FIRST_CELLS {
            taken = blocks.take(text, Signed(delimiter.unwrap_or(blank)), wanted, taken);
        }
    }
    let separator = delimiter.unwrap_or(b' ');
    taken = bare::take(text, separator, wanted, taken);
    let is_at_last = taken.cells + 1 == wanted.cells && text.get(taken.bytes) == Some(&separator);
    if HAS_VECTORS
        && is_at_last
        && let Some(all) = bare::take_one(text, 1, wanted, taken)
    {
        return all;
    }
    take_singly(text, delimiter, wanted, taken, wanted.cells)
}

/// Goes on from `taken` until it has `cells` in all.
#[inline(never)]
fn take_singly(
    text: &[u8],
    delimiter: Option<u8>,
    wanted: &mut Wanted<'_>,
    taken: Taken,
    cells: usize,
) -> Taken {
    let (Some([byte, rest @ ..]), Some(room)) =
        (text.get(taken.bytes..), wanted.room.get_mut(taken.cells..cells))
    else {
        return taken;
    };
    let values = i32::from(*wanted.values.start())..i32::from(*wanted.values.end()) + 1;
    let mut scanner = CellScanner { byte: *byte, rest: rest.iter() };
    let mut room = room.iter_mut();
    let (mut unfilled, mut unread) = (room.len(), rest.len());
    while let Some(cell) = room.next()
        && let Some(value) = scanner.cell(delimiter)
        && values.contains(&value)
    {
        *cell = value as i16;
        (unfilled, unread) = (room.len(), scanner.rest.len());
    }
    Taken { bytes: text.len() - unread - 1, cells: cells - unfilled }
}
