//! Reading a save. Nothing that comes out of here can describe an impossible game.

use super::cursor::Cursor;
use super::encode::shape_mask;
use super::{CHECKSUM, LOADED, MAGIC, NO_GAME, SHARK_GAME, SaveError, TETROMINO_GAME, VERSION};
use crate::console::GameId;
use crate::console::preset::Preset;
use crate::console::settings::{Records, Settings, Speed};
use crate::console::shark::{Move, deal};
use crate::console::tetromino::{Hand, ROUNDS, Tally};
use crate::shark::{Board, Cell};
use crate::tetromino::{Grid, GridError, MAX_VALUE, Shape};
use crate::{Position, Puzzle};

/// Every block of the largest board in one group.
const MAX_SCORE: u32 = (crate::shark::MAX_SIDE as u32).pow(4);

pub(super) struct Save<'a> {
    pub settings: Settings,
    pub records: Records,
    pub game: Option<SavedGame<'a>>,
}

#[expect(clippy::large_enum_variant, reason = "there is no heap to put the board on")]
pub(super) enum SavedGame<'a> {
    Shark(SavedShark<'a>),
    Tetromino(SavedTetromino<'a>),
}

pub(super) struct SavedShark<'a> {
    pub hinted: bool,
    pub id: Option<GameId>,
    pub board: Board,
    pub cursor: Position,
    pub planner_best: u32,
    pub played: usize,
    pub moves: SavedMoves<'a>,
    pub line: SavedMoves<'a>,
    /// The final score at the end of `line`.
    pub promise: u32,
}

#[derive(Clone, Copy)]
pub(super) struct SavedMoves<'a>(&'a [[u8; 2]]);

pub(super) struct SavedTetromino<'a> {
    pub hinted: bool,
    pub origin: Origin<'a>,
    pub tally: Tally,
    pub hand: Hand,
    pub submitted: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Generated(GameId),
    Loaded(SavedGrid<'a>),
}

/// A grid that is left in the save's bytes, since a [`Grid`] is a lot to hold on a small stack.
#[derive(Clone, Copy)]
pub(super) struct SavedGrid<'a> {
    rows: usize,
    columns: usize,
    values: &'a [[u8; 2]],
}

impl<'a> Save<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, SaveError> {
        // A later format need keep only its first five bytes, so the version is read first.
        match bytes.strip_prefix(&MAGIC) {
            Some(&[version, ..]) if version > VERSION => Err(SaveError::Newer { version }),
            Some(&[VERSION, ..]) => Self::decode_whole(bytes).ok_or(SaveError::Damaged),
            _ => Err(SaveError::Damaged),
        }
    }

    fn decode_whole(bytes: &'a [u8]) -> Option<Self> {
        let (body, checksum) = bytes.split_last_chunk()?;
        ensure(CHECKSUM.checksum(body) == u32::from_le_bytes(*checksum))?;
        let mut cursor = Cursor(body.get(MAGIC.len() + 1..)?);
        let (settings, records) = (settings(&mut cursor)?, records(&mut cursor)?);
        let game = match cursor.u8()? {
            NO_GAME => None,
            SHARK_GAME => Some(SavedGame::Shark(shark(&mut cursor)?)),
            TETROMINO_GAME => Some(SavedGame::Tetromino(tetromino(&mut cursor)?)),
            _ => return None,
        };
        cursor.0.is_empty().then_some(Self { settings, records, game })
    }
}

fn ensure(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn settings(cursor: &mut Cursor<'_>) -> Option<Settings> {
    let [shark, tetromino, quarters] = cursor.array()?;
    let mut settings = Settings::USUAL;
    settings.choose(Preset::find(Puzzle::Shark, shark)?);
    settings.choose(Preset::find(Puzzle::Tetromino, tetromino)?);
    settings.speed = Speed::ALL.into_iter().find(|speed| speed.quarters() == quarters.into())?;
    Some(settings)
}

fn preset(code: u8) -> Option<Preset> {
    Preset::ALL.iter().copied().find(|preset| preset.code() == code)
}

fn score(cursor: &mut Cursor<'_>) -> Option<u32> {
    cursor.u32().filter(|&score| score <= MAX_SCORE)
}

fn records(cursor: &mut Cursor<'_>) -> Option<Records> {
    let mut records = Records::NONE;
    for _ in 0..cursor.u8()? {
        let preset = preset(cursor.u8()?)?;
        records.enter(preset, false, score(cursor)?);
        records.enter(preset, true, score(cursor)?);
    }
    Some(records)
}

fn game_id(code: u8, puzzle: Puzzle, cursor: &mut Cursor<'_>) -> Option<GameId> {
    let preset = preset(code).filter(|preset| preset.puzzle == puzzle)?;
    Some(GameId { preset, number: cursor.u32().filter(|&number| number < GameId::NUMBERS)? })
}

fn shark<'a>(cursor: &mut Cursor<'a>) -> Option<SavedShark<'a>> {
    let hinted = cursor.flag()?;
    let id = match cursor.u8()? {
        LOADED => None,
        code => Some(game_id(code, Puzzle::Shark, cursor)?),
    };
    let board = id.map_or_else(|| board(cursor), deal)?;
    let at = Move(cursor.array()?).position();
    board.get(at)?;
    let (planner_best, played) = (score(cursor)?, usize::from(cursor.u16()?));
    let (moves, line) = (SavedMoves::decode(cursor)?, SavedMoves::decode(cursor)?);

    let (done, undone) = moves.0.split_at_checked(played)?;
    let mut now = board.clone();
    let score = SavedMoves(done).replay(&mut now)?;
    SavedMoves(undone).replay(&mut now.clone())?;
    let promise = score.checked_add(line.replay(&mut now)?)?;
    Some(SavedShark { hinted, id, board, cursor: at, planner_best, played, moves, line, promise })
}

fn board(cursor: &mut Cursor<'_>) -> Option<Board> {
    let mut board = Board::new(cursor.u8()?.into())?;
    for row in 0..board.side() {
        let bytes = cursor.bytes(board.side().div_ceil(2))?;
        let nibbles = bytes.iter().flat_map(|byte| [byte & 0xF, byte >> 4]);
        for (column, nibble) in (0..board.side()).zip(nibbles) {
            board
                .set(Position::new(row, column), Cell::from_number(i16::from(nibble) - 1)?)
                .ok()?;
        }
    }
    Some(board)
}

impl<'a> SavedMoves<'a> {
    fn decode(cursor: &mut Cursor<'a>) -> Option<Self> {
        let count = cursor.u16()?;
        cursor.pairs(count.into()).map(Self)
    }

    pub fn iter(self) -> impl Iterator<Item = Move> {
        self.0.iter().copied().map(Move)
    }

    /// Plays the moves and gives their points, if each is the anchor of a group.
    fn replay(self, board: &mut Board) -> Option<u32> {
        self.iter().map(Move::position).try_fold(0_u32, |score, anchor| {
            let group = board.group_at(anchor).filter(|group| group.anchor() == anchor)?;
            board.take_turn(&group);
            score.checked_add(group.points())
        })
    }
}

fn tetromino<'a>(cursor: &mut Cursor<'a>) -> Option<SavedTetromino<'a>> {
    let hinted = cursor.flag()?;
    let origin = match cursor.u8()? {
        LOADED => Origin::Loaded(SavedGrid::decode(cursor)?),
        code => Origin::Generated(game_id(code, Puzzle::Tetromino, cursor)?),
    };
    let (rows, columns, rounds) = match origin {
        Origin::Generated(GameId { preset, .. }) => {
            (preset.rows.into(), preset.columns.into(), ROUNDS)
        }
        Origin::Loaded(grid) => (grid.rows, grid.columns, 1),
    };
    let tally = Tally { round: cursor.u8()?, streak: cursor.u8()?, score: cursor.u16()? };
    ensure(tally.round < rounds && tally.is_possible())?;

    let mask = cursor.u16()?;
    let shape = Shape::ALL.iter().copied().find(|&shape| shape_mask(shape) == mask)?;
    let corner = Position::new(cursor.u8()?.into(), cursor.u8()?.into());
    ensure(corner.row + shape.rows() <= rows && corner.column + shape.columns() <= columns)?;
    Some(SavedTetromino {
        hinted,
        origin,
        tally,
        hand: Hand { shape, corner },
        submitted: cursor.flag()?,
    })
}

impl<'a> SavedGrid<'a> {
    fn decode(cursor: &mut Cursor<'a>) -> Option<Self> {
        let [rows, columns] = cursor.array()?.map(usize::from);
        ensure(rows.max(columns) <= Grid::MAX_SIDE)?;
        let values = cursor.pairs(rows * columns)?;
        let allowed = |&value| (-MAX_VALUE..=MAX_VALUE).contains(&i16::from_le_bytes(value));
        values.iter().all(allowed).then_some(Self { rows, columns, values })
    }

    pub fn fill(self, grid: &mut Grid) -> Result<(), GridError> {
        grid.reset(self.rows, self.columns)?;
        for (row, values) in self.values.chunks(self.columns).enumerate() {
            let values: heapless::Vec<_, { Grid::MAX_SIDE }> =
                values.iter().copied().map(i16::from_le_bytes).collect();
            grid.set_row(row, &values)?;
        }
        Ok(())
    }
}
