//! What a cell can hold.

use super::MAX_COLOURS;

/// One of the ordinary colours, numbered from 1 to [`MAX_COLOURS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Colour(u8);

impl Colour {
    pub(crate) const ALL: [Self; MAX_COLOURS] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The colour with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number as usize <= MAX_COLOURS { Some(Self(number)) } else { None }
    }

    /// The colour's number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// The content of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Cell {
    /// Nothing: its block was removed or has fallen.
    Empty,
    /// A block that never falls and joins no group.
    Black,
    /// A block that joins a group of any colour.
    Rainbow,
    /// An ordinary block.
    Colour(Colour),
}

impl Cell {
    /// The block that a number in the puzzle's input stands for: -1 is black, 0 is rainbow,
    /// and 1 to 6 are colours.
    pub fn from_number(number: i16) -> Option<Self> {
        Code::from_number(number).map(Self::from)
    }

    /// The block's number in the puzzle's input. An empty cell has none.
    pub const fn number(self) -> Option<i16> {
        match self {
            Self::Empty => None,
            Self::Black => Some(-1),
            Self::Rainbow => Some(0),
            Self::Colour(colour) => Some(colour.0 as i16),
        }
    }

    /// The cell's character in a picture of a board.
    pub(crate) const fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Black => '#',
            Self::Rainbow => '*',
            Self::Colour(colour) => (b'0' + colour.0) as char,
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Black),
            '*' => Some(Self::Rainbow),
            _ => Colour::new(symbol.to_digit(10)? as u8).map(Self::Colour),
        }
    }
}

/// A cell as one bit for each of the board's planes.
///
/// The three low bits are the colour: none set for a cell with nothing loose in it, and all set
/// for a rainbow. The fourth marks a black block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Code(u8);

impl Code {
    pub const EMPTY: Self = Self(0b0000);
    const RAINBOW: Self = Self(0b0111);
    const BLACK: Self = Self(0b1000);

    #[inline(always)]
    pub fn from_bits([a, b, c, d]: [bool; 4]) -> Self {
        Self(u8::from(a) | u8::from(b) << 1 | u8::from(c) << 2 | u8::from(d) << 3)
    }

    /// A table, because a branch on a random block is often mispredicted.
    #[inline(always)]
    pub fn from_number(number: i16) -> Option<Self> {
        const FROM_MINUS_ONE: [u8; 2 + MAX_COLOURS] =
            [Code::BLACK.0, Code::RAINBOW.0, 1, 2, 3, 4, 5, 6];
        FROM_MINUS_ONE.get((number as usize).wrapping_add(1)).copied().map(Self)
    }

    /// The cell's bit in one of the four planes.
    #[inline(always)]
    pub fn bit(self, plane: usize) -> bool {
        self.0 >> plane & 1 != 0
    }
}

impl From<Cell> for Code {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::EMPTY,
            Cell::Black => Self::BLACK,
            Cell::Rainbow => Self::RAINBOW,
            Cell::Colour(colour) => Self(colour.0),
        }
    }
}

impl From<Code> for Cell {
    #[inline]
    fn from(code: Code) -> Self {
        match code {
            Code::EMPTY => Self::Empty,
            Code::RAINBOW => Self::Rainbow,
            Code::BLACK => Self::Black,
            Code(number) => Self::Colour(Colour(number)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_to_six_are_colours() {
        let colours: Vec<_> = (0..=u8::MAX).filter_map(Colour::new).map(Colour::number).collect();
        assert_eq!(colours, [1, 2, 3, 4, 5, 6]);
    }

    #[test]
    fn every_block_has_one_number() {
        let blocks = (i16::MIN..=i16::MAX).filter_map(Cell::from_number);
        let numbers: Vec<_> = blocks.filter_map(Cell::number).collect();
        assert_eq!(numbers, [-1, 0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(Cell::Empty.number(), None);
    }

    #[test]
    fn every_cell_survives_the_bit_planes() {
        for cell in (-1..=6).filter_map(Cell::from_number).chain([Cell::Empty]) {
            assert_eq!(
                Cell::from(Code::from_bits([0, 1, 2, 3].map(|plane| Code::from(cell).bit(plane)))),
                cell
            );
        }
    }
}
