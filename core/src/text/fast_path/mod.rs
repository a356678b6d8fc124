//! The fast path through the plain cells that make up nearly all of any input.
//!
//! A plain cell is in range, has at most four digits and an optional sign, and follows the line's
//! own separator. Anything else, and so every error, is left for the lexer.

mod block;
mod run;
mod scanner;
mod tail;
#[cfg(test)]
mod tests;

use core::ops::RangeInclusive;

use self::block::{Signed, Unsigned};
pub(super) use self::run::BlockScratch;
use self::scanner::CellScanner;
use super::separator::Separator;
use crate::processor::{Scalar, Vector};

const MAX_DIGITS: usize = 4;

/// Cells taken a byte at a time before blocks are tried. They show that the row is plain, and they
/// are the bytes that the first block looks back on.
const FIRST_CELLS: usize = block::HISTORY.div_ceil(2);

/// A block costs as much as about this many single cells.
const MIN_CELLS_FOR_BLOCKS: usize = 16;

#[allow(dead_code)]
impl Vector {
    pub(super) const SCRATCH_COUNT: usize = 1;
}

#[allow(dead_code)]
impl Scalar {
    /// Without vectors blocks are slower than single cells, so no [`BlockScratch`] is kept.
    pub(super) const SCRATCH_COUNT: usize = 0;
}

/// How much the fast path took. It always stops just after a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Taken {
    pub bytes: usize,
    pub cells: usize,
}

impl Taken {
    pub const NONE: Self = Self { bytes: 0, cells: 0 };
}

/// The unfilled part of a row.
pub(super) struct RowSpace<'a> {
    /// Whatever lies beyond the first `cells` is scratch space.
    pub buffer: &'a mut [i16],
    pub cells: usize,
    pub values: RangeInclusive<i16>,
    /// Not in a row of two, where the spelling of the second cell matters: `1,000`.
    pub allows_commas: bool,
}

/// Takes the first cell of a line from `text`.
#[inline]
pub(super) fn take_first(text: &[u8], space: &mut RowSpace<'_>) -> Taken {
    take_singly(text, None, space, Taken::NONE, 1)
}

/// Continues from `taken`, which ends just after a number.
#[inline(always)]
pub(super) fn take(
    text: &[u8],
    separator: Separator,
    space: &mut RowSpace<'_>,
    mut taken: Taken,
    blocks: Option<&mut BlockScratch>,
) -> Taken {
    if taken.cells == space.cells || (separator == Separator::Comma && !space.allows_commas) {
        return taken;
    }
    let delimiter = separator.delimiter();
    if blocks.is_none()
        && delimiter.is_none()
        && let Some([b' ', rest @ ..]) = text.get(taken.bytes..)
        && let Some(buffer) = space.buffer.get_mut(taken.cells..space.cells)
    {
        let (unread, unfilled) = scanner::fill_bare(rest, buffer, *space.values.end() as u32);
        taken = Taken { bytes: text.len() - unread - 1, cells: space.cells - unfilled };
    }
    if let Some(blocks) = blocks.filter(|_| space.cells >= MIN_CELLS_FOR_BLOCKS) {
        taken = take_singly(text, delimiter, space, taken, FIRST_CELLS);
        if taken.cells < FIRST_CELLS {
            return taken;
        }
        let blank = if text.get(taken.bytes) == Some(&b'\t') { b'\t' } else { b' ' };
        // A short row is probably Shark's, which has minus signs.
        if delimiter.is_none() && space.cells > block::MAX_CELLS {
            taken = blocks.take(text, Unsigned(blank), space, taken);
        }
        if space.cells - taken.cells >= MIN_CELLS_FOR_BLOCKS - FIRST_CELLS {
            taken = blocks.take(text, Signed(delimiter.unwrap_or(blank)), space, taken);
        }
    }
    take_singly(text, delimiter, space, taken, space.cells)
}

/// Continues from `taken` until it has `cells` in all.
fn take_singly(
    text: &[u8],
    delimiter: Option<u8>,
    space: &mut RowSpace<'_>,
    taken: Taken,
    cells: usize,
) -> Taken {
    let Some([byte, rest @ ..]) = text.get(taken.bytes..) else { return taken };
    let Some(buffer) = space.buffer.get_mut(taken.cells..cells) else { return taken };
    let values = i32::from(*space.values.start())..i32::from(*space.values.end()) + 1;
    let mut scanner = CellScanner { byte: *byte, rest: rest.iter() };
    let mut buffer = buffer.iter_mut();
    let mut unfilled = buffer.len();
    let mut unread = rest.len();
    while let Some(cell) = buffer.next()
        && let Some(value) = scanner.cell(delimiter)
        && values.contains(&value)
    {
        *cell = value as i16;
        unfilled = buffer.len();
        unread = scanner.rest.len();
    }
    Taken { bytes: text.len() - unread - 1, cells: cells - unfilled }
}
