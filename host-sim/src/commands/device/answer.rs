//! Reads the board's `answer` lines, and refuses any that the puzzle could not have.

use anyhow::{Context, Result};
use sharkmino_core::Puzzle;
use sharkmino_core::tetromino::{MAX_VALUE, Shape};

use crate::answers::{Answers, SharkAnswer, TetrominoAnswer};

/// Prints the answer in `line`, which is what followed the word `answer`.
pub fn print(puzzle: Puzzle, size: [usize; 2], line: &str, answers: &mut Answers) -> Result<()> {
    let garbled = || format!("the board's answer makes no sense: {line}");
    match puzzle {
        Puzzle::Shark => {
            let answer = shark(line, size).with_context(garbled)?;
            answers.print(answer.score, &answer)
        }
        Puzzle::Tetromino => {
            let answer = tetromino(line, size).with_context(garbled)?;
            answers.print(answer.sum, &answer)
        }
    }
}

fn shark(line: &str, [rows, columns]: [usize; 2]) -> Option<SharkAnswer> {
    let score = line.split(' ').next()?.parse().ok()?;
    let turns: u32 = field(line, "turns=")?.parse().ok()?;
    // Each turn removes at least two blocks. The most is scored by pairs and one group of the rest.
    let spare = ((rows * columns) as u32).checked_sub(turns.checked_mul(2)?)?;
    let most = turns.checked_sub(1).map_or(0, |pairs| 4 * pairs + (spare + 2).pow(2));
    (4 * turns..=most).contains(&score).then_some(SharkAnswer { score, turns })
}

fn tetromino(line: &str, [rows, columns]: [usize; 2]) -> Option<TetrominoAnswer> {
    let cell = |cell: &str| {
        let (row, column) = cell.split_once(',')?;
        let row = row.parse().ok()?;
        let column = column.parse().ok()?;
        ((1..=rows).contains(&row) && (1..=columns).contains(&column)).then_some([row, column])
    };
    let cells: Vec<_> = field(line, "cells=")?.split(';').map(cell).collect::<Option<_>>()?;
    let cells: [[usize; 2]; 4] = cells.try_into().ok()?;
    let sum: i32 = line.split(' ').next()?.parse().ok()?;
    let piece = field(line, "piece=")?.to_owned();

    let top = cells.iter().map(|at| at[0]).min()?;
    let left = cells.iter().map(|at| at[1]).min()?;
    let covers = |shape: &Shape| shape.cells().map(|at| [top + at.row, left + at.column]) == cells;
    let shape = Shape::ALL.into_iter().find(covers)?;
    let is_possible =
        shape.piece().to_string() == piece && sum.unsigned_abs() <= 4 * MAX_VALUE as u32;
    is_possible.then_some(TetrominoAnswer { sum, piece, cells })
}

fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split(' ').find_map(|field| field.strip_prefix(key))
}
