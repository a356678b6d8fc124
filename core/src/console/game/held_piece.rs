//! The piece that the player holds over a grid.

use crate::Position;
use crate::tetromino::{Grid, Shape};

/// A shape and where it is. Every change keeps it on the grid, or does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldPiece {
    pub shape: Shape,
    pub corner: Position,
}

impl HeldPiece {
    pub const FIRST: Self = Self { shape: Shape::ALL[0], corner: Position::new(0, 0) };

    /// The piece that covers `cells`, if they are four and joined.
    pub fn covering(cells: &[Position]) -> Option<Self> {
        let (shape, corner) = Shape::covering(cells.try_into().ok()?)?;
        Some(Self { shape, corner })
    }

    /// The cell that the piece turns about.
    fn middle(self) -> Position {
        let Position { row, column } = self.corner;
        Position::new(row + (self.shape.rows() - 1) / 2, column + (self.shape.columns() - 1) / 2)
    }

    /// `shape` with its middle as near to `middle` as the grid allows, if it fits at all.
    fn around(middle: Position, shape: Shape, grid: &Grid) -> Option<Self> {
        let start = |middle: usize, length: usize, room: usize| {
            Some(middle.saturating_sub((length - 1) / 2).min(room.checked_sub(length)?))
        };
        let row = start(middle.row, shape.rows(), grid.rows())?;
        let column = start(middle.column, shape.columns(), grid.columns())?;
        Some(Self { shape, corner: Position::new(row, column) })
    }

    pub fn shift(&mut self, direction: (isize, isize), grid: &Grid) {
        let last = Position::new(
            grid.rows().saturating_sub(self.shape.rows()),
            grid.columns().saturating_sub(self.shape.columns()),
        );
        self.corner = self.corner.shifted(direction, last);
    }

    /// Turns a quarter, or a half on a grid too narrow for that.
    pub fn turn(&mut self, grid: &Grid) {
        let turned = self.shape.turned();
        self.take_first_fit([turned, turned.turned()], grid);
    }

    pub fn mirror(&mut self, grid: &Grid) {
        self.take_first_fit([self.shape.mirrored()], grid);
    }

    /// Goes to the next or the last way that this piece can lie: its turns, then its mirror image's.
    pub fn roll(&mut self, forwards: bool, grid: &Grid) {
        let held = self.shape;
        let first =
            Shape::ALL.into_iter().find(|shape| shape.piece() == held.piece()).unwrap_or(held);
        let mut ways = heapless::Vec::<Shape, 8>::new();
        for side in [first, first.mirrored()] {
            for shape in core::iter::successors(Some(side), |shape| Some(shape.turned())).take(4) {
                ways.extend(Some(shape).filter(|shape| !ways.contains(shape)));
            }
        }
        if !forwards {
            ways.reverse();
        }
        let later = ways.iter().skip_while(|&&shape| shape != held).skip(1);
        self.take_first_fit(later.chain(&ways).copied(), grid);
    }

    /// Changes to the next piece that fits.
    pub fn swap(&mut self, grid: &Grid) {
        let held = self.shape;
        let later = Shape::ALL.into_iter().skip_while(|&shape| shape != held);
        self.take_first_fit(
            later.chain(Shape::ALL).filter(|shape| shape.piece() != held.piece()),
            grid,
        );
    }

    pub fn take_first_fit(&mut self, shapes: impl IntoIterator<Item = Shape>, grid: &Grid) {
        let middle = self.middle();
        if let Some(hand) = shapes.into_iter().find_map(|shape| Self::around(middle, shape, grid)) {
            *self = hand;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_reach_every_shape_that_fits_and_no_other() {
        for (rows, columns) in [(1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (2, 5), (3, 3), (4, 4)] {
            let mut grid = Grid::EMPTY;
            grid.reset(rows, columns).unwrap();
            let mut hand = HeldPiece::FIRST;
            hand.take_first_fit(Shape::ALL, &grid);
            let mut reached = vec![];
            for change in 0..200 {
                assert!(grid.place(hand.shape, hand.corner).is_some());
                reached.push(hand.shape);
                match change % 10 {
                    4 => hand.mirror(&grid),
                    9 => hand.swap(&grid),
                    _ => hand.turn(&grid),
                }
            }
            for shape in Shape::ALL {
                let fits = grid.place(shape, Position::new(0, 0)).is_some();
                assert_eq!(reached.contains(&shape), fits, "{shape:?} on {rows}x{columns}");
            }
        }
    }
}
