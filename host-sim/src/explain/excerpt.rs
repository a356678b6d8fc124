//! Keeps the part of a streamed grid that lies around its best placement.

use std::collections::VecDeque;
use std::ops::Range;

use sharkmino_core::Position;
use sharkmino_core::tetromino::{GridError, Placement, Scan};
use sharkmino_core::text::Event;
use sharkmino_handheld::COLUMNS;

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
    /// Keeps only the columns around the piece.
    pub fn narrow(&mut self) {
        let shape = self.placement.shape();
        let side = self.rows.first().map_or(0, Vec::len);
        let start = self.placement.corner().column - self.origin.column;
        let columns = around(start, shape.columns(), side, side.min(CROPPED));
        self.origin.column += columns.start;
        self.rows.iter_mut().for_each(|row| *row = row[columns.clone()].to_vec());
    }
}

/// Takes a grid row by row, in memory that depends on its width alone.
#[derive(Default)]
pub struct Cropper {
    scan: Box<Scan<COLUMNS>>,
    size: (usize, usize),
    /// The latest rows, as many as an excerpt has.
    recent: VecDeque<Vec<i16>>,
    best: Option<Excerpt>,
}

impl Cropper {
    pub fn apply(&mut self, event: Event<'_>) -> Result<(), GridError> {
        self.scan.apply(event)?;
        match event {
            Event::Begin { rows, columns } => {
                self.size = (rows, columns);
                self.recent.clear();
            }
            Event::Row { index, cells } => self.push_row(index, cells),
            Event::End | Event::Skipped(_) => {}
        }
        Ok(())
    }

    fn push_row(&mut self, index: usize, values: &[i16]) {
        if self.recent.len() == shown(self.size.0) {
            self.recent.pop_front();
        }
        self.recent.push_back(values.to_vec());

        // An excerpt is cut when its last row arrives. Until then, a better piece may turn up.
        if let Some(placement) = self.scan.best() {
            let corner = placement.corner();
            let shape = placement.shape();
            let (height, width) = self.size;
            let rows = around(corner.row, shape.rows(), height, shown(height));
            let columns = around(corner.column, shape.columns(), width, shown(width));
            if rows.end == index + 1 {
                self.best = Some(Excerpt {
                    placement,
                    grid_size: self.size,
                    origin: Position::new(rows.start, columns.start),
                    rows: self.recent.iter().map(|row| row[columns.clone()].to_vec()).collect(),
                });
            }
        }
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
    use crate::explain::Layout;
    use crate::explain::tetromino::write_placement;

    fn excerpt_of(rows: &[Vec<i16>]) -> Excerpt {
        let mut cropper = Cropper::default();
        cropper.apply(Event::Begin { rows: rows.len(), columns: rows[0].len() }).unwrap();
        for (index, cells) in rows.iter().enumerate() {
            cropper.apply(Event::Row { index, cells }).unwrap();
        }
        assert_eq!(cropper.best.as_ref().map(|it| it.placement), cropper.scan.best());
        cropper.finish().unwrap()
    }

    #[test]
    fn the_excerpt_is_the_part_of_the_grid_around_the_best_piece() {
        for seed in 0..300 {
            let mut dice = Dice::new(seed);
            let (height, width) = (dice.between(4, 45), dice.between(4, 45));
            let grid = tetromino::grid(height, width, &mut dice);
            let Excerpt { placement, origin, rows, .. } = excerpt_of(&grid.rows);

            assert_eq!((rows.len(), rows[0].len()), (shown(height), shown(width)));
            for (row, whole) in rows.iter().zip(&grid.rows[origin.row..]) {
                assert!(whole[origin.column..].starts_with(row));
            }
            let value = |at: Position| rows[at.row - origin.row][at.column - origin.column];
            assert_eq!(placement.cells().map(value), placement.values());
        }
    }

    #[test]
    fn a_grid_that_would_wrap_is_narrowed_to_the_piece() {
        let mut row = [100; 20];
        row[16..].fill(1_000);
        let last_line = |layout| {
            let mut out = anstream::StripStream::new(Vec::new());
            write_placement(&mut out, excerpt_of(&[row.to_vec()]), layout).unwrap();
            String::from_utf8(out.into_inner()).unwrap().lines().last().unwrap().to_owned()
        };
        let expected = |cells| format!("1{}{}", "  100 ".repeat(cells), "[1000]".repeat(4));
        assert_eq!(last_line(Layout::Terminal(80)), expected(6));
        assert_eq!(last_line(Layout::Terminal(121)), expected(16));
        assert_eq!(last_line(Layout::Plain), expected(16));
    }
}
