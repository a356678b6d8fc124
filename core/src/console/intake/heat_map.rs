//! A picture of a grid of any size, in a fixed amount of memory.

use core::num::NonZeroUsize;

use crate::Position;

/// The most spots along either side: few enough to draw each several pixels wide.
const SIDE: usize = 48;

/// The mean of every block of a grid's cells. Each block is one spot of the map.
#[derive(Clone)]
pub(crate) struct HeatMap {
    down: Axis,
    across: Axis,
    means: [[i16; SIDE]; SIDE],
    /// Rows of `means` that are complete.
    finished: usize,
    /// The sums for the next row of `means`, and how many of the grid's rows they cover.
    sums: [i64; SIDE],
    summed: usize,
    coldest: i16,
    hottest: i16,
}

/// How the cells along one side of a grid are shared among spots.
#[derive(Clone, Copy)]
struct Axis {
    cells: usize,
    /// Cells in each spot after the first, so that an empty map is all zero bytes.
    extra: usize,
}

impl Axis {
    const fn new(cells: usize) -> Self {
        Self { cells, extra: cells.saturating_sub(1) / SIDE }
    }

    /// Cells in each spot. The last spot may have fewer.
    fn block(self) -> NonZeroUsize {
        NonZeroUsize::MIN.saturating_add(self.extra)
    }

    fn spots(self) -> usize {
        self.cells.div_ceil(self.block().get())
    }

    /// Cells in the spot with this index.
    fn cells_in(self, spot: usize) -> usize {
        self.cells.saturating_sub(spot * self.block().get()).min(self.block().get())
    }
}

impl HeatMap {
    pub(super) const EMPTY: Self = Self {
        down: Axis::new(0),
        across: Axis::new(0),
        means: [[0; SIDE]; SIDE],
        finished: 0,
        sums: [0; SIDE],
        summed: 0,
        coldest: 0,
        hottest: 0,
    };

    pub(super) fn start(&mut self, rows: usize, columns: usize) {
        self.down = Axis::new(rows);
        self.across = Axis::new(columns);
        self.coldest = i16::MAX;
        self.hottest = i16::MIN;
        self.finished = 0;
        self.summed = 0;
        self.sums.fill(0);
    }

    pub(super) fn push_row(&mut self, row: &[i16]) {
        for (sum, block) in self.sums.iter_mut().zip(row.chunks(self.across.block().get())) {
            *sum += i64::from(block.iter().map(|&value| i32::from(value)).sum::<i32>());
        }
        self.summed += 1;
        if self.summed == self.down.cells_in(self.finished) {
            self.finish_spots();
        }
    }

    fn finish_spots(&mut self) {
        let Some(means) = self.means.get_mut(self.finished) else { return };
        for (spot, (mean, sum)) in means.iter_mut().zip(&mut self.sums).enumerate() {
            let cells = self.summed * self.across.cells_in(spot);
            // Only the spots past the grid's right edge have no cells.
            let Some(quotient) = core::mem::take(sum).checked_div(cells as i64) else { break };
            *mean = quotient as i16;
            self.coldest = self.coldest.min(*mean);
            self.hottest = self.hottest.max(*mean);
        }
        self.finished += 1;
        self.summed = 0;
    }

    /// How many spots high the map is, once the whole grid is in.
    pub(crate) fn rows(&self) -> usize {
        self.down.spots()
    }

    /// How many spots wide the map is.
    pub(crate) fn columns(&self) -> usize {
        self.across.spots()
    }

    /// The spot that covers this cell of the grid.
    pub(crate) fn spot(&self, cell: Position) -> Position {
        Position::new(cell.row / self.down.block(), cell.column / self.across.block())
    }

    /// How hot a spot is, from 0 for the coldest so far to 255 for the hottest, or `None` if its
    /// rows have not arrived. Where all are alike, all are 128.
    pub(crate) fn level(&self, spot: Position) -> Option<u8> {
        let means = self.means.get(..self.finished)?.get(spot.row)?;
        let above_coldest = |mean: i16| u32::from(mean.abs_diff(self.coldest));
        let scaled = above_coldest(*means.get(spot.column)?) * 255;
        Some(scaled.checked_div(above_coldest(self.hottest)).map_or(128, |level| level as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map_of(rows: usize, columns: usize, value: impl Fn(usize, usize) -> i16) -> HeatMap {
        let mut map = HeatMap::EMPTY;
        map.start(rows, columns);
        for row in 0..rows {
            map.push_row(&(0..columns).map(|column| value(row, column)).collect::<Vec<_>>());
        }
        map
    }

    #[test]
    fn every_size_fits_and_its_last_cell_is_in_the_last_spot() {
        for side in (1..200).chain([500, 1024, 8192, 1_000_000]) {
            let mut map = HeatMap::EMPTY;
            map.start(side, side);
            assert!(map.rows() <= SIDE && map.rows() >= side.min(SIDE / 2), "{side}");
            let last = Position::new(map.rows() - 1, map.columns() - 1);
            assert_eq!(map.spot(Position::new(side - 1, side - 1)), last);
        }
    }

    #[test]
    fn the_smaller_blocks_at_the_edges_are_no_colder() {
        let map = map_of(101, 500, |_, _| 8000);
        assert_eq!((map.coldest, map.hottest), (8000, 8000));
        assert_eq!(map.level(Position::new(map.rows() - 1, map.columns() - 1)), Some(128));
    }

    #[test]
    fn levels_stretch_from_the_coldest_block_to_the_hottest() {
        let map = map_of(96, 96, |row, column| match (row, column) {
            (0..2, 0..2) => -8000,
            (94.., 50..52) => 8000,
            _ => 0,
        });
        let level = |row, column| map.level(map.spot(Position::new(row, column)));
        assert_eq!([level(1, 1), level(40, 40), level(95, 50)], [0, 127, 255].map(Some));
    }

    #[test]
    fn a_spot_has_no_level_until_all_its_rows_are_in() {
        let mut map = HeatMap::EMPTY;
        map.start(96, 1);
        map.push_row(&[1]);
        assert_eq!(map.level(Position::new(0, 0)), None);
        map.push_row(&[1]);
        assert_eq!([0, 1].map(|row| map.level(Position::new(row, 0))), [Some(128), None]);
    }
}
