//! Tetromino by brute force, with shapes that are grown rather than listed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The rows and columns of four cells, in reading order.
pub type Cells = [(usize, usize); 4];

/// Every way to join four cells through their sides, pushed into the top left corner.
pub fn shapes() -> Vec<Cells> {
    let mut shapes = BTreeSet::from([BTreeSet::from([(0, 0)])]);
    for _ in 1..4 {
        let mut grown = BTreeSet::new();
        for shape in &shapes {
            for &(row, column) in shape {
                for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                    let mut larger: BTreeSet<(i32, i32)> = shape.clone();
                    if larger.insert((row + down, column + right)) {
                        grown.insert(in_the_corner(&larger));
                    }
                }
            }
        }
        shapes = grown;
    }
    let unsigned = |shape: BTreeSet<(i32, i32)>| {
        let cells: Vec<_> = shape.iter().map(|&(r, c)| (r as usize, c as usize)).collect();
        cells.try_into().expect("each round adds one cell")
    };
    shapes.into_iter().map(unsigned).collect()
}

fn in_the_corner(shape: &BTreeSet<(i32, i32)>) -> BTreeSet<(i32, i32)> {
    let (top, left) =
        shape.iter().fold((i32::MAX, i32::MAX), |(top, left), &(r, c)| (top.min(r), left.min(c)));
    shape.iter().map(|&(row, column)| (row - top, column - left)).collect()
}

/// The largest sum, and the first cells in reading order that have it; `None` if no shape fits.
pub fn best(grid: &[Vec<i16>]) -> Option<(i32, Cells)> {
    let shapes = shapes();
    let mut best = None;
    for (top, row) in grid.iter().enumerate() {
        for left in 0..row.len() {
            for shape in &shapes {
                let cells = shape.map(|(row, column)| (top + row, left + column));
                let values = cells.iter().map(|&(r, c)| Some(i32::from(*grid.get(r)?.get(c)?)));
                if let Some(sum) = values.sum::<Option<i32>>() {
                    best = best.max(Some((sum, Reverse(cells))));
                }
            }
        }
    }
    best.map(|(sum, Reverse(cells))| (sum, cells))
}
