//! Keeps the part of a streamed grid that lies around its best placement.

use std::collections::VecDeque;
use std::ops::Range;

use sharkmino_core::Position;
use sharkmino_core::tetromino::{GridError, Placement, Scan};

use crate::input::COLUMNS;

/// A side of up to this many cells is shown whole.
const WHOLE: usize = 20;
/// A longer one is cropped to this: the longest piece, and three cells each way.
const CROPPED: usize = 10;

/// The best placement on a grid, with the cells around it.
pub struct Excerpt {
    pub placement: Placement,
    /// The rows and columns of the whole grid.
    pub grid_size: (usize, usize),
    /// Where the first of `rows` starts on the whole grid.
    pub origin: Position,
    pub rows: Vec<Vec<i16>>,
}

impl Excerpt {
    /// The same rows, with only the columns around the piece.
    pub fn narrowed(&self) -> Self {
        let shape = self.placement.shape();
        let side = self.rows.first().map_or(0, Vec::len);
        let start = self.placement.corner().column - self.origin.column;
        let columns = around(start, shape.columns(), side, side.min(CROPPED));
        Self {
            origin: Position::new(self.origin.row, self.origin.column + columns.start),
            rows: self.rows.iter().map(|row| row[columns.clone()].to_vec()).collect(),
            ..*self
        }
    }
}

/// Takes a grid row by row, in memory that depends on its width alone.
pub struct Cropper {
    scan: Box<Scan<COLUMNS>>,
    size: (usize, usize),
    rows_seen: usize,
    /// The latest rows, as many as an excerpt has.
    recent: VecDeque<Vec<i16>>,
    best: Option<Excerpt>,
}

impl Cropper {
    pub fn new() -> Self {
        Self {
            scan: Box::default(),
            size: (0, 0),
            rows_seen: 0,
            recent: VecDeque::new(),
            best: None,
        }
    }

    pub fn start(&mut self, rows: usize, columns: usize) -> Result<(), GridError> {
        self.size = (rows, columns);
        self.rows_seen = 0;
        self.best = None;
        self.recent.clear();
        self.scan.start(columns)
    }

    pub fn push_row(&mut self, values: &[i16]) -> Result<(), GridError> {
        self.scan.push_row(values)?;
        if self.recent.len() == shown(self.size.0) {
            self.recent.pop_front();
        }
        self.recent.push_back(values.to_vec());
        self.rows_seen += 1;

        // An excerpt is cut when its last row arrives. Until then, a better piece may turn up.
        if let Some(placement) = self.scan.best() {
            let corner = placement.corner();
            let shape = placement.shape();
            let (height, width) = self.size;
            let rows = around(corner.row, shape.rows(), height, shown(height));
            let columns = around(corner.column, shape.columns(), width, shown(width));
            if rows.end == self.rows_seen {
                self.best = Some(Excerpt {
                    placement,
                    grid_size: self.size,
                    origin: Position::new(rows.start, columns.start),
                    rows: self.recent.iter().map(|row| row[columns.clone()].to_vec()).collect(),
                });
            }
        }
        Ok(())
    }

    /// The excerpt, once every row is in.
    pub fn finish(&mut self) -> Result<Excerpt, GridError> {
        self.best.take().ok_or(GridError::NoShapeFits)
    }
}

fn shown(side: usize) -> usize {
    if side <= WHOLE { side } else { CROPPED }
}

/// So many `cells` of a `side`, centred on the `length` cells from `start` if there is room.
fn around(start: usize, length: usize, side: usize, cells: usize) -> Range<usize> {
    let first = (start + length / 2).saturating_sub(cells / 2).min(side - cells);
    first..first + cells
}

#[cfg(test)]
mod tests {
    use sharkmino_check::cases::{Dice, tetromino};

    use super::*;

    #[test]
    fn the_excerpt_is_the_part_of_the_grid_around_the_best_piece() {
        let mut cropper = Cropper::new();
        for seed in 0..300 {
            let mut dice = Dice::new(seed);
            let (height, width) = (dice.between(4, 45), dice.between(4, 45));
            let grid = tetromino::grid(height, width, &mut dice);
            cropper.start(height, width).unwrap();
            grid.rows.iter().for_each(|row| cropper.push_row(row).unwrap());
            let Excerpt { placement, origin, rows, .. } = cropper.finish().unwrap();

            assert_eq!(Some(placement), cropper.scan.best());
            assert_eq!((rows.len(), rows[0].len()), (shown(height), shown(width)));
            for (row, whole) in rows.iter().zip(&grid.rows[origin.row..]) {
                assert!(whole[origin.column..].starts_with(row));
            }
            let value = |at: Position| rows[at.row - origin.row][at.column - origin.column];
            assert_eq!(placement.cells().map(value), placement.values());
        }
    }
}
