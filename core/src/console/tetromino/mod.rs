//! Tetromino on the console: rounds to play, and the search to watch.

mod deal;
mod grid;
mod hand;
mod play;
mod scoring;
mod watch;

pub(crate) use deal::deal;
pub(crate) use hand::Hand;
pub(crate) use play::{ROUNDS, Tally, TetrominoPlay};
pub(crate) use watch::TetrominoWatch;
