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
    /// The first shape that fits, at the top left.
    pub fn first(grid: &Grid) -> Self {
        let mut piece = Self { shape: Shape::ALL[0], corner: Position::default() };
        piece.take_first_fit(Shape::ALL, grid);
        piece
    }

    /// The piece that covers `cells`, if they are four and joined.
    pub fn covering(cells: &[Position]) -> Option<Self> {
        let (shape, corner) = Shape::covering(cells.try_into().ok()?)?;
        Some(Self { shape, corner })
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

    /// Becomes the first of `shapes` that fits, with its middle as near to this one's as it can be.
    fn take_first_fit(&mut self, shapes: impl IntoIterator<Item = Shape>, grid: &Grid) {
        let Self { shape: held, corner } = *self;
        let start = |start: usize, old: usize, new: usize, room: usize| {
            let middle = start + (old - 1) / 2;
            Some(middle.saturating_sub((new - 1) / 2).min(room.checked_sub(new)?))
        };
        let fitted = shapes.into_iter().find_map(|shape| {
            let row = start(corner.row, held.rows(), shape.rows(), grid.rows())?;
            let column = start(corner.column, held.columns(), shape.columns(), grid.columns())?;
            Some(Self { shape, corner: Position::new(row, column) })
        });
        *self = fitted.unwrap_or(*self);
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
            let mut piece = HeldPiece::first(&grid);
            let mut reached = vec![];
            for change in 0..200 {
                assert!(grid.place(piece.shape, piece.corner).is_some());
                reached.push(piece.shape);
                match change % 10 {
                    4 => piece.mirror(&grid),
                    9 => piece.swap(&grid),
                    _ => piece.turn(&grid),
                }
            }
            for shape in Shape::ALL {
                let fits = grid.place(shape, Position::new(0, 0)).is_some();
                assert_eq!(reached.contains(&shape), fits, "{shape:?} on {rows}x{columns}");
            }
        }
    }
}
