//! Answers as the commands print them: a plain number, or a line of JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Context, Result};
use serde::Serialize;
use sharkmino_core::Position;
use sharkmino_core::tetromino::Placement;

const CANNOT_WRITE: &str = "cannot write the answers";

/// The JSON form of a Shark answer.
#[derive(Serialize)]
pub struct SharkAnswer {
    pub score: u32,
    pub turns: u32,
}

/// The JSON form of a Tetromino answer, with rows and columns counted from 1.
#[derive(Serialize)]
pub struct TetrominoAnswer {
    pub sum: i32,
    pub piece: String,
    pub cells: [[usize; 2]; 4],
}

impl From<Placement> for TetrominoAnswer {
    fn from(best: Placement) -> Self {
        Self {
            sum: best.sum(),
            piece: best.shape().piece().to_string(),
            cells: best.cells().map(Position::counted_from_one),
        }
    }
}

/// Holds answers back only while more input is at hand, so a slow pipe gets each one promptly.
pub struct Answers {
    out: BufWriter<StdoutLock<'static>>,
    json: bool,
}

impl Answers {
    pub fn new(json: bool) -> Self {
        Self { out: BufWriter::new(io::stdout().lock()), json }
    }

    pub fn print(&mut self, plain: impl Display, detailed: &impl Serialize) -> Result<()> {
        if self.json {
            writeln!(self.out, "{}", serde_json::to_string(detailed)?)
        } else {
            writeln!(self.out, "{plain}")
        }
        .context(CANNOT_WRITE)
    }

    pub fn flush(&mut self) -> Result<()> {
        self.out.flush().context(CANNOT_WRITE)
    }
}
