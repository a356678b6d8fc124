//! Play without keys or pixels: games, watches, hints and scores.

mod deal;
mod held_piece;
mod hints;
mod history;
mod motion;
mod progress;
mod session;
mod settings;
mod shark;
mod tetromino;
mod watch;

pub(crate) use deal::{Deal, DealRef, GameName, Origin, PuzzleKey};
pub(crate) use held_piece::HeldPiece;
pub(crate) use history::{Checkpoint, Move};
pub(crate) use motion::Motion;
pub(crate) use progress::{LevelRecord, LevelRecords, Mark, Marks, Progress};
pub(crate) use session::{Edit, GameStatus, Playing, Session, stars_for};
pub use session::{Game, Mode};
pub(crate) use settings::{Settings, Speed};
pub(crate) use shark::{Aid, Autoplay, SharkGame};
pub(crate) use tetromino::{Tally, TetrominoGame, sum_of};
pub(crate) use watch::{Pace, SearchWatch, SharkWatch, Subject, Watch};
