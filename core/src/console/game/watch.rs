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
pub(crate) struct Watch {
    pub subject: Subject,
    pub pace: Pace,
    /// Quarter ticks since the last step. A search counts each once for every cell.
    time: u32,
}

#[repr(u8)] // So that `None` is a zero byte.
#[expect(clippy::large_enum_variant, reason = "there is no heap")]
pub(crate) enum Subject {
    None,
    Shark(SharkWatch),
    Search(SearchWatch),
    /// A perfect game of Tetromino, round by round.
    Replay(TetrominoGame),
}

impl Watch {
    pub const NONE: Self = Self { subject: Subject::None, pace: Pace::Running, time: 0 };
    pub const APPEARING: u32 = 4 * Speed::Normal.quarters();

    /// Takes the first step of a new subject.
    pub fn begin(&mut self) {
        self.pace = Pace::Running;
        self.time = 0;
        self.advance();
    }

    /// Whether this could only be started from a result. A level's solution is always at hand.
    pub fn is_of_target(&self) -> bool {
        match &self.subject {
            Subject::Shark(watch) => watch.line.is_some() && watch.origin.level().is_none(),
            other => matches!(other, Subject::Replay(_)),
        }
    }

    /// How far Shark's choice has appeared, out of [`Self::APPEARING`]. It comes gradually after a
    /// turn, because a change to the whole board at once would take a small display too long.
    pub fn appeared(&self) -> u32 {
        match (self.pace, &self.subject) {
            (Pace::Running, Subject::Shark(SharkWatch { turns: 1.., choice: Some(_), .. })) => {
                self.time.min(Self::APPEARING)
            }
            _ => Self::APPEARING,
        }
    }

    /// Takes one step of an unfinished watch, and pauses. One that is still being shown is cut short.
    pub fn step(&mut self) {
        while self.pace == Pace::Stepping {
            self.tick(Speed::Fastest);
        }
        if !matches!(self.subject, Subject::Shark(_)) {
            self.pace = Pace::Paused;
            self.advance();
        } else if self.pace != Pace::Finished {
            self.pace = Pace::Stepping;
            self.time = CHOICE_TIME;
        }
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self, speed: Speed) -> bool {
        let was_appearing = self.appeared() < Self::APPEARING;
        let mut steps = 1;
        match &mut self.subject {
            Subject::Shark(SharkWatch { motion: Some(motion), .. }) => {
                let has_more = motion.tick(speed);
                if motion.is_between_phases() && self.pace == Pace::Stepping {
                    self.pace = Pace::Paused;
                }
                if has_more {
                    return true;
                }
                self.time = 0;
            }
            Subject::Shark(watch) => {
                self.time += speed.quarters();
                return (self.time >= CHOICE_TIME && watch.take_choice()) || was_appearing;
            }
            Subject::Search(SearchWatch { grid, .. }) => {
                self.time +=
                    (grid.rows() * grid.columns()).max(FEWEST_CELLS) as u32 * speed.quarters();
                steps = self.time / STEP_COST;
                self.time %= STEP_COST;
            }
            Subject::Replay(_) | Subject::None => {
                self.time += speed.quarters();
                steps = self.time / (2 * CHOICE_TIME);
            }
        }
        (0..steps).for_each(|_| self.advance());
        steps > 0
    }

    /// Goes on to the next choice, placement or round.
    fn advance(&mut self) {
        let is_finished = match &mut self.subject {
            Subject::Shark(watch) => {
                watch.choose();
                watch.choice.is_none()
            }
            Subject::Search(watch) => {
                let step = watch.search.step(&watch.grid);
                watch.tried += u32::from(matches!(step, Some(Step::Tried(_))));
                step.is_none()
            }
            Subject::Replay(game) => {
                self.time = 0;
                game.next_round();
                game.submit_best();
                game.is_over()
            }
            Subject::None => true,
        };
        if is_finished {
            self.pace = Pace::Finished;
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
    pub score: u32,
    pub turns: u32,
    /// The group about to go, unless one is going.
    pub choice: Option<Choice>,
    pub motion: Option<Motion>,
}

impl SharkWatch {
    #[inline(always)]
    pub fn new(origin: Origin, board: &Board, line: Option<Moves>) -> Self {
        Self {
            origin,
            first_board: board.clone(),
            line,
            board: board.clone(),
            score: 0,
            turns: 0,
            choice: None,
            motion: None,
        }
    }

    fn choose(&mut self) {
        self.motion = None;
        self.choice = match &self.line {
            None => self.board.choice(),
            Some(line) => {
                let next = line.get(self.turns as usize);
                let group = next.and_then(|next| self.board.group_at(next.position()));
                group.map(|group| Choice { group, runner_up: None, rule: Rule::Size })
            }
        };
    }

    /// Starts the turn that was chosen, and says whether there was one.
    fn take_choice(&mut self) -> bool {
        let Some(Choice { group, .. }) = self.choice.take() else { return false };
        let motion = self.motion.insert(Motion::new(&self.board, group));
        self.board.take_turn(motion.group());
        self.score += motion.group().points();
        self.turns += 1;
        true
    }
}

/// Tetromino's depth-first search, step by step.
pub(crate) struct SearchWatch {
    pub origin: Origin,
    pub grid: Grid,
    pub search: Search,
    /// How many placements have been tried.
    pub tried: u32,
}
