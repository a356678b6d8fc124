//! Tetromino grids, in styles that move the best piece to where solutions forget to look.

use itertools::Itertools;
use sharkmino_core::tetromino::Shape;
use sharkmino_core::{Position, Puzzle};

use super::{Case, Dice};

/// The largest value that the judge allows.
pub const HIGHEST: i16 = 1000;

/// A grid in a style that `dice` choose.
pub fn grid(height: usize, width: usize, dice: &mut Dice) -> Case {
    let size = (height, width);
    match dice.between(1, 10) {
        // Few distinct values, so that many placements tie.
        1 => {
            let least = dice.pick(&[1, HIGHEST - 1]);
            scatter(size, dice, |_, _, _| (least, least + 1))
        }
        // Lone peaks, which tempt a search to count one twice or to join two that are too far apart.
        2 => scatter(size, dice, |_, _, dice| tall_if(dice.chance(15))),
        // A high frame, for the best piece on an edge.
        3 => scatter(size, dice, |row, column, _| {
            tall_if(row == 0 || column == 0 || row == height - 1 || column == width - 1)
        }),
        // A high snake through every other row.
        4 => scatter(size, dice, |row, column, _| {
            tall_if(row % 2 == 0 || column == if row % 4 == 1 { width - 1 } else { 0 })
        }),
        // A slope up to the last corner.
        5 => scatter(size, dice, |row, column, _| {
            let level = (row + column) * 900 / (height + width);
            (level as i16 + 1, level as i16 + 100)
        }),
        6..=8 => {
            let shape = dice.pick(&Shape::ALL);
            let mut offset = |room| {
                let anywhere = dice.between(0, room);
                dice.pick(&[0, room, anywhere])
            };
            let corner =
                Position::new(offset(height - shape.rows()), offset(width - shape.columns()));
            scatter(size, dice, |row, column, _| tall_if(covers(shape, corner, row, column)))
        }
        _ => scatter(size, dice, |_, _, _| (1, HIGHEST)),
    }
}

/// A grid whose best piece is in the last corner, so that all of it must be read and tried.
pub fn cornered(height: usize, width: usize, dice: &mut Dice) -> Case {
    let shape = dice.pick(&Shape::ALL);
    let corner = Position::new(height - shape.rows(), width - shape.columns());
    scatter((height, width), dice, |row, column, _| {
        if covers(shape, corner, row, column) { (HIGHEST, HIGHEST) } else { (1, HIGHEST - 1) }
    })
}

/// Whether `shape`, with its box's top left at `corner`, lies on this cell.
pub fn covers(shape: Shape, corner: Position, row: usize, column: usize) -> bool {
    shape.cells().iter().any(|at| (corner.row + at.row, corner.column + at.column) == (row, column))
}

/// A shape on one line, row by row: `###/.#.` is a T.
pub fn drawn(shape: Shape) -> String {
    let symbol =
        |row, column| if covers(shape, Position::default(), row, column) { '#' } else { '.' };
    let row = |row| (0..shape.columns()).map(|column| symbol(row, column)).collect::<String>();
    (0..shape.rows()).map(row).join("/")
}

/// Draws each cell from the bounds that `bounds` gives for its row and column.
fn scatter(
    size: (usize, usize),
    dice: &mut Dice,
    bounds: impl Fn(usize, usize, &mut Dice) -> (i16, i16),
) -> Case {
    Case::from_fn(Puzzle::Tetromino, size, |row, column| {
        let (least, most) = bounds(row, column, dice);
        dice.value(least, most)
    })
}

fn tall_if(tall: bool) -> (i16, i16) {
    if tall { (HIGHEST - 300, HIGHEST) } else { (1, 99) }
}
