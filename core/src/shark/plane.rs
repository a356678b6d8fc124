//! A set of cells, one bit each.

use super::MAX_SIDE;
use crate::Position;

/// How many columns a loop takes at once: a whole vector on a desktop, so that no loop needs a
/// scalar tail, and one on a microcontroller, so that a small board costs little.
const LANES: usize = if cfg!(target_os = "none") { 1 } else { 8 };

/// The length of a board's side. It is stored less one, so that an empty board is all zeros.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    /// How many of a plane's columns a loop should cover: the side, rounded up to whole vectors.
    #[inline(always)]
    pub fn span(self) -> usize {
        self.get().next_multiple_of(LANES)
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

/// A cell's place in a plane.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
pub(super) struct Plane(pub [u32; MAX_SIDE]);

impl Plane {
    pub const EMPTY: Self = Self([0; MAX_SIDE]);

    /// The plane whose columns on a board of this `side` are `column(0)`, `column(1)` and so on.
    #[inline(always)]
    pub fn build(side: Side, column: impl Fn(usize) -> u32) -> Self {
        let mut plane = Self::EMPTY;
        for (x, word) in plane.0.iter_mut().enumerate().take(side.span()) {
            *word = column(x);
        }
        plane
    }

    /// The cells in column `x`. There are none beyond the edges.
    #[inline(always)]
    pub fn column(&self, x: usize) -> u32 {
        self.0.get(x).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn contains(&self, spot: Spot) -> bool {
        self.column(spot.column.into()) & spot.bit() != 0
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot, present: bool) {
        if let Some(word) = self.0.get_mut(usize::from(spot.column)) {
            *word = *word & !spot.bit() | u32::from(present) << spot.height;
        }
    }

    /// Takes away the cells of `other`.
    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= !other;
        }
    }

    #[inline(always)]
    pub fn count(&self, side: Side) -> u32 {
        self.0.iter().take(side.span()).map(|word| word.count_ones()).sum()
    }

    /// The lowest cell of the leftmost column that has any.
    #[inline(always)]
    pub fn first(&self) -> Option<Spot> {
        let (column, word) = (0..).zip(self.0).find(|&(_, word)| word != 0)?;
        Some(Spot { column, height: word.trailing_zeros() as u8 })
    }

    /// Makes a quarter turn anticlockwise on a board of this `side`.
    ///
    /// A cell's height becomes its column, counted from the right, and its column becomes its
    /// height. Each round trades one bit of the one for one bit of the other.
    #[inline(always)]
    pub fn rotate(&mut self, side: Side) {
        let to_ceiling = MAX_SIDE - side.get();
        let words = self.0.map(|word| word << to_ceiling);
        let words = trade::<16, 0x0000_FFFF>(&words);
        let words = trade::<8, 0x00FF_00FF>(&words);
        let words = trade::<4, 0x0F0F_0F0F>(&words);
        let words = trade::<2, 0x3333_3333>(&words);
        self.0 = trade::<1, 0x5555_5555>(&words);
    }
}

/// One round of [`Plane::rotate`]. `LOW` has the lower `STEP` bits of every `2 * STEP`.
///
/// Interleaving the results brings the next bit of the column number to the top, so every round
/// pairs the same two halves, which vectorises well.
#[inline(always)]
fn trade<const STEP: u32, const LOW: u32>(words: &[u32; MAX_SIDE]) -> [u32; MAX_SIDE] {
    let mut traded = [0; MAX_SIDE];
    let (left, right) = words.split_at(MAX_SIDE / 2);
    for (pair, (left, right)) in traded.as_chunks_mut().0.iter_mut().zip(left.iter().zip(right)) {
        *pair = [(left >> STEP & LOW) | (right & !LOW), (left & LOW) | (right << STEP & !LOW)];
    }
    traded
}
