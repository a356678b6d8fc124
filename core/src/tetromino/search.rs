//! The depth-first search, on an explicit stack.

use heapless::Vec;

use super::{Grid, Placement, Shape};
use crate::Position;

/// The classic method: from every cell, walk every path of four cells, and then try the four T
/// shapes around that cell, which branch and so are not paths.
///
/// ```
/// use sharkmino_core::tetromino::{Grid, Search};
///
/// let grid: Grid = "1 9 1 / 8 7 6".parse()?;
/// let mut search = Search::new();
/// while search.step(&grid).is_some() {
///     assert!(search.path().len() <= 4);
/// }
/// assert_eq!(search.best(), grid.best());
/// # Ok::<(), sharkmino_core::text::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Search {
    /// The cell that the current paths start from.
    origin: Position,
    /// The cells under inspection. A tetromino has four, so no path needs more.
    path: Vec<Position, 4>,
    /// For each cell of the walk, how many of its four neighbours have been tried.
    tried: Vec<u8, 4>,
    /// Once the walk from `origin` is over: how many of its four T shapes have been tried.
    tees_tried: Option<u8>,
    best: Option<Placement>,
}

/// What one step of a [`Search`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Step {
    /// The path reached a new cell, but is not yet four long.
    Walked,
    /// The path is four cells long, or the cells are a T, and their sum was tried.
    Tried(Placement),
}

impl Search {
    /// A search before its first step.
    pub const fn new() -> Self {
        Self {
            origin: Position::new(0, 0),
            path: Vec::new(),
            tried: Vec::new(),
            tees_tried: None,
            best: None,
        }
    }

    /// Takes one step on `grid`, which must be the same in every call, or returns `None` when the
    /// search is over. A cell takes at most 57 steps.
    pub fn step(&mut self, grid: &Grid) -> Option<Step> {
        while grid.get(self.origin).is_some() {
            let moved = if self.tees_tried.is_none() { self.walk(grid) } else { self.branch(grid) };
            if moved.is_some() {
                return Some(self.try_path(grid).map_or(Step::Walked, Step::Tried));
            }
            self.next_stage(grid);
        }
        None
    }

    /// The cells that the last step looked at, starting with the one it set out from.
    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// The best placement so far. After the last step it is the answer, or `None` if no shape fits.
    pub const fn best(&self) -> Option<Placement> {
        self.best
    }

    /// Moves to the next path from `origin`, backing up as far as needed, if there is one.
    fn walk(&mut self, grid: &Grid) -> Option<()> {
        let mut next = self.path.is_empty().then_some(self.origin);
        while next.is_none() {
            let (&end, tried) = self.path.last().zip(self.tried.last_mut())?;
            match neighbours(end).get(usize::from(*tried)).filter(|_| !self.path.is_full()) {
                Some(cell) => {
                    *tried += 1;
                    next =
                        cell.filter(|&cell| grid.get(cell).is_some() && !self.path.contains(&cell));
                }
                None => {
                    self.path.pop();
                    self.tried.pop();
                }
            }
        }
        self.path.push(next?).ok()?;
        self.tried.push(0).ok()
    }

    /// Moves to the next T that is centred on `origin` and fits the grid, if there is one.
    fn branch(&mut self, grid: &Grid) -> Option<()> {
        let arms = neighbours(self.origin).map(|arm| arm.filter(|&arm| grid.get(arm).is_some()));
        let left_out = self.tees_tried.as_mut()?;
        while *left_out < 4 {
            let kept =
                (0..).zip(arms).filter(|(arm, _)| arm != left_out).filter_map(|(_, arm)| arm);
            self.path.clear();
            [self.origin].into_iter().chain(kept).try_for_each(|cell| self.path.push(cell)).ok()?;
            *left_out += 1;
            if self.path.is_full() {
                return Some(());
            }
        }
        None
    }

    /// Goes from the walk to the T shapes, or from those to the next cell.
    fn next_stage(&mut self, grid: &Grid) {
        self.path.clear();
        if self.tees_tried.take().is_none() {
            self.tees_tried = Some(0);
        } else if self.origin.column + 1 < grid.columns() {
            self.origin.column += 1;
        } else {
            self.origin = Position::new(self.origin.row + 1, 0);
        }
    }

    fn try_path(&mut self, grid: &Grid) -> Option<Placement> {
        let (shape, corner) = Shape::covering(self.path.as_slice().try_into().ok()?)?;
        let placement = grid.place(shape, corner)?;
        placement.keep_if_better(&mut self.best);
        Some(placement)
    }
}

/// The cells to the right of, below, to the left of and above a cell. Row and column 0 lack one.
fn neighbours(Position { row, column }: Position) -> [Option<Position>; 4] {
    [
        Some(Position::new(row, column + 1)),
        Some(Position::new(row + 1, column)),
        column.checked_sub(1).map(|column| Position::new(row, column)),
        row.checked_sub(1).map(|row| Position::new(row, column)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step's path, as the values under it.
    fn steps(grid: &Grid) -> std::vec::Vec<String> {
        let mut search = Search::new();
        let steps = core::iter::from_fn(|| {
            let tried = matches!(search.step(grid)?, Step::Tried(_));
            assert_eq!(tried, search.path().len() == 4);
            Some(search.path().iter().map(|&cell| grid.get(cell).unwrap().to_string()).collect())
        });
        steps.take(1_000).collect()
    }

    #[test]
    fn walks_every_path_and_then_the_tees_of_each_cell() {
        let grid = "1 2 3 / 4 5 6".parse().unwrap();
        let from_1 = "1 12 123 1236 125 1256 1254 14 145 1456 1452";
        let from_2 = "2 23 236 2365 25 256 2563 254 2541 21 214 2145 2351";
        let steps = steps(&grid);
        assert_eq!(steps[..24].join(" "), format!("{from_1} {from_2}"));
        assert_eq!(steps.len(), 4 * 11 + 2 * 13);
    }

    #[test]
    fn three_cells_have_no_placement() {
        assert_eq!(steps(&"1 2 3".parse().unwrap()).join(" "), "1 12 123 2 23 21 3 32 321");
    }
}
