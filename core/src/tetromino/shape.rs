//! The five pieces and their 19 shapes.

use core::fmt;

use crate::Position;

/// A tetromino, whichever way it is turned or mirrored: so J is an `L`, and Z is an `S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Piece {
    /// Four in a line.
    I,
    /// The square.
    O,
    /// Three in a line, and one beside the middle.
    T,
    /// Two pairs, side by side and one cell out of step.
    S,
    /// Three in a line, and one beside an end.
    L,
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::I => "I",
            Self::O => "O",
            Self::T => "T",
            Self::S => "S",
            Self::L => "L",
        })
    }
}

/// A piece, turned and mirrored one particular way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Shape {
    piece: Piece,
    /// The row and column of each cell inside the bounding box, in reading order.
    cells: [[u8; 2]; 4],
}

impl Shape {
    pub(super) const ZERO: Self = Self { piece: Piece::I, cells: [[0; 2]; 4] };

    /// Every shape, piece by piece in the order of [`Piece`].
    pub const ALL: [Self; 19] = [
        Self::from_picture(Piece::I, b"####"),
        Self::from_picture(Piece::I, b"#/#/#/#"),
        Self::from_picture(Piece::O, b"##/##"),
        Self::from_picture(Piece::T, b"###/.#."),
        Self::from_picture(Piece::T, b".#/##/.#"),
        Self::from_picture(Piece::T, b".#./###"),
        Self::from_picture(Piece::T, b"#./##/#."),
        Self::from_picture(Piece::S, b".##/##."),
        Self::from_picture(Piece::S, b"#./##/.#"),
        Self::from_picture(Piece::S, b"##./.##"),
        Self::from_picture(Piece::S, b".#/##/#."),
        Self::from_picture(Piece::L, b"#./#./##"),
        Self::from_picture(Piece::L, b"###/#.."),
        Self::from_picture(Piece::L, b"##/.#/.#"),
        Self::from_picture(Piece::L, b"..#/###"),
        Self::from_picture(Piece::L, b".#/.#/##"),
        Self::from_picture(Piece::L, b"#../###"),
        Self::from_picture(Piece::L, b"##/#./#."),
        Self::from_picture(Piece::L, b"###/..#"),
    ];

    /// Reads a picture whose rows are ended by `/`. It runs at compile time.
    const fn from_picture(piece: Piece, mut picture: &[u8]) -> Self {
        let mut cells = [[0; 2]; 4];
        let mut found = 0;
        let mut next = [0, 0];
        while let [symbol, rest @ ..] = picture {
            if *symbol == b'#' {
                cells[found] = next;
                found += 1;
            }
            let [row, column] = next;
            next = if *symbol == b'/' { [row + 1, 0] } else { [row, column + 1] };
            picture = rest;
        }
        Self { piece, cells }
    }

    /// The piece that this is a shape of.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The cells in reading order, counted from the top left of the bounding box.
    pub fn cells(self) -> [Position; 4] {
        // Written out, since `map` is slow in a build for size.
        let [a, b, c, d] = self.cells;
        let at = |[row, column]: [u8; 2]| Position::new(row.into(), column.into());
        [at(a), at(b), at(c), at(d)]
    }

    /// The height of the bounding box.
    pub fn rows(self) -> usize {
        let [.., [last_row, _]] = self.cells;
        usize::from(last_row) + 1
    }

    /// The width of the bounding box.
    pub fn columns(self) -> usize {
        let [[_, a], [_, b], [_, c], [_, d]] = self.cells;
        usize::from(a.max(b).max(c).max(d)) + 1
    }

    /// The sum of the values under the cells, which are counted from the bounding box.
    pub(super) fn sum(&self, value_at: impl Fn(Position) -> Option<i16>) -> Option<i16> {
        self.cells.iter().try_fold(0, |sum, &[row, column]| {
            Some(sum + value_at(Position::new(row.into(), column.into()))?)
        })
    }

    /// This shape after a quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        let last_row = self.rows() as u8 - 1;
        self.with_cells(self.cells.map(|[row, column]| [column, last_row - row]))
    }

    /// This shape with left and right swapped.
    #[must_use]
    pub fn mirrored(self) -> Self {
        let last_column = self.columns() as u8 - 1;
        self.with_cells(self.cells.map(|[row, column]| [row, last_column - column]))
    }

    fn with_cells(self, cells: [[u8; 2]; 4]) -> Self {
        Self { piece: self.piece, cells: sorted(cells) }
    }

    /// The shape that covers `cells`, with the top left of its bounding box, if they are joined.
    pub(crate) fn covering(cells: [Position; 4]) -> Option<(Self, Position)> {
        let top = cells.iter().map(|cell| cell.row).min()?;
        let left = cells.iter().map(|cell| cell.column).min()?;
        let cells = sorted(cells.map(|cell| Position::new(cell.row - top, cell.column - left)));
        let shape = Self::ALL.iter().find(|shape| shape.cells() == cells)?;
        Some((*shape, Position::new(top, left)))
    }
}

/// A sorting network, because the library's sort is recursive.
fn sorted<T: Copy + Ord>([a, b, c, d]: [T; 4]) -> [T; 4] {
    let order = |a: T, b: T| (a.min(b), a.max(b));
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    [a, b, c, d]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_l_turns_clockwise_and_mirrors_into_a_j() {
        let l = |picture| Shape::from_picture(Piece::L, picture);
        assert_eq!(l(b"#./#./##").turned(), l(b"###/#.."));
        assert_eq!(l(b"#./#./##").mirrored(), l(b".#/.#/##"));
    }

    #[test]
    fn turning_and_mirroring_stay_within_the_table() {
        for shape in Shape::ALL {
            assert!(Shape::ALL.contains(&shape.turned()) && Shape::ALL.contains(&shape.mirrored()));
            assert_eq!(
                (shape.turned().rows(), shape.turned().columns()),
                (shape.columns(), shape.rows())
            );
        }
        let letters: String = Shape::ALL.iter().map(|shape| shape.piece().to_string()).collect();
        assert_eq!(letters, "IIOTTTTSSSSLLLLLLLL");
    }
}
