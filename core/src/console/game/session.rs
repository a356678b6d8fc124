//! All that a player has: settings, scores, the game in progress and the watch.

use oorandom::Rand32;

use super::deal::{Deal, DealRef, GameName, Origin, PuzzleKey};
use super::history::{Checkpoint, Move};
use super::progress::Progress;
use super::settings::Settings;
use super::shark::{Aid, SharkGame};
use super::tetromino::TetrominoGame;
use super::watch::{Pace, SearchWatch, SharkWatch, Subject, Watch};
use crate::Puzzle;
use crate::deals::{GameId, Level};
use crate::shark::{Board, Planner, Slot};
use crate::tetromino::{Grid, Search};

/// Which puzzle to put on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Game {
    /// A new one, of the size that the settings name.
    New(Puzzle),
    /// The one with this id.
    Id(GameId),
    /// This level, even if the map has not opened it yet.
    Level(Level),
}

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mode {
    /// The player.
    Play,
    /// The solver.
    Watch,
}

/// A change to a Shark game that loses none of its moves.
#[derive(Clone, Copy)]
pub(crate) enum Edit {
    Redo,
    /// Goes back to the first board.
    Rewind,
}

/// The game in progress.
#[repr(u8)] // So that `None` is a zero byte.
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(crate) enum Playing {
    None,
    Shark(SharkGame),
    Tetromino(TetrominoGame),
}

/// How a game or a watch stands.
#[derive(Clone, Copy)]
pub(crate) struct GameStatus {
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub score: i32,
    pub moves: u32,
    pub over: bool,
}

pub(crate) struct Session {
    pub settings: Settings,
    pub progress: Progress,
    pub playing: Playing,
    pub watch: Watch,
    /// Picks the next new game.
    pub seed: u64,
    /// Whether the shell holds a valid save that was set aside.
    pub has_old_save: bool,
}

impl Session {
    pub const fn new() -> Self {
        Self {
            settings: Settings::USUAL,
            progress: Progress::NONE,
            playing: Playing::None,
            watch: Watch::NONE,
            seed: 0,
            has_old_save: false,
        }
    }

    /// Forgets all that is saved.
    pub fn clear(&mut self) {
        self.settings = Settings::USUAL;
        self.progress = Progress::NONE;
        self.playing = Playing::None;
        self.has_old_save = false;
    }

    /// Merges `other` into the progress, and says whether that has grown. If it shows that the game
    /// in progress has been helped elsewhere, the rest of that game is hinted.
    pub fn merge(&mut self, other: &Progress) -> bool {
        let before = self.progress;
        self.progress.merge(other);
        let is_news = |puzzle| self.progress.is_revealed(puzzle) && !before.is_revealed(puzzle);
        match &mut self.playing {
            Playing::Shark(game) if is_news(game.key()) => game.see_answer(),
            Playing::Tetromino(game) if !game.is_over() && is_news(game.key()) => {
                game.hinted = true
            }
            _ => {}
        }
        self.progress != before
    }

    /// The origin of `game`. A new game takes the next id from the seed.
    pub fn pick(&mut self, game: Game) -> Origin {
        match game {
            Game::Id(id) => Origin::Id(id),
            Game::Level(level) => Origin::Level(level),
            Game::New(puzzle) => {
                let number = Rand32::new(self.seed).rand_u32() % GameId::NUMBERS;
                self.seed = self.seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
                Origin::Id(GameId { preset: self.settings.preset(puzzle), number })
            }
        }
    }

    /// Replaces the game in progress. The new one is hinted if its answers have been shown.
    pub fn play(&mut self, origin: Origin, deal: &Deal) {
        match deal {
            Deal::Shark(board) => self.set_shark(origin, board),
            Deal::Tetromino(grid) => self.set_tetromino(origin, grid),
        }
        if let Playing::Shark(game) = &mut self.playing {
            game.begin();
        }
    }

    /// Like [`play`](Self::play), but the caller places the cursor.
    #[inline(never)] // The game is built on the stack, and must be off it before it is begun.
    pub fn set_shark(&mut self, origin: Origin, board: &Board) {
        self.choose_size_of(origin);
        let hinted = self.progress.is_revealed(PuzzleKey::of_board(origin, board));
        self.playing = Playing::Shark(SharkGame::new(origin, board, hinted));
    }

    #[inline(never)] // Or its game would be on the stack beneath Shark's.
    pub fn set_tetromino(&mut self, origin: Origin, grid: &Grid) {
        self.choose_size_of(origin);
        let hinted = self.progress.is_revealed(PuzzleKey::of_grid(origin, grid));
        self.playing = Playing::Tetromino(TetrominoGame::new(origin, grid, hinted));
    }

    /// The next new game has this one's size, however it was chosen.
    fn choose_size_of(&mut self, origin: Origin) {
        if let Origin::Id(id) = origin {
            self.settings.choose(id.preset);
        }
    }

    pub fn edit(&mut self, edit: Edit, checkpoints: &mut [Checkpoint]) {
        match (&mut self.playing, edit) {
            (Playing::Shark(game), Edit::Redo) => game.redo(checkpoints),
            (Playing::Shark(game), Edit::Rewind) => game.restart(checkpoints),
            _ => {}
        }
        self.record_progress();
    }

    /// Starts a watch: of the solver, or given the `planner` that reviewed a finished game, of the
    /// game that reaches its target. Only Shark's autoplay shows no answer, and so is not a hint.
    pub fn start_watch(
        &mut self,
        origin: Origin,
        deal: &Deal,
        planner: Option<&mut Planner<[Slot]>>,
    ) {
        match deal {
            Deal::Shark(board) => self.watch_shark(origin, board, planner),
            Deal::Tetromino(grid) => self.watch_tetromino(origin, grid, planner.is_some()),
        }
        self.watch.begin();
    }

    #[inline(never)] // The watch is built on the stack, and must be off it before it is begun.
    fn watch_shark(
        &mut self,
        origin: Origin,
        board: &Board,
        planner: Option<&mut Planner<[Slot]>>,
    ) {
        let line = match origin.level() {
            Some(level) => Some(level.solution().map(Move::new).collect()),
            None => planner.map(|planner| planner.best().moves().map(Move::new).collect()),
        };
        if line.is_some() {
            self.progress.reveal(PuzzleKey::of_board(origin, board));
            if let Playing::Shark(game) = &mut self.playing
                && game.origin == origin
            {
                game.see_answer();
            }
        }
        self.watch.subject = Subject::Shark(SharkWatch::new(origin, board, line));
    }

    #[inline(never)] // Or its watch would be on the stack beneath Shark's.
    fn watch_tetromino(&mut self, origin: Origin, grid: &Grid, is_replay: bool) {
        self.progress.reveal(PuzzleKey::of_grid(origin, grid));
        if let Playing::Tetromino(game) = &mut self.playing {
            game.hinted |= game.verdict.is_none() && game.grid == *grid;
        }
        self.watch.subject = if is_replay {
            Subject::Replay(TetrominoGame::new(origin, grid, false))
        } else {
            Subject::Search(SearchWatch {
                origin,
                grid: grid.clone(),
                search: Search::new(),
                tried: 0,
            })
        };
    }

    /// The puzzle of the game or the watch: its first board, or its present grid.
    pub fn deal(&self, mode: Mode) -> Option<DealRef<'_>> {
        Some(match (mode, &self.playing, &self.watch.subject) {
            (Mode::Play, Playing::Shark(game), _) => Deal::Shark(game.history.first_board()),
            (Mode::Play, Playing::Tetromino(game), _) | (Mode::Watch, _, Subject::Replay(game)) => {
                Deal::Tetromino(&game.grid)
            }
            (Mode::Watch, _, Subject::Shark(watch)) => Deal::Shark(&watch.first_board),
            (Mode::Watch, _, Subject::Search(watch)) => Deal::Tetromino(&watch.grid),
            _ => return None,
        })
    }

    /// What is being played or watched, and how it stands.
    pub fn status(&self, mode: Mode) -> Option<GameStatus> {
        let is_finished = self.watch.pace == Pace::Finished;
        let (puzzle, origin, score, moves, over) =
            match (mode, &self.playing, &self.watch.subject) {
                (Mode::Play, Playing::Shark(game), _) => {
                    let moves = game.history.played() as u32;
                    (Puzzle::Shark, game.origin, game.history.score() as i32, moves, game.is_over)
                }
                (Mode::Play, Playing::Tetromino(game), _)
                | (Mode::Watch, _, Subject::Replay(game)) => (
                    Puzzle::Tetromino,
                    game.origin,
                    game.score(),
                    game.submitted().into(),
                    game.is_over(),
                ),
                (Mode::Watch, _, Subject::Shark(watch)) => {
                    (Puzzle::Shark, watch.origin, watch.score as i32, watch.turns, is_finished)
                }
                (Mode::Watch, _, Subject::Search(watch)) => {
                    let sum = watch.search.best().map_or(0, |best| best.sum());
                    (Puzzle::Tetromino, watch.origin, sum, watch.tried, is_finished)
                }
                _ => return None,
            };
        Some(GameStatus { puzzle, origin, score, moves, over })
    }

    pub fn puzzle(&self, mode: Mode) -> Option<Puzzle> {
        Some(self.status(mode)?.puzzle)
    }

    pub fn origin(&self, mode: Mode) -> Option<Origin> {
        Some(self.status(mode)?.origin)
    }

    /// The game in progress, unless it is over.
    pub fn unfinished_game(&self) -> Option<GameName> {
        let GameStatus { puzzle, origin, moves, over, .. } = self.status(Mode::Play)?;
        (!over).then_some(GameName { puzzle, origin, moves })
    }

    /// The level in progress.
    pub fn level(&self) -> Option<Level> {
        self.origin(Mode::Play)?.level()
    }

    /// Whether the watch is of the game in progress.
    pub fn watches_own_game(&self) -> bool {
        self.watch.is_of_target() || self.deal(Mode::Watch) == self.deal(Mode::Play)
    }

    /// Whether another game would throw away moves of an unfinished one, undone moves included.
    pub fn has_moves_to_lose(&self) -> bool {
        match &self.playing {
            Playing::Shark(game) => !game.is_over && !game.history.moves().is_empty(),
            Playing::Tetromino(game) => !game.is_over() && game.submitted() > 0,
            Playing::None => false,
        }
    }

    /// Enters the game in the progress: its score or stars if it is over, and any help that it has had.
    pub fn record_progress(&mut self) {
        let (hinted, revealed) = match &self.playing {
            Playing::Shark(game) => (game.is_hinted(), (game.aid != Aid::None).then(|| game.key())),
            Playing::Tetromino(game) => (game.hinted, game.has_revealed().then(|| game.key())),
            Playing::None => return,
        };
        if let Some(puzzle) = revealed {
            self.progress.reveal(puzzle);
        }
        let Some(GameStatus { origin, score, over: true, .. }) = self.status(Mode::Play) else {
            return;
        };
        match origin {
            Origin::Id(id) => self.progress.records.enter(id.preset, hinted, score.unsigned_abs()),
            Origin::Level(level) => {
                self.progress.levels.get_mut(level).enter(stars_for(score, level.targets()), hinted)
            }
            Origin::Loaded => {}
        }
    }
}

/// How many of the three `targets` a `score` reaches.
pub(crate) fn stars_for(score: i32, targets: [i32; 3]) -> u8 {
    targets.into_iter().filter(|&target| score >= target).count() as u8
}
