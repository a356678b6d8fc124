//! The Tetromino puzzle.
