//! Solves a pasted text.

use std::error::Error;

use sharkmino_core::Puzzle;
use sharkmino_core::console::Intake;
use sharkmino_core::shark::Board;
use sharkmino_core::tetromino::Scan;
use sharkmino_core::text::{Event, Reader};
use sharkmino_handheld::COLUMNS;

/// Adds a line for each answer and note, and gives the first puzzle.
pub fn solve(
    puzzle: Puzzle,
    text: &[u8],
    lines: &mut Vec<String>,
) -> Result<Box<Intake<COLUMNS>>, Box<dyn Error>> {
    let mut board = Board::EMPTY;
    let mut scan = Box::new(Scan::<COLUMNS>::new());
    let mut first = Box::new(Intake::new(puzzle));
    let mut is_first = true;
    let mut reader = Box::new(Reader::<COLUMNS>::new(puzzle));
    reader.read_all::<Box<dyn Error>>(text, |event| {
        if is_first {
            first.take(event)?;
            is_first = event != Event::End;
        }
        match (event, puzzle) {
            (Event::Skipped(skipped), _) => lines.push(format!("note: {skipped}")),
            (Event::End, Puzzle::Shark) => {
                lines.push(format!("answer: {}", board.autoplay().score))
            }
            (Event::End, Puzzle::Tetromino) => {
                lines.push(format!("answer: {}", scan.finish()?.sum()))
            }
            (_, Puzzle::Shark) => board.apply(event)?,
            (_, Puzzle::Tetromino) => scan.apply(event)?,
        }
        Ok(())
    })?;
    Ok(first)
}
