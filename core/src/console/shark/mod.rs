//! Shark on the console: a game to play, and autoplay to watch.

mod adviser;
mod deal;
mod history;
mod motion;
mod par;
mod play;
mod watch;

pub(crate) use deal::deal;
pub(crate) use history::{MAX_MOVES, Move};
pub(crate) use motion::Motion;
pub(crate) use play::SharkPlay;
pub(crate) use watch::SharkWatch;
