//! Writing a save.

use super::{
    CHECKSUM, EMPTY_CELL, LEVEL, LOADED, MAGIC, NO_GAME, SAVE_CAPACITY, SHARK_GAME, TETROMINO_GAME,
    VERSION, shape_mask,
};
use crate::console::game::{Move, Origin, Playing, Progress, Session, SharkGame, TetrominoGame};
use crate::shark::{Board, Cell};
use crate::{Position, Puzzle};

pub(crate) fn write<'a>(session: &Session, buffer: &'a mut [u8; SAVE_CAPACITY]) -> &'a [u8] {
    let mut length = 0;
    let mut append = |bytes: &[u8]| {
        buffer[length..][..bytes.len()].copy_from_slice(bytes);
        length += bytes.len();
    };
    encode(session, &mut append);
    append(&checksum(session).to_le_bytes());
    &buffer[..length]
}

/// Comparing checksums finds every change, where a flag would have to be set by each.
pub(crate) fn checksum(session: &Session) -> u32 {
    let mut digest = CHECKSUM.digest();
    encode(session, &mut |bytes| digest.update(bytes));
    digest.finalize()
}

/// Passes every byte before the checksum to `put`.
fn encode(session: &Session, put: &mut impl FnMut(&[u8])) {
    let settings = &session.settings;
    let Progress { records, levels, marks } = &session.progress;
    put(&MAGIC);
    put(&[VERSION, settings.preset(Puzzle::Shark).digit, settings.preset(Puzzle::Tetromino).digit]);
    let records = || records.all().filter(|&(_, best)| best != [0, 0]);
    put(&[settings.speed.quarters() as u8, records().count() as u8]);
    for (preset, best) in records() {
        put(&[preset.code()]);
        put(best.map(u32::to_le_bytes).as_flattened());
    }
    match &session.playing {
        Playing::None => put(&[NO_GAME]),
        Playing::Shark(game) => shark(game, put),
        Playing::Tetromino(game) => tetromino(game, put),
    }
    for records in [Puzzle::Shark, Puzzle::Tetromino].map(|puzzle| levels.of(puzzle)) {
        let used = records.iter().rposition(|record| record.0 != 0).map_or(0, |last| last + 1);
        put(&[used as u8]);
        records[..used].iter().for_each(|record| put(&[record.0]));
    }
    put(&[marks.iter().count() as u8]);
    for mark in marks.iter() {
        put(&mark.sequence.to_le_bytes());
        put(&mark.game.to_le_bytes());
    }
}

fn origin(origin: Origin, put: &mut impl FnMut(&[u8])) {
    match origin {
        Origin::Loaded => put(&[LOADED]),
        Origin::Level(level) => put(&[LEVEL, level.number() as u8]),
        Origin::Id(id) => {
            put(&[id.preset.code()]);
            put(&id.number.to_le_bytes());
        }
    }
}

fn shark(game: &SharkGame, put: &mut impl FnMut(&[u8])) {
    put(&[SHARK_GAME, game.aid as u8]);
    origin(game.origin, put);
    if game.origin == Origin::Loaded {
        board(game.history.first_board(), put);
    }
    put(&Move::new(game.cursor).0);
    put(&(game.history.played() as u16).to_le_bytes());
    for moves in [game.history.moves(), &game.adviser.line] {
        put(&(moves.len() as u16).to_le_bytes());
        moves.iter().for_each(|next| put(&next.0));
    }
}

/// Two cells to a byte, each as its number in the puzzle's input plus one.
fn board(board: &Board, put: &mut impl FnMut(&[u8])) {
    put(&[board.side() as u8]);
    for row in 0..board.side() {
        let nibble = |column| {
            let cell = board.get(Position::new(row, column)).unwrap_or(Cell::Black);
            cell.number().map_or(EMPTY_CELL, |number| (number + 1) as u8)
        };
        for column in (0..board.side()).step_by(2) {
            put(&[nibble(column) | nibble(column + 1) << 4]);
        }
    }
}

fn tetromino(game: &TetrominoGame, put: &mut impl FnMut(&[u8])) {
    put(&[TETROMINO_GAME, game.hinted.into()]);
    origin(game.origin, put);
    if game.origin == Origin::Loaded {
        put(&[game.grid.rows() as u8, game.grid.columns() as u8]);
        game.grid.values().for_each(|value| put(&value.to_le_bytes()));
    }
    put(&[game.tally.round, game.tally.streak]);
    put(&game.tally.score.to_le_bytes());
    put(&shape_mask(game.piece.shape).to_le_bytes());
    put(&Move::new(game.piece.corner).0);
    put(&[game.verdict.is_some().into()]);
}
