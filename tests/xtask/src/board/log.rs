//! The firmware's defmt log.

use anyhow::{Context, Result, bail};
use defmt_decoder::{DecodeError, Table};
use serde::Serialize;

/// The console's status, as the firmware logs it with each frame that changes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Screen {
    /// The screen's name.
    #[serde(rename = "screen")]
    pub name: String,
    /// The score so far.
    pub score: i32,
    /// The moves made.
    pub moves: u32,
    /// Whether the game or the watch has finished.
    pub over: bool,
}

/// Decodes `bytes` into lines of time, level and message.
pub(super) fn decode(elf: &[u8], bytes: &[u8]) -> Result<Vec<String>> {
    let table = Table::parse(elf)?.context("the firmware has no log")?;
    let mut decoder = table.new_stream_decoder();
    decoder.received(bytes);
    let mut lines = Vec::new();
    loop {
        match decoder.decode() {
            Ok(frame) => lines.push(frame.display(false).to_string()),
            Err(DecodeError::UnexpectedEof) => return Ok(lines),
            Err(DecodeError::Malformed) => bail!("the log is garbled after {:?}", lines.last()),
        }
    }
}

pub(super) fn parse_screen(line: &str) -> Option<Screen> {
    let words: Vec<_> = line.split(' ').collect();
    let [.., "screen", name, "score", score, "moves", moves, "over", over] = words[..] else {
        return None;
    };
    Some(Screen {
        name: name.to_owned(),
        score: score.parse().ok()?,
        moves: moves.parse().ok()?,
        over: over.parse().ok()?,
    })
}
