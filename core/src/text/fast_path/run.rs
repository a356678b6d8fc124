//! The fast path, many cells at a time.
//!
//! A bit mask marks the bytes at which cells end, the word before each mark is copied out, and one
//! vectorised loop then turns all those words into values.

use super::block::{BYTES, Block, ByteMask, HISTORY, MAX_CELLS, Style};
use super::tail::Tail;
use super::{RowSpace, Taken};

/// Cells are converted in multiples of this, so that the vector loop leaves no remainder.
const LANES: usize = 32;

/// Blocks in one run: enough for a row of 500 cells.
const BLOCKS: usize = 32;

/// Room for the cells of a run, and for padding after them.
const TAILS: usize = BLOCKS * MAX_CELLS;

/// Working space for a run of blocks. It is kept between rows only to save clearing it.
pub struct BlockScratch {
    /// For each block, the bytes that come just after a cell.
    marks: [ByteMask; BLOCKS],
    /// The same, in order.
    ends: [u64; BLOCKS],
    tails: [Tail; TAILS],
    /// The same, one byte earlier, to show a minus before four digits.
    earlier: [Tail; TAILS],
}

impl BlockScratch {
    pub const fn new() -> Self {
        Self {
            marks: [ByteMask::NONE; BLOCKS],
            ends: [0; BLOCKS],
            tails: [Tail::BLANK; TAILS],
            earlier: [Tail::BLANK; TAILS],
        }
    }

    /// Continues from `taken` for as long as whole blocks can. It may leave the last few cells.
    #[inline(always)]
    pub(super) fn take<S: Style>(
        &mut self,
        text: &[u8],
        style: S,
        space: &mut RowSpace<'_>,
        mut taken: Taken,
    ) -> Taken {
        while let Some(run) = text.get(taken.bytes.wrapping_sub(HISTORY)..)
            && let Some(buffer) = space.buffer.get_mut(taken.cells..)
        {
            let blocks = self.mark(run, style, space.cells - taken.cells);
            let more = self.copy::<S>(run, blocks);
            let (min, max) = self.convert::<S>(more.cells, buffer);
            if min < *space.values.start() || max > *space.values.end() {
                break;
            }
            taken = Taken { bytes: taken.bytes + more.bytes, cells: taken.cells + more.cells };
            if blocks != BLOCKS || more.cells == 0 {
                break;
            }
        }
        taken
    }

    /// Finds the ends of up to `cells` plain cells, and says in how many blocks.
    #[inline(always)]
    fn mark<S: Style>(&mut self, run: &[u8], style: S, mut cells: usize) -> usize {
        let mut blocks = 0_usize;
        for (block, marks) in Block::split(run).zip(&mut self.marks) {
            // The run starts at the end of a cell that has been taken.
            let ends = if blocks == 0 { block.ends().without_first_byte() } else { block.ends() };
            let invalid_bytes = block.invalid_bytes(style);
            *marks = if let Some(invalid_bytes) = invalid_bytes {
                ends.before(invalid_bytes)
            } else {
                ends
            };
            let Some(left) = cells.checked_sub(marks.count()) else { break };
            cells = left;
            blocks += 1;
            if invalid_bytes.is_some() {
                break;
            }
        }
        // As a separate loop, this is vectorised.
        let batches = self.marks.as_chunks::<8>().0.iter().zip(self.ends.as_chunks_mut::<8>().0);
        for (marks, ends) in batches.take(blocks.div_ceil(8)) {
            for block in 0..8 {
                ends[block] = marks[block].bits();
            }
        }
        blocks
    }

    /// Copies out the tails of the cells that were marked.
    #[inline(always)]
    fn copy<S: Style>(&mut self, run: &[u8], blocks: usize) -> Taken {
        let marks = self.ends.get(..blocks).unwrap_or_default();
        let cells = copy_tails::<0>(run, marks, &mut self.tails);
        if S::IS_SIGNED {
            copy_tails::<1>(run, marks, &mut self.earlier);
        }
        let last_end =
            |(block, ends): (usize, &u64)| Some(block * BYTES + ends.checked_ilog2()? as usize);
        Taken { bytes: marks.iter().enumerate().rev().find_map(last_end).unwrap_or(0), cells }
    }

    /// Puts the values of the first `cells` in `buffer`, and gives the range of them and 0.
    #[inline(always)]
    fn convert<S: Style>(&mut self, cells: usize, buffer: &mut [i16]) -> (i16, i16) {
        if let Some(padding) = self.tails.get_mut(cells..).and_then(<[Tail]>::first_chunk_mut) {
            *padding = [Tail::BLANK; LANES];
        }
        let mut min = 0;
        let mut max = 0;
        let padded = cells.next_multiple_of(LANES).min(buffer.len()).min(self.tails.len());
        // Slices of one length let the vector loop run to the very end.
        let tails = self.tails[..padded].iter().zip(&self.earlier[..padded]);
        for (cell, (tail, &earlier)) in buffer[..padded].iter_mut().zip(tails) {
            *cell = if S::IS_SIGNED { tail.value(earlier) } else { tail.magnitude() };
            min = if S::IS_SIGNED { min.min(*cell) } else { 0 };
            max = max.max(*cell);
        }
        (min, max)
    }
}

/// Copies into `tails` the bytes that end `BACK` before each mark, and says how many there were.
#[inline(always)]
fn copy_tails<const BACK: usize>(run: &[u8], marks: &[u64], tails: &mut [Tail; TAILS]) -> usize {
    let mut cells = 0;
    for (block, &ends) in Block::split(run).zip(marks) {
        let Some(buffer) = tails.get_mut(cells..).and_then(<[Tail]>::first_chunk_mut) else {
            break;
        };
        block.copy_tails::<BACK>(ends, buffer);
        cells += ends.count_ones() as usize;
    }
    cells
}
