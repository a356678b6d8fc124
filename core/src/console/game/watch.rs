//! The solvers at work, and the games that reach the targets, slowed down to be watched.

use super::deal::Origin;
use super::history::Moves;
use super::motion::Motion;
use super::settings::Speed;
use super::tetromino::TetrominoGame;
use crate::console::shell::TICK_MS;
use crate::shark::{Board, Choice, Rule};
use crate::tetromino::{Grid, Search, Step};

/// How long the chosen group and the reason are shown before it goes, in quarter ticks.
const CHOICE_TIME: u32 = 110 * Speed::Normal.quarters();
/// At normal speed the search takes as many steps in 1.3 s as the grid has cells. A cell needs at
/// most 57 steps, so a grid of any size is done within 75 s.
const STEP_COST: u32 = 1_300 / TICK_MS * Speed::Normal.quarters();
/// Smaller grids go at the pace of one with this many cells, or they would crawl.
const FEWEST_CELLS: usize = 24;

/// Whether a watch is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Running,
    Paused,
    /// Running until the end of one step, and then paused.
    Stepping,
    Finished,
}

/// The watch that was started last.
#[repr(u8)] // So that `None` is a zero byte.
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(crate) enum Watching {
    None,
    Shark(SharkWatch),
    Tetromino(TetrominoWatch),
    Replay(TetrominoReplay),
}

impl Watching {
    /// Takes a new watch's first step. Before it is in its place, that would copy it on the stack.
    #[inline(never)]
    pub fn begin(&mut self) {
        match self {
            Self::None => {}
            Self::Replay(replay) => {
                replay.game.origin.fill_grid(&mut replay.game.grid);
                replay.answer();
            }
            Self::Shark(watch) => watch.choose(),
            Self::Tetromino(watch) => watch.advance(),
        }
    }

    pub fn pace(&self) -> Pace {
        match self {
            Self::Shark(SharkWatch { pace, .. })
            | Self::Tetromino(TetrominoWatch { pace, .. })
            | Self::Replay(TetrominoReplay { pace, .. }) => *pace,
            Self::None => Pace::Finished,
        }
    }

    /// Whether this could only be started from a result. A level's solution is always at hand.
    pub fn is_of_target(&self) -> bool {
        match self {
            Self::Shark(watch) => watch.line.is_some() && watch.origin.level().is_none(),
            other => matches!(other, Self::Replay(_)),
        }
    }

    /// Pauses or runs.
    pub fn toggle(&mut self) {
        if let Self::Shark(SharkWatch { pace, .. })
        | Self::Tetromino(TetrominoWatch { pace, .. })
        | Self::Replay(TetrominoReplay { pace, .. }) = self
        {
            *pace = match *pace {
                Pace::Running => Pace::Paused,
                Pace::Paused | Pace::Stepping => Pace::Running,
                Pace::Finished => Pace::Finished,
            };
        }
    }

    /// Takes one step and pauses.
    pub fn step(&mut self) {
        match self {
            Self::Shark(watch) => watch.step(),
            Self::Tetromino(watch) => watch.step(),
            Self::Replay(replay) => replay.step(),
            Self::None => {}
        }
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self, speed: Speed) -> bool {
        match self {
            Self::Shark(watch) => watch.tick(speed),
            Self::Tetromino(watch) => watch.tick(speed),
            Self::Replay(replay) => replay.tick(speed),
            Self::None => false,
        }
    }
}

/// Autoplay or a given game, phase by phase.
pub(crate) struct SharkWatch {
    pub origin: Origin,
    pub first_board: Board,
    /// The moves to make, if not those of autoplay.
    pub line: Option<Moves>,
    pub board: Board,
    pub pace: Pace,
    pub score: u32,
    pub turns: u32,
    /// The group about to go, unless one is going.
    pub choice: Option<Choice>,
    pub motion: Option<Motion>,
    /// For how long the choice has been shown.
    time_shown: u32,
}

impl SharkWatch {
    pub const APPEARING: u32 = 4 * Speed::Normal.quarters();

    #[inline(always)]
    pub fn new(origin: Origin, board: &Board, line: Option<Moves>) -> Self {
        Self {
            origin,
            first_board: board.clone(),
            line,
            board: board.clone(),
            pace: Pace::Running,
            score: 0,
            turns: 0,
            choice: None,
            motion: None,
            time_shown: 0,
        }
    }

    /// How far the choice has appeared, out of [`Self::APPEARING`]. It comes gradually after a turn,
    /// because a change to the whole board at once would take a small display too long.
    pub fn appeared(&self) -> u32 {
        let is_gradual = self.pace == Pace::Running && self.turns > 0 && self.choice.is_some();
        if is_gradual { self.time_shown.min(Self::APPEARING) } else { Self::APPEARING }
    }

    /// Shows one more phase and pauses. A step that is still being shown is cut short.
    fn step(&mut self) {
        while self.pace == Pace::Stepping {
            self.tick(Speed::Fastest);
        }
        if self.pace != Pace::Finished {
            self.pace = Pace::Stepping;
            self.time_shown = CHOICE_TIME;
        }
    }

    fn tick(&mut self, speed: Speed) -> bool {
        if let Some(motion) = &mut self.motion {
            let more = motion.tick(speed);
            if motion.is_between_phases() && self.pace == Pace::Stepping {
                self.pace = Pace::Paused;
            }
            if !more {
                self.choose();
            }
            return true;
        }
        let was_appearing = self.appeared() < Self::APPEARING;
        self.time_shown += speed.quarters();
        let Some(Choice { group, .. }) = self.choice.take_if(|_| self.time_shown >= CHOICE_TIME)
        else {
            return was_appearing;
        };
        let motion = Motion::new(&self.board, group);
        self.board.take_turn(motion.group());
        self.score += motion.group().points();
        self.turns += 1;
        self.motion = Some(motion);
        true
    }

    fn choose(&mut self) {
        self.motion = None;
        self.time_shown = 0;
        self.choice = match &self.line {
            None => self.board.choice(),
            Some(line) => {
                let group = line
                    .get(self.turns as usize)
                    .and_then(|next| self.board.group_at(next.position()));
                group.map(|group| Choice { group, runner_up: None, rule: Rule::Size })
            }
        };
        if self.choice.is_none() {
            self.pace = Pace::Finished;
        }
    }
}

/// The depth-first search, step by step.
pub(crate) struct TetrominoWatch {
    pub origin: Origin,
    pub grid: Grid,
    pub search: Search,
    pub pace: Pace,
    /// How many placements have been tried.
    pub tried: u32,
    /// Time earned towards the next step, in the unit of [`STEP_COST`].
    credit: u32,
}

impl TetrominoWatch {
    #[inline(always)]
    pub fn new(origin: Origin, grid: &Grid) -> Self {
        let (grid, search) = (grid.clone(), Search::new());
        Self { origin, grid, search, pace: Pace::Running, tried: 0, credit: 0 }
    }

    fn step(&mut self) {
        if self.pace != Pace::Finished {
            self.pace = Pace::Paused;
            self.advance();
        }
    }

    fn tick(&mut self, speed: Speed) -> bool {
        let cells = (self.grid.rows() * self.grid.columns()).max(FEWEST_CELLS);
        self.credit += cells as u32 * speed.quarters();
        let steps = self.credit / STEP_COST;
        self.credit %= STEP_COST;
        (0..steps).for_each(|_| self.advance());
        steps > 0
    }

    fn advance(&mut self) {
        match self.search.step(&self.grid) {
            Some(Step::Tried(_)) => self.tried += 1,
            Some(Step::Walked) => {}
            None => self.pace = Pace::Finished,
        }
    }
}

/// A perfect game of Tetromino, round by round.
pub(crate) struct TetrominoReplay {
    pub game: TetrominoGame,
    pub pace: Pace,
    /// For how long this round has been shown.
    time_shown: u32,
}

impl TetrominoReplay {
    #[inline(always)]
    pub fn new(origin: Origin, grid: &Grid) -> Self {
        Self { game: TetrominoGame::new(origin, grid, false), pace: Pace::Running, time_shown: 0 }
    }

    fn step(&mut self) {
        self.pace = Pace::Paused;
        self.game.next_round();
        self.answer();
    }

    fn tick(&mut self, speed: Speed) -> bool {
        self.time_shown += speed.quarters();
        let is_due = self.time_shown >= 2 * CHOICE_TIME;
        if is_due {
            self.game.next_round();
            self.answer();
        }
        is_due
    }

    fn answer(&mut self) {
        self.game.submit_best();
        self.time_shown = 0;
        if self.game.is_over() {
            self.pace = Pace::Finished;
        }
    }
}
