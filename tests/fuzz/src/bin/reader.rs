//! Any bytes, as either puzzle and cut anywhere, are read as the simple reader reads them.

#![no_main]

#[path = "../../../tests/reader/compare.rs"]
mod compare;

use sharkmino_core::Puzzle;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for puzzle in [Puzzle::Shark, Puzzle::Tetromino] {
        // The input's own bytes say where to cut it, so a corpus is plain text.
        let mut lengths = input.iter().rev().cycle();
        compare::compare(puzzle, input, || lengths.next().map_or(1, |&length| length.into()));
    }
});
