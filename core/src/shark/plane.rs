//! A set of cells, one bit each.

use core::ops::{Index, IndexMut, Range};

use super::MAX_SIDE;
use crate::Position;
use crate::processor::{Processor, Scalar, Vector};

/// The length of a board's side. It is stored less one, so that an empty board is all zeros.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Side(u8);

impl Side {
    pub const ONE: Self = Self(0);

    pub const fn new(cells: usize) -> Option<Self> {
        if cells >= 1 && cells <= MAX_SIDE { Some(Self(cells as u8 - 1)) } else { None }
    }

    #[inline(always)]
    pub const fn get(self) -> usize {
        self.0 as usize % MAX_SIDE + 1
    }

    /// The columns that a loop covers. Any beyond the board are empty.
    #[inline(always)]
    #[allow(clippy::unnecessary_min_or_max, reason = "only for `Scalar`")]
    pub fn columns(self) -> Range<usize> {
        0..self.get().max(Processor::MIN_COLUMNS)
    }

    /// Where `position` is in a plane, if it is on the board.
    #[inline]
    pub fn spot(self, position: Position) -> Option<Spot> {
        let Position { row, column } = position;
        (row < self.get() && column < self.get())
            .then(|| Spot { column: column as u8, height: self.0 - row as u8 })
    }

    #[inline]
    pub fn position(self, spot: Spot) -> Position {
        Position::new(usize::from(self.0 - spot.height), spot.column.into())
    }
}

#[allow(dead_code)]
impl Vector {
    /// A loop of fixed length leaves no scalar tail.
    const MIN_COLUMNS: usize = MAX_SIDE;
}

#[allow(dead_code)]
impl Scalar {
    const MIN_COLUMNS: usize = 0;
}

/// A cell's place in a plane.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Spot {
    pub column: u8,
    /// Cells between this one and the floor.
    pub height: u8,
}

impl Spot {
    #[inline(always)]
    pub fn bit(self) -> u32 {
        1 << self.height
    }
}

/// A set of cells: one word for each column, with bit 0 on the floor.
///
/// Gravity then acts inside each word, and no column's loop step depends on another's, which is
/// what lets the compiler put neighbouring columns in the lanes of one vector.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Plane(pub [u32; MAX_SIDE]);

impl Plane {
    pub const EMPTY: Self = Self([0; MAX_SIDE]);

    #[inline(always)]
    pub fn contains(&self, spot: Spot) -> bool {
        self[spot.column.into()] & spot.bit() != 0
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot, present: bool) {
        let word = &mut self[spot.column.into()];
        *word = *word & !spot.bit() | u32::from(present) << spot.height;
    }
}

/// A [`Plane`] with an empty column on either side, so that looking sideways needs no branch.
pub(super) struct PaddedPlane([u32; MAX_SIDE + 2]);

impl PaddedPlane {
    pub const EMPTY: Self = Self([0; MAX_SIDE + 2]);

    /// Column `x` between its two neighbours.
    #[inline(always)]
    pub fn around(&self, x: usize) -> [u32; 3] {
        let x = column(x);
        [self.0[x], self.0[x + 1], self.0[x + 2]]
    }
}

/// A column number that the compiler can see to be in range, so that indexing cannot panic.
#[inline(always)]
fn column(x: usize) -> usize {
    debug_assert!(x < MAX_SIDE);
    x % MAX_SIDE
}

impl Index<usize> for Plane {
    type Output = u32;

    #[inline(always)]
    fn index(&self, x: usize) -> &u32 {
        &self.0[column(x)]
    }
}

impl IndexMut<usize> for Plane {
    #[inline(always)]
    fn index_mut(&mut self, x: usize) -> &mut u32 {
        &mut self.0[column(x)]
    }
}

impl Index<usize> for PaddedPlane {
    type Output = u32;

    #[inline(always)]
    fn index(&self, x: usize) -> &u32 {
        &self.0[column(x) + 1]
    }
}

impl IndexMut<usize> for PaddedPlane {
    #[inline(always)]
    fn index_mut(&mut self, x: usize) -> &mut u32 {
        &mut self.0[column(x) + 1]
    }
}
