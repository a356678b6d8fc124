//! The board and its cells.

use core::fmt;

use super::cell::Code;
use super::plane::{Plane, Side};
use super::{Cell, Colour, Group, MAX_COLOURS, MAX_SIDE};
use crate::Position;

/// A square Shark board of up to [`MAX_SIDE`] cells a side, in about 520 bytes.
///
/// Its `Debug` form is a picture: `#` is black, `*` is rainbow and `.` is empty.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// The three colour bits of each cell's [`Code`].
    pub(super) loose: [Plane; 3],
    pub(super) black: Plane,
    pub(super) side: Side,
}

impl Board {
    /// A board of one empty cell, to fill a `static` until there is a real one.
    pub const EMPTY: Self = Self { loose: [Plane::EMPTY; 3], black: Plane::EMPTY, side: Side::ONE };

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
        let mut board = Self::new(rows.len()).ok_or(BoardError::Side(rows.len()))?;
        for (row, numbers) in rows.iter().enumerate() {
            board.set_row(row, numbers.as_ref())?;
        }
        Ok(board)
    }

    /// The number of rows, which is also the number of columns.
    pub const fn side(&self) -> usize {
        self.side.get()
    }

    /// What is at `position`, if that is on the board.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Cell> {
        let spot = self.side.spot(position)?;
        let [a, b, c] = &self.loose;
        let bits =
            [a.contains(spot), b.contains(spot), c.contains(spot), self.black.contains(spot)];
        Some(Code::from_bits(bits).into())
    }

    /// Puts `cell` at `position`. Nothing falls.
    ///
    /// # Errors
    ///
    /// If `position` is not on the board.
    #[inline]
    pub fn set(&mut self, position: Position, cell: Cell) -> Result<(), BoardError> {
        let spot = self.side.spot(position).ok_or(BoardError::Outside(position))?;
        for (plane, bit) in self.planes_mut().into_iter().zip(Code::from(cell).bits()) {
            plane.set(spot, bit);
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
        let mut cells = [Cell::Empty; MAX_SIDE];
        for (column, (cell, &number)) in cells.iter_mut().zip(numbers).enumerate() {
            let position = Position::new(row, column);
            *cell = Cell::from_number(number).ok_or(BoardError::Number { position, number })?;
        }
        let mut cells = cells.into_iter().take(self.side()).enumerate();
        cells.try_for_each(|(column, cell)| self.set(Position::new(row, column), cell))
    }

    /// Empties the cells of `group`, which should be a group of this board as it now stands.
    #[inline(always)]
    pub fn remove(&mut self, group: &Group) {
        for plane in &mut self.loose {
            plane.subtract(&group.cells);
        }
    }

    /// Makes a quarter turn anticlockwise, black blocks included. Nothing falls.
    #[inline(always)]
    pub fn rotate(&mut self) {
        let side = self.side;
        for plane in self.planes_mut() {
            plane.rotate(side);
        }
    }

    #[inline(always)]
    fn planes_mut(&mut self) -> [&mut Plane; 4] {
        let [a, b, c] = &mut self.loose;
        [a, b, c, &mut self.black]
    }

    /// How many blocks are not black.
    pub(super) fn loose_blocks(&self) -> u32 {
        let [a, b, c] = &self.loose;
        Plane::build(self.side, |x| a.column(x) | b.column(x) | c.column(x)).count(self.side)
    }

    /// The blocks of one colour.
    #[inline(always)]
    pub(super) fn blocks_of(&self, colour: Colour) -> Plane {
        self.loose_with(Cell::Colour(colour).into())
    }

    /// The rainbow blocks.
    #[inline(always)]
    pub(super) fn rainbows(&self) -> Plane {
        self.loose_with(Cell::Rainbow.into())
    }

    #[inline(always)]
    fn loose_with(&self, code: Code) -> Plane {
        let [flip_a, flip_b, flip_c, _] = code.bits().map(|bit| if bit { 0 } else { u32::MAX });
        let [a, b, c] = &self.loose;
        Plane::build(self.side, |x| {
            (a.column(x) ^ flip_a) & (b.column(x) ^ flip_b) & (c.column(x) ^ flip_c)
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.side() {
            writeln!(f)?;
            for cell in (0..).map_while(|column| self.get(Position::new(row, column))) {
                match cell {
                    Cell::Empty => f.write_str(" .")?,
                    Cell::Black => f.write_str(" #")?,
                    Cell::Rainbow => f.write_str(" *")?,
                    Cell::Colour(colour) => write!(f, " {}", colour.number())?,
                }
            }
        }
        Ok(())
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
    RowLength {
        /// The row, counted from 0.
        row: usize,
        /// How many numbers it was given.
        length: usize,
    },
    /// A number stands for no block.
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
