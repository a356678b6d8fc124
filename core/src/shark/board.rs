//! The board and its cells.

use core::fmt::{self, Write};

use super::cell::Code;
use super::plane::{PaddedPlane, Plane, Side, Spot};
use super::{Cell, Colour, Group, MAX_COLOURS, MAX_SIDE};
use crate::Position;

/// A square Shark board of up to [`MAX_SIDE`] cells a side, in about 520 bytes.
///
/// It prints as a picture and parses from one: `1` to `6` are colours, `#` is black, `*` is rainbow
/// and `.` is empty. A line break or `/` ends a row, and spaces do not matter. For the puzzle's own
/// input format, use [`read_board`](crate::text::read_board).
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board {
    /// One plane for each bit of a cell's [`Code`]: three for the colour, and the last for black.
    pub(super) planes: [Plane; 4],
    pub(super) side: Side,
}

impl Board {
    /// A board of one empty cell, to fill a `static` until there is a real one.
    pub const EMPTY: Self = Self { planes: [Plane::EMPTY; 4], side: Side::ONE };

    /// An empty board, if `side` is from 1 to [`MAX_SIDE`].
    pub const fn new(side: usize) -> Option<Self> {
        match Side::new(side) {
            Some(side) => Some(Self { side, ..Self::EMPTY }),
            None => None,
        }
    }

    /// The board with these rows, written as in the puzzle's input: see [`Cell::from_number`].
    ///
    /// # Errors
    ///
    /// If the rows do not make a square of an allowed size, or a number stands for no block.
    pub fn from_rows(rows: &[impl AsRef<[i16]>]) -> Result<Self, BoardError> {
        let mut board = Self::EMPTY;
        board.reset(rows.len())?;
        for (row, numbers) in rows.iter().enumerate() {
            board.set_row(row, numbers.as_ref())?;
        }
        Ok(board)
    }

    /// Gives the board a new side, and empties it.
    pub(crate) fn reset(&mut self, side: usize) -> Result<(), BoardError> {
        self.side = Side::new(side).ok_or(BoardError::Side(side))?;
        self.planes = [Plane::EMPTY; 4];
        Ok(())
    }

    /// The number of rows, which is also the number of columns.
    pub const fn side(&self) -> usize {
        self.side.get()
    }

    /// What is at `position`, if that is on the board.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Cell> {
        self.side.spot(position).map(|spot| self.cell(spot))
    }

    #[inline(always)]
    pub(super) fn cell(&self, spot: Spot) -> Cell {
        // Written out, since a build for size would loop over the planes twice.
        let [a, b, c, d] = &self.planes;
        Code::from_bits([a.contains(spot), b.contains(spot), c.contains(spot), d.contains(spot)])
            .into()
    }

    /// Puts `cell` at `position`. Nothing falls.
    ///
    /// # Errors
    ///
    /// If `position` is not on the board.
    #[inline]
    pub fn set(&mut self, position: Position, cell: Cell) -> Result<(), BoardError> {
        let spot = self.side.spot(position).ok_or(BoardError::Outside(position))?;
        for (index, plane) in self.planes.iter_mut().enumerate() {
            plane.set(spot, Code::from(cell).bit(index));
        }
        Ok(())
    }

    /// Fills one row from numbers as in the puzzle's input: see [`Cell::from_number`].
    ///
    /// # Errors
    ///
    /// If there is no such row, it has another length, or a number stands for no block. The board
    /// is then unchanged.
    pub fn set_row(&mut self, row: usize, numbers: &[i16]) -> Result<(), BoardError> {
        if numbers.len() != self.side() {
            return Err(BoardError::RowLength { row, length: numbers.len() });
        }
        let first = Position::new(row, 0);
        let height = self.side.spot(first).ok_or(BoardError::Outside(first))?.height;
        let mut codes = [Code::EMPTY; MAX_SIDE];
        for (column, (code, &number)) in codes.iter_mut().zip(numbers).enumerate() {
            let position = Position::new(row, column);
            *code = Code::from_number(number).ok_or(BoardError::Number { position, number })?;
        }
        for (index, plane) in self.planes.iter_mut().enumerate() {
            for (word, code) in plane.0.iter_mut().zip(codes) {
                *word = *word & !(1 << height) | u32::from(code.bit(index)) << height;
            }
        }
        Ok(())
    }

    /// Empties the cells of `group`, which should be a group of this board as it now stands.
    #[inline(always)]
    pub fn remove(&mut self, group: &Group) {
        let [a, b, c, _] = &mut self.planes;
        for x in self.side.columns() {
            let kept = !group.cells[x];
            a[x] &= kept;
            b[x] &= kept;
            c[x] &= kept;
        }
    }

    /// How many blocks are not black.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn loose_blocks(&self) -> u32 {
        let [a, b, c, _] = &self.planes;
        self.side.columns().map(|x| (a[x] | b[x] | c[x]).count_ones()).sum()
    }

    /// How many blocks are rainbows or of this `colour`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn joinable_blocks(&self, colour: Colour) -> u32 {
        let joinable = |x| self.blocks_of(colour, x) | self.rainbows(x);
        self.side.columns().map(|x| joinable(x).count_ones()).sum()
    }

    /// The blocks of one colour in column `x`.
    #[inline(always)]
    pub(super) fn blocks_of(&self, colour: Colour, x: usize) -> u32 {
        let flip = |plane| if Code::from(Cell::Colour(colour)).bit(plane) { 0 } else { u32::MAX };
        let [a, b, c, _] = &self.planes;
        (a[x] ^ flip(0)) & (b[x] ^ flip(1)) & (c[x] ^ flip(2))
    }

    /// The rainbow blocks in column `x`.
    #[inline(always)]
    pub(super) fn rainbows(&self, x: usize) -> u32 {
        let [a, b, c, _] = &self.planes;
        a[x] & b[x] & c[x]
    }

    /// Finds the blocks that a group of `colour` can hold, its own and the rainbows, and says
    /// whether it has any of its own.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn find_joinable(&self, colour: Colour, joinable: &mut PaddedPlane) -> bool {
        let mut own = 0;
        for x in self.side.columns() {
            joinable[x] = self.blocks_of(colour, x) | self.rainbows(x);
            own |= self.blocks_of(colour, x);
        }
        own != 0
    }

    fn write_row(&self, f: &mut fmt::Formatter<'_>, row: usize) -> fmt::Result {
        let mut cells = (0..).map_while(|column| self.get(Position::new(row, column))).enumerate();
        cells.try_for_each(|(column, cell)| {
            f.write_str(if column == 0 { "" } else { " " })?;
            f.write_char(cell.symbol())
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.side()).try_for_each(|row| {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            self.write_row(f, row)
        })
    }
}

/// The picture on lines of its own, so that a failed assertion shows its rows aligned.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.side()).try_for_each(|row| {
            f.write_str("\n ")?;
            self.write_row(f, row)
        })
    }
}

/// Why cells could not be put on a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// No board has this many rows.
    Side(usize),
    /// This position is not on the board.
    Outside(Position),
    /// A row is not as long as the board's side.
    #[non_exhaustive]
    RowLength {
        /// The row, counted from 0.
        row: usize,
        /// How many numbers it was given.
        length: usize,
    },
    /// A number stands for no block.
    #[non_exhaustive]
    Number {
        /// Where it was to go.
        position: Position,
        /// The number.
        number: i16,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Side(side) => write!(f, "a board has 1 to {MAX_SIDE} rows, not {side}"),
            Self::Outside(position) => write!(f, "{position} is not on the board"),
            Self::RowLength { row, length } => {
                let row = row.saturating_add(1);
                write!(f, "row {row} has {length} cells, but the board must be square")
            }
            Self::Number { position, number } => {
                write!(f, "{position} is {number}, but blocks go from -1 to {MAX_COLOURS}")
            }
        }
    }
}

impl core::error::Error for BoardError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shark::tests::board;

    #[test]
    fn rows_and_cells_can_be_overwritten() {
        let mut changing = Board::from_rows(&[[0, 0], [-1, 6]]).unwrap();
        changing.set_row(0, &[-1, 1]).unwrap();
        changing.set(Position::new(1, 0), Cell::Rainbow).unwrap();
        changing.set(Position::new(1, 1), Cell::Empty).unwrap();
        assert_eq!(format!("{changing:?}"), "\n # 1\n * .");
        assert_eq!(board("1 2 3 / 4 5 6 / * # .").loose_blocks(), 7);
    }

    #[test]
    fn bad_cells_are_named_and_change_nothing() {
        let mut kept = board("1 2 / 3 4");
        let refusals = [
            (Board::from_rows(&[[1]; 33]).map(drop), "a board has 1 to 32 rows, not 33"),
            (Board::from_rows(&[[1]; 0]).map(drop), "a board has 1 to 32 rows, not 0"),
            (kept.set_row(2, &[1, 1]), "row 3, column 1 is not on the board"),
            (kept.set_row(1, &[1, 1, 1]), "row 2 has 3 cells, but the board must be square"),
            (kept.set_row(0, &[5, -2]), "row 1, column 2 is -2, but blocks go from -1 to 6"),
            (kept.set(Position::new(0, 2), Cell::Black), "row 1, column 3 is not on the board"),
        ];
        for (refusal, message) in refusals {
            assert_eq!(refusal.unwrap_err().to_string(), message);
        }
        assert_eq!(kept, board("1 2 / 3 4"));
    }
}
