//! Reads the board's `answer` lines.

use anyhow::{Context, Result};
use sharkmino_core::Puzzle;

use crate::answers::{Answers, SharkAnswer, TetrominoAnswer};

/// Prints the answer in `line`, which is what followed the word `answer`.
pub fn print(puzzle: Puzzle, line: &str, answers: &mut Answers) -> Result<()> {
    let garbled = || format!("the board's answer makes no sense: {line}");
    match puzzle {
        Puzzle::Shark => {
            let answer = shark(line).with_context(garbled)?;
            answers.print(answer.score, &answer)
        }
        Puzzle::Tetromino => {
            let answer = tetromino(line).with_context(garbled)?;
            answers.print(answer.sum, &answer)
        }
    }
}

fn shark(line: &str) -> Option<SharkAnswer> {
    let score = line.split(' ').next()?.parse().ok()?;
    Some(SharkAnswer { score, turns: field(line, "turns=")?.parse().ok()? })
}

fn tetromino(line: &str) -> Option<TetrominoAnswer> {
    let cell = |cell: &str| {
        let (row, column) = cell.split_once(',')?;
        Some([row.parse().ok()?, column.parse().ok()?])
    };
    let cells: Vec<_> = field(line, "cells=")?.split(';').map(cell).collect::<Option<_>>()?;
    Some(TetrominoAnswer {
        sum: line.split(' ').next()?.parse().ok()?,
        piece: field(line, "piece=")?.to_owned(),
        cells: cells.try_into().ok()?,
    })
}

fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split(' ').find_map(|field| field.strip_prefix(key))
}
