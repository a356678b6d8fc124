//! Picks the levels and writes their table. `docs/levels.md` explains the method.

mod shark;
mod tetromino;

use std::{fs, io};

use oorandom::Rand32;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/src/deals/level_table.rs");

const TYPES: &str = "\
//! The levels, which are the same in every release.
//!
//! Written by `cargo run --release -p sharkmino-tests --example levels`; do not edit. The tries
//! above each level are its difficulty, as `docs/levels.md` explains.

pub(crate) struct SharkLevel {
    /// A picture, as `Board` parses it.
    pub board: &'static str,
    /// The game that reaches the three-star score: for each move, 0xRC, the row and column (from 0)
    /// of the group's anchor.
    pub solution: &'static [u8],
    /// The scores for one, two and three stars. The third is the proven best.
    pub targets: [i16; 3],
}

pub(crate) struct TetrominoLevel {
    pub columns: u8,
    /// The numbers in reading order.
    pub values: &'static [i8],
    /// The sums for one, two and three stars. The third is the best sum.
    pub targets: [i16; 3],
}
";

/// A level as it goes into the table.
struct Entry {
    tries: f64,
    /// The fields, as one or two lines of Rust.
    fields: String,
    lesson: &'static str,
}

fn main() -> io::Result<()> {
    let tetromino = array("TETROMINO", "TetrominoLevel", &tetromino::pick());
    let shark = array("SHARK", "SharkLevel", &shark::pick());
    fs::write(TABLE, [TYPES, &shark, &tetromino].join("\n"))
}

fn array(name: &str, kind: &str, entries: &[Entry]) -> String {
    let count = entries.len();
    let mut text = format!("#[rustfmt::skip]\npub(crate) static {name}: [{kind}; {count}] = [\n");
    for (number, Entry { tries, fields, .. }) in (1..).zip(entries) {
        let fields = fields.replace('\n', "\n        ");
        text += &format!("    // Level {number}, {tries:.1} tries\n    {kind} {{ {fields} }},\n");
    }
    let count = entries.iter().rposition(|entry| !entry.lesson.is_empty()).map_or(0, |at| at + 1);
    text += "];\n\n/// The rule that each of the first levels teaches, or nothing.\n";
    text += &format!("pub(crate) static {name}_LESSONS: [&str; {count}] = [\n");
    text.extend(entries[..count].iter().map(|entry| format!("    {:?},\n", entry.lesson)));
    text + "];\n"
}

/// The difficulties to aim at, each `growth` times the one before.
fn curve(first: f64, growth: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(first), move |tries| Some(tries * growth))
}

/// The factor by which `tries` misses `aim`, in either direction.
fn miss(tries: f64, aim: f64) -> f64 {
    (tries / aim).max(aim / tries)
}

fn below(random: &mut Rand32, end: usize) -> usize {
    random.rand_range(0..end as u32) as usize
}
