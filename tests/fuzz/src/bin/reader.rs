//! Any bytes, as either puzzle and cut anywhere, are read as the simple reader reads them. As a
//! picture, they are refused or survive being printed and parsed again.

#![no_main]

#[path = "../../../tests/reader/compare.rs"]
mod compare;

use sharkmino_core::{Puzzle, shark::Board, tetromino::Grid};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for puzzle in [Puzzle::Shark, Puzzle::Tetromino] {
        // The input's own bytes say where to cut it, so a corpus is plain text.
        let mut lengths = input.iter().rev().cycle();
        compare::compare(puzzle, input, || lengths.next().map_or(1, |&length| length.into()));
    }
    let picture = String::from_utf8_lossy(input);
    if let Ok(board) = picture.parse::<Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(grid) = picture.parse::<Grid>() {
        assert_eq!(grid.to_string().parse(), Ok(grid));
    }
});
