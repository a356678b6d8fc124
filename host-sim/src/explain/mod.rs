//! How an answer comes about, as text and as JSON.

mod excerpt;
mod shark;
mod tetromino;
mod text_grid;
mod turns;

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;
use sharkmino_core::text::Event;

use self::excerpt::Cropper;
pub use self::text_grid::Layout;
pub use self::turns::rows;
use crate::input::Input;

pub const HEADING: Style = Style::new().bold();

/// Explains each puzzle in `input`, as soon as it is whole.
pub fn write(out: &mut impl Write, puzzle: Puzzle, input: Input, layout: Layout) -> Result<()> {
    let mut board = Board::EMPTY;
    let mut cropper = Cropper::default();
    let mut gap = "";
    input.for_each_event(puzzle, |event| {
        match (puzzle, event, layout) {
            (Puzzle::Shark, Event::End, Layout::Json) => turns::write_game_json(out, &board)?,
            (_, Event::End, Layout::Json) => {
                tetromino::write_placement_json(out, cropper.finish()?)?
            }
            (_, Event::End, _) => {
                write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
                match puzzle {
                    Puzzle::Shark => shark::write_game(out, &board, layout)?,
                    Puzzle::Tetromino => {
                        tetromino::write_placement(out, cropper.finish()?, layout)?
                    }
                }
            }
            (Puzzle::Shark, ..) => board.apply(event)?,
            (Puzzle::Tetromino, ..) => cropper.apply(event)?,
        }
        Ok(out.flush()?)
    })
}
