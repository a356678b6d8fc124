//! The streaming scan of all 19 shapes.

use super::bounds::Window;
use super::error::check_row;
use super::row::try_row;
use super::sieve::Sieve;
use super::{GridError, MAX_VALUE, Placement};

/// Finds the best placement in a grid of up to `COLUMNS` columns whose rows arrive one by one.
///
/// It keeps only the last three rows, in `6 * COLUMNS` bytes.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Scan<const COLUMNS: usize> {
    /// A ring of the last three rows.
    kept: [[i16; COLUMNS]; 3],
    /// Which row of the ring is the oldest.
    oldest: u8,
    /// The highest value in each of the last three rows, the newest last.
    highest: [i16; 3],
    columns: usize,
    rows: usize,
    /// Not an `Option`, whose `None` is not all zeros and would put a static scan in `.data`.
    best: Placement,
    has_best: bool,
}

impl<const COLUMNS: usize> Scan<COLUMNS> {
    /// A scan that is waiting for [`start`](Self::start).
    pub const fn new() -> Self {
        Self {
            kept: [[0; COLUMNS]; 3],
            oldest: 0,
            highest: [0; 3],
            columns: 0,
            rows: 0,
            best: Placement::ZERO,
            has_best: false,
        }
    }

    /// Forgets any earlier grid and begins one of this width.
    ///
    /// # Errors
    ///
    /// If `columns` is not from 1 to `COLUMNS`. The scan is then unchanged.
    pub fn start(&mut self, columns: usize) -> Result<(), GridError> {
        if !(1..=COLUMNS).contains(&columns) {
            return Err(GridError::Size { length: columns, limit: COLUMNS });
        }
        self.columns = columns;
        self.rows = 0;
        self.has_best = false;
        self.highest = [-MAX_VALUE; 3];
        Ok(())
    }

    /// Takes the next row, and tries every placement that ends in it.
    ///
    /// # Errors
    ///
    /// If the row has another length or a value is out of range. The scan is then unchanged.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn push_row(&mut self, values: &[i16]) -> Result<(), GridError> {
        let highest = check_row(self.rows, values, self.columns)?;
        let [x, y, z] = self.highest;
        self.highest = [y, z, highest];
        let sieve = Sieve::new(
            self.has_best.then_some(&self.best),
            self.rows,
            x.max(y).max(z).max(highest),
        );

        let [a, b, c] = &mut self.kept;
        let ([oldest, upper, middle], next_oldest) = match self.oldest {
            0 => ([a, b, c], 1),
            1 => ([b, c, a], 2),
            _ => ([c, a, b], 0),
        };
        if i32::from(highest) >= sieve.min_value() {
            let mut window: Window<'_> = [oldest, upper, middle, values];
            for (age, row) in window.iter_mut().rev().enumerate() {
                *row = row.get(..values.len()).filter(|_| age <= self.rows).unwrap_or(&[]);
            }
            let mut best = self.has_best.then_some(self.best);
            try_row(&window, self.rows, sieve, &mut best);
            if let Some(best) = best {
                self.best = best;
                self.has_best = true;
            }
        }

        if let Some(kept) = oldest.get_mut(..values.len()) {
            kept.copy_from_slice(values);
        }
        self.oldest = next_oldest;
        self.rows += 1;
        Ok(())
    }

    /// The best placement in the rows so far.
    pub const fn best(&self) -> Option<Placement> {
        if self.has_best { Some(self.best) } else { None }
    }

    /// The answer, once every row is in.
    ///
    /// # Errors
    ///
    /// If the grid has fewer than four cells.
    pub fn finish(&self) -> Result<Placement, GridError> {
        self.best().ok_or(GridError::NoShapeFits)
    }
}

impl<const COLUMNS: usize> Default for Scan<COLUMNS> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::tetromino::{Grid, Search, Shape};

    fn scanned(scan: &mut Scan<32>, rows: &[Vec<i16>]) -> Result<Placement, GridError> {
        scan.start(rows[0].len())?;
        rows.iter().try_for_each(|row| scan.push_row(row))?;
        assert_eq!(scan.best(), scan.finish().ok());
        scan.finish()
    }

    #[test]
    fn a_tall_shape_wins_a_tie_although_it_ends_later() {
        let rows = [
            vec![1, 0, 0, 1, 1], //
            vec![1, 0, 0, 1, 1],
            vec![1, 0, 0, 0, 0],
            vec![1, 0, 0, 0, 0],
        ];
        let best = scanned(&mut Scan::new(), &rows).unwrap();
        assert_eq!((best.shape(), best.corner()), (Shape::ALL[1], Position::new(0, 0)));
    }

    /// Grids with many ties and with few, most of them narrow, and some wider than a sieve's stretch.
    fn grids() -> impl Iterator<Item = Vec<Vec<i16>>> {
        let mut state = 1_u32;
        (0..).map(move |round: usize| {
            let mut value = |_| {
                state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (state >> 20) as i16 % [2, 3, 50][round % 3] - 9
            };
            let columns = [1, 2, 3, 4, 5, 6, 7, 21][round % 8];
            (0..1 + round % 7).map(|_| (0..columns).map(&mut value).collect()).collect()
        })
    }

    #[test]
    fn one_scan_finds_the_best_placement_on_grid_after_grid() {
        let mut scan = Scan::new();
        for rows in grids().take(500) {
            let (grid, mut best) = (Grid::from_rows(&rows).unwrap(), None);
            for cell in 0..grid.rows() * grid.columns() {
                let corner = Position::new(cell / grid.columns(), cell % grid.columns());
                let placements =
                    Shape::ALL.into_iter().filter_map(|shape| grid.place(shape, corner));
                placements.for_each(|placement| placement.keep_if_better(&mut best));
            }
            assert_eq!(scanned(&mut scan, &rows).ok(), best, "{grid:?}");
            assert_eq!(grid.best(), best, "{grid:?}");
        }
    }

    #[test]
    fn the_search_finds_the_same() {
        for rows in grids().take(40) {
            let (grid, mut search) = (Grid::from_rows(&rows).unwrap(), Search::new());
            while search.step(&grid).is_some() {}
            assert_eq!(scanned(&mut Scan::new(), &rows).ok(), search.best(), "{grid:?}");
        }
    }

    #[test]
    fn the_sieve_passes_a_winner_in_a_stretch_across_its_end_or_beyond() {
        for shape in Shape::ALL {
            for left in 5..=20 {
                let mut rows = vec![vec![1; 24]; 9];
                // These three start a stretch in the winner's last row.
                rows[4 + shape.rows()][..3].fill(2);
                for cell in shape.cells() {
                    rows[5 + cell.row][left + cell.column] = 2;
                }
                rows[0][..3].fill(2);
                let best = scanned(&mut Scan::new(), &rows).unwrap();
                assert_eq!((best.shape(), best.corner()), (shape, Position::new(5, left)));
            }
        }
    }

    #[test]
    fn bad_grids_are_named() {
        let message =
            |rows: &[Vec<i16>]| scanned(&mut Scan::default(), rows).unwrap_err().to_string();
        assert_eq!(
            message(&[vec![0; 33]]),
            "a side of this grid can be 1 to 32 cells long, not 33"
        );
        assert_eq!(message(&[vec![0; 3]]), "no tetromino fits a grid of fewer than four cells");
        assert_eq!(
            message(&[vec![0], vec![0, 0]]),
            "row 2 has 2 values, which is not the grid's width"
        );
        assert_eq!(
            message(&[vec![0], vec![8_001]]),
            "row 2, column 1 is 8001, but values go from -8000 to 8000"
        );
    }
}
