//! A group of blocks that can be removed together.

use core::fmt;

use super::Colour;
use super::plane::{Plane, Side, Spot};
use crate::Position;

/// A group on a [`Board`](super::Board). It describes the board as it stood when the group was
/// found.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Group {
    pub(super) cells: Plane,
    pub(super) rank: Rank,
    pub(super) colour: Colour,
    pub(super) side: Side,
}

impl Group {
    /// The number of blocks, rainbows included: at least 2.
    pub fn size(&self) -> usize {
        self.rank.size()
    }

    /// The number of rainbow blocks.
    pub fn rainbows(&self) -> usize {
        self.rank.rainbows()
    }

    /// The first coloured block in reading order. A rainbow block is never the anchor.
    pub fn anchor(&self) -> Position {
        self.side.position(self.rank.anchor())
    }

    /// The colour of the blocks that are not rainbows.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// What removing the group scores: its size squared.
    pub fn points(&self) -> u32 {
        (self.size() as u32).pow(2)
    }

    /// Whether the block at `position` belongs to the group.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.side.spot(position).is_some_and(|spot| self.cells.contains(spot))
    }

    /// The group's blocks, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        let side = self.side.get();
        (0..side)
            .flat_map(move |row| (0..side).map(move |column| Position::new(row, column)))
            .filter(|&position| self.contains(position))
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group")
            .field("colour", &self.colour.number())
            .field("size", &self.size())
            .field("rainbows", &self.rainbows())
            .field("anchor", &self.anchor())
            .finish_non_exhaustive()
    }
}

/// A group's size, rainbow count and anchor, packed so that autoplay's choice is the largest.
///
/// From the top: 11 bits of size, 11 of rainbows, 5 of the anchor's depth below the ceiling of the
/// largest board, and 5 of its column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Rank(u32);

impl Rank {
    #[inline(always)]
    pub fn new(size: u32, rainbows: u32, anchor: ReadingOrder) -> Self {
        Self(size << 21 | rainbows << 10 | anchor.0)
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        (self.0 >> 21) as usize
    }

    #[inline(always)]
    pub fn rainbows(self) -> usize {
        (self.0 >> 10 & 0x7FF) as usize
    }

    #[inline(always)]
    pub fn anchor(self) -> Spot {
        Spot { column: self.0 as u8 & 31, height: 31 - ((self.0 >> 5) as u8 & 31) }
    }
}

/// A cell's place in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ReadingOrder(u32);

impl ReadingOrder {
    /// Later than every cell.
    pub const END: Self = Self(u32::MAX);

    /// The place of the highest of `cells` in column `x`; later than every cell if there is none.
    #[inline(always)]
    pub fn of_highest(x: usize, cells: u32) -> Self {
        Self(cells.leading_zeros() << 5 | x as u32)
    }
}
