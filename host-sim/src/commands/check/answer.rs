//! The right answer to a test input, from the core, and how it comes about.

use std::io::Write;

use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;

use crate::cases::Case;
use crate::explain::{self, Cropper, Excerpt, Layout};

pub fn expected(case: &Case) -> anyhow::Result<i64> {
    Ok(match case.puzzle {
        Puzzle::Shark => Board::from_rows(&case.rows)?.autoplay().score.into(),
        Puzzle::Tetromino => excerpt(case)?.placement.sum().into(),
    })
}

pub fn write_trace(out: &mut impl Write, case: &Case) -> anyhow::Result<()> {
    let layout = Layout::of_stdout();
    match case.puzzle {
        Puzzle::Shark => explain::write_game(out, &Board::from_rows(&case.rows)?, layout)?,
        Puzzle::Tetromino => explain::write_placement(out, &excerpt(case)?, layout)?,
    }
    Ok(())
}

fn excerpt(case: &Case) -> anyhow::Result<Excerpt> {
    let (mut cropper, (rows, columns)) = (Cropper::new(), case.size());
    cropper.start(rows, columns)?;
    case.rows.iter().try_for_each(|row| cropper.push_row(row))?;
    Ok(cropper.finish()?)
}
