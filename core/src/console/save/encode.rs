//! Writing a save.

use super::{LOADED, MAGIC, NO_GAME, SHARK_GAME, TETROMINO_GAME, VERSION};
use crate::console::settings::Best;
use crate::console::shark::{Move, SharkPlay};
use crate::console::tetromino::TetrominoPlay;
use crate::console::{Console, GameId};
use crate::shark::{Board, Cell};
use crate::tetromino::Shape;
use crate::{Position, Puzzle};

impl Console {
    /// Passes every byte before the checksum to `put`.
    pub(super) fn encode(&self, put: &mut impl FnMut(&[u8])) {
        let settings = &self.settings;
        put(&MAGIC);
        put(&[
            VERSION,
            settings.preset(Puzzle::Shark).level,
            settings.preset(Puzzle::Tetromino).level,
        ]);
        let records = || self.records.all().filter(|&(_, best)| best != Best::NONE);
        put(&[settings.speed.quarters() as u8, records().count() as u8]);
        for (preset, best) in records() {
            put(&[preset.code()]);
            put(&best.unaided.to_le_bytes());
            put(&best.hinted.to_le_bytes());
        }
        match self.playing {
            None => put(&[NO_GAME]),
            Some(Puzzle::Shark) => shark(&self.shark, put),
            Some(Puzzle::Tetromino) => tetromino(&self.tetromino, put),
        }
    }
}

fn origin(id: Option<GameId>, put: &mut impl FnMut(&[u8])) {
    let Some(id) = id else { return put(&[LOADED]) };
    put(&[id.preset.code()]);
    put(&id.number.to_le_bytes());
}

fn shark(game: &SharkPlay, put: &mut impl FnMut(&[u8])) {
    put(&[SHARK_GAME, game.hinted.into()]);
    origin(game.id, put);
    if game.id.is_none() {
        board(game.history.first_board(), put);
    }
    put(&Move::new(game.cursor()).0);
    put(&game.adviser.best().to_le_bytes());
    put(&(game.history.played() as u16).to_le_bytes());
    for moves in [game.history.moves(), game.adviser.line()] {
        put(&(moves.len() as u16).to_le_bytes());
        moves.iter().for_each(|next| put(&next.0));
    }
}

/// Two cells to a byte, each as its number in the puzzle's input plus one.
fn board(board: &Board, put: &mut impl FnMut(&[u8])) {
    put(&[board.side() as u8]);
    for row in 0..board.side() {
        let nibble = |column| {
            let number = board.get(Position::new(row, column)).and_then(Cell::number);
            number.map_or(0, |number| (number + 1) as u8)
        };
        for column in (0..board.side()).step_by(2) {
            put(&[nibble(column) | nibble(column + 1) << 4]);
        }
    }
}

fn tetromino(game: &TetrominoPlay, put: &mut impl FnMut(&[u8])) {
    put(&[TETROMINO_GAME, game.hinted.into()]);
    origin(game.id, put);
    if game.id.is_none() {
        put(&[game.grid.rows() as u8, game.grid.columns() as u8]);
        game.grid.values().for_each(|value| put(&value.to_le_bytes()));
    }
    put(&[game.tally.round, game.tally.streak]);
    put(&game.tally.score.to_le_bytes());
    put(&shape_mask(game.hand.shape).to_le_bytes());
    put(&[
        game.hand.corner.row as u8,
        game.hand.corner.column as u8,
        game.verdict.is_some().into(),
    ]);
}

/// A shape's cells in a box of four by four, in reading order from the lowest bit.
pub(super) fn shape_mask(shape: Shape) -> u16 {
    let bit = |cell: &Position| 1_u16.wrapping_shl((cell.row << 2 | cell.column) as u32);
    shape.cells().iter().fold(0, |mask, cell| mask | bit(cell))
}
