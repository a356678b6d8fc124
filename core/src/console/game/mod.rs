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

pub(crate) use deal::{Deal, GameName, Origin, PuzzleKey};
pub(crate) use held_piece::HeldPiece;
pub(crate) use history::{Checkpoint, Move};
pub(crate) use motion::Motion;
pub(crate) use progress::{Best, LevelRecord, LevelRecords, Mark, Marks, Progress, Records};
pub(crate) use session::stars_for;
pub(crate) use session::{Edit, GameStatus, Playing, Session};
pub use session::{Game, Mode};
pub(crate) use settings::{Settings, Speed};
pub(crate) use shark::{Aid, Autoplay, SharkGame};
pub(crate) use tetromino::{Tally, TetrominoGame};
pub(crate) use watch::{Pace, SharkWatch, TetrominoReplay, TetrominoWatch, Watching};
