//! Reading a save. Nothing that comes out of here can describe an impossible game.

use super::{
    CHECKSUM, EMPTY_CELL, LEVEL, LOADED, MAGIC, NO_GAME, SHARK_GAME, SaveError, TETROMINO_GAME,
    VERSION, shape_mask,
};
use crate::console::game::{
    Aid, HeldPiece, LevelRecord, Mark, Move, Origin, Progress, PuzzleKey, Settings, Speed, Tally,
    TetrominoGame,
};
use crate::deals::{GameId, Level, Preset};
use crate::shark::{Board, Cell};
use crate::tetromino::{Grid, MAX_VALUE, Shape};
use crate::{Position, Puzzle};

/// Every block of the largest board in one group.
const MAX_SCORE: u32 = (crate::shark::MAX_SIDE as u32).pow(4);

/// A valid save. Boards, grids and moves are left in its bytes, since the stack is small.
pub(crate) struct Save<'a> {
    pub(super) settings: Settings,
    pub progress: Progress,
    pub(super) game: Option<SavedGame<'a>>,
}

pub(super) enum SavedGame<'a> {
    Shark(SavedShark<'a>),
    Tetromino(SavedTetromino<'a>),
}

pub(super) struct SavedShark<'a> {
    pub aid: Aid,
    pub origin: Origin,
    /// The fields from where a loaded board begins.
    board: &'a [u8],
    pub cursor: Position,
    pub played: usize,
    pub is_over: bool,
    pub moves: SavedMoves<'a>,
    pub line: SavedMoves<'a>,
    /// The final score at the end of `line`.
    pub planned_score: u32,
}

impl SavedShark<'_> {
    pub fn first_board(&self) -> Option<Board> {
        first_board(self.origin, &mut Fields(self.board))
    }
}

#[derive(Clone, Copy)]
pub(super) struct SavedMoves<'a>(&'a [[u8; 2]]);

pub(super) struct SavedTetromino<'a> {
    pub hinted: bool,
    pub origin: Origin,
    /// A loaded grid.
    pub grid: Option<SavedGrid<'a>>,
    pub tally: Tally,
    pub piece: HeldPiece,
    pub submitted: bool,
}

impl SavedTetromino<'_> {
    /// How many pieces have been submitted.
    pub fn moves(&self) -> u8 {
        self.tally.round + u8::from(self.submitted)
    }
}

#[derive(Clone, Copy)]
pub(super) struct SavedGrid<'a> {
    pub rows: usize,
    pub columns: usize,
    values: &'a [[u8; 2]],
}

impl<'a> Save<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, SaveError> {
        // A later format need keep only its first five bytes, so the version is read first.
        match bytes.strip_prefix(&MAGIC) {
            Some(&[version, ..]) if version > VERSION => Err(SaveError::Newer { version }),
            Some(&[version @ 1..=VERSION, ..]) => {
                Self::decode_whole(bytes, version).ok_or(SaveError::Damaged)
            }
            _ => Err(SaveError::Damaged),
        }
    }

    #[inline(never)] // Its variables must be off the stack before the game is started.
    fn decode_whole(bytes: &'a [u8], version: u8) -> Option<Self> {
        let (body, checksum) = bytes.split_last_chunk()?;
        ensure(CHECKSUM.checksum(body) == u32::from_le_bytes(*checksum))?;
        let mut fields = Fields(body.get(MAGIC.len() + 1..)?);
        let settings = settings(&mut fields)?;
        let mut progress = Progress::NONE;
        for _ in 0..fields.u8()? {
            let preset = preset(fields.u8()?)?;
            progress.records.enter(preset, false, score(&mut fields)?);
            progress.records.enter(preset, true, score(&mut fields)?);
        }
        let game = match fields.u8()? {
            NO_GAME => None,
            SHARK_GAME => Some(SavedGame::Shark(shark(&mut fields, version)?)),
            TETROMINO_GAME => Some(SavedGame::Tetromino(tetromino(&mut fields)?)),
            _ => return None,
        };
        if version >= 2 {
            levels(&mut fields, progress.levels.of_mut(Puzzle::Shark))?;
            levels(&mut fields, progress.levels.of_mut(Puzzle::Tetromino))?;
        }
        if version >= 3 {
            for _ in 0..fields.u8()? {
                let sequence = fields.u32().filter(|&sequence| sequence > 0)?;
                progress.marks.insert(Mark { sequence, game: fields.u32()? });
            }
        } else if let Some(id) = game.as_ref().and_then(SavedGame::revealed_id) {
            progress.marks.add(PuzzleKey::number_of(id));
        }
        fields.0.is_empty().then_some(Self { settings, progress, game })
    }
}

impl SavedGame<'_> {
    /// Before version 3, only the game in progress remembered that its answers had been shown.
    fn revealed_id(&self) -> Option<GameId> {
        match self {
            Self::Shark(game) => game.origin.id().filter(|_| game.aid != Aid::None),
            Self::Tetromino(game) => game.origin.id().filter(|_| game.hinted || game.moves() > 0),
        }
    }
}

fn ensure(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn settings(fields: &mut Fields<'_>) -> Option<Settings> {
    let [shark, tetromino, quarters] = fields.array()?;
    let mut settings = Settings::USUAL;
    settings.choose(Preset::find(Puzzle::Shark, shark)?);
    settings.choose(Preset::find(Puzzle::Tetromino, tetromino)?);
    settings.speed = Speed::ALL.into_iter().find(|speed| speed.quarters() == quarters.into())?;
    Some(settings)
}

fn preset(code: u8) -> Option<Preset> {
    Preset::ALL.iter().copied().find(|preset| preset.code() == code)
}

fn score(fields: &mut Fields<'_>) -> Option<u32> {
    fields.u32().filter(|&score| score <= MAX_SCORE)
}

fn levels(fields: &mut Fields<'_>, records: &mut [LevelRecord]) -> Option<()> {
    for record in records.get_mut(..fields.u8()?.into())? {
        *record = LevelRecord::from_byte(fields.u8()?)?;
    }
    Some(())
}

fn origin(puzzle: Puzzle, fields: &mut Fields<'_>) -> Option<Origin> {
    let preset = match fields.u8()? {
        LOADED => return Some(Origin::Loaded),
        LEVEL => return Level::new(puzzle, fields.u8()?.into()).map(Origin::Level),
        code => preset(code).filter(|preset| preset.puzzle == puzzle)?,
    };
    let number = fields.u32().filter(|&number| number < GameId::NUMBERS)?;
    Some(Origin::Id(GameId { preset, number }))
}

fn shark<'a>(fields: &mut Fields<'a>, version: u8) -> Option<SavedShark<'a>> {
    let aid = *[Aid::None, Aid::Hinted, Aid::TargetSeen].get(usize::from(fields.u8()?))?;
    let origin = origin(Puzzle::Shark, fields)?;
    let board = fields.0;
    let mut now = first_board(origin, fields)?;
    let cursor = Move(fields.array()?).position();
    now.get(cursor)?;
    if version < 3 {
        let _unused = score(fields)?;
    }
    let played = usize::from(fields.u16()?);
    let moves = SavedMoves::decode(fields)?;
    let line = SavedMoves::decode(fields)?;

    let (done, undone) = moves.0.split_at_checked(played)?;
    let score = SavedMoves(done).replay(&mut now)?;
    let is_over = now.groups().next().is_none();
    SavedMoves(undone).replay(&mut now.clone())?;
    let planned_score = score.checked_add(line.replay(&mut now)?)?;
    Some(SavedShark { aid, origin, board, cursor, played, is_over, moves, line, planned_score })
}

#[inline(never)] // Its copies of the board must be off the stack while the moves are replayed.
fn first_board(origin: Origin, fields: &mut Fields<'_>) -> Option<Board> {
    if origin != Origin::Loaded {
        return origin.board();
    }
    let mut board = Board::new(fields.u8()?.into())?;
    for row in 0..board.side() {
        let bytes = fields.bytes(board.side().div_ceil(2))?;
        let nibbles = bytes.iter().flat_map(|byte| [byte & 0xF, byte >> 4]).take(board.side());
        for (column, nibble) in nibbles.enumerate().filter(|&(_, cell)| cell != EMPTY_CELL) {
            let cell = Cell::from_number(i16::from(nibble) - 1)?;
            board.set(Position::new(row, column), cell).ok()?;
        }
    }
    Some(board)
}

impl<'a> SavedMoves<'a> {
    fn decode(fields: &mut Fields<'a>) -> Option<Self> {
        let count = fields.u16()?;
        fields.pairs(count.into()).map(Self)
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

fn tetromino<'a>(fields: &mut Fields<'a>) -> Option<SavedTetromino<'a>> {
    let hinted = fields.flag()?;
    let origin = origin(Puzzle::Tetromino, fields)?;
    let (grid, rows, columns) = match origin {
        Origin::Id(GameId { preset, .. }) => (None, preset.rows.into(), preset.columns.into()),
        Origin::Level(level) => level.grid_size().map(|(rows, columns)| (None, rows, columns))?,
        Origin::Loaded => {
            SavedGrid::decode(fields).map(|grid| (Some(grid), grid.rows, grid.columns))?
        }
    };
    let tally = Tally { round: fields.u8()?, streak: fields.u8()?, score: fields.u16()? };
    ensure(tally.round < TetrominoGame::rounds(origin) && tally.is_possible())?;

    let mask = fields.u16()?;
    let shape = Shape::ALL.iter().copied().find(|&shape| shape_mask(shape) == mask)?;
    let corner = Move(fields.array()?).position();
    ensure(corner.row + shape.rows() <= rows && corner.column + shape.columns() <= columns)?;
    let piece = HeldPiece { shape, corner };
    Some(SavedTetromino { hinted, origin, grid, tally, piece, submitted: fields.flag()? })
}

impl<'a> SavedGrid<'a> {
    fn decode(fields: &mut Fields<'a>) -> Option<Self> {
        let [rows, columns] = fields.array()?.map(usize::from);
        ensure(rows.max(columns) <= Grid::MAX_SIDE)?;
        let values = fields.pairs(rows * columns)?;
        let allowed = |&value| (-MAX_VALUE..=MAX_VALUE).contains(&i16::from_le_bytes(value));
        values.iter().all(allowed).then_some(Self { rows, columns, values })
    }

    pub fn values(self) -> impl Iterator<Item = i16> {
        self.values.iter().copied().map(i16::from_le_bytes)
    }
}

/// The bytes that have not been read yet. Every read gives `None` if there are too few.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    /// `count` fields of two bytes.
    fn pairs(&mut self, count: usize) -> Option<&'a [[u8; 2]]> {
        Some(self.bytes(count.checked_mul(2)?)?.as_chunks().0)
    }

    fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn flag(&mut self) -> Option<bool> {
        self.u8().filter(|&byte| byte <= 1).map(|byte| byte == 1)
    }
}
