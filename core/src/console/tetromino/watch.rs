//! The depth-first search, shown step by step.

use crate::console::pace::Pace;
use crate::console::settings::Speed;
use crate::console::{GameId, TICK_MS};
use crate::tetromino::{Grid, Search, Step};

/// At normal speed the search takes as many steps in 1.3 s as the grid has cells. A cell needs at
/// most 57 steps, so a grid of any size is done within 75 s.
const STEP_COST: u32 = 1_300 / TICK_MS * Speed::Normal.quarters();
/// Smaller grids go at the pace of one with this many cells, or they would crawl.
const FEWEST_CELLS: usize = 24;

pub(crate) struct TetrominoWatch {
    pub id: Option<GameId>,
    pub grid: Grid,
    pub search: Search,
    pub pace: Pace,
    /// How many placements have been tried.
    pub tried: u32,
    /// Time earned towards the next step, in the unit of [`STEP_COST`].
    credit: u32,
}

impl TetrominoWatch {
    pub const fn new() -> Self {
        Self {
            id: None,
            grid: Grid::EMPTY,
            search: Search::new(),
            pace: Pace::Finished,
            tried: 0,
            credit: 0,
        }
    }

    /// Starts the search on the grid already in place.
    pub fn begin(&mut self, id: Option<GameId>) {
        self.id = id;
        self.search = Search::new();
        (self.pace, self.tried, self.credit) = (Pace::Running, 0, 0);
        self.advance();
    }

    /// Takes one step and pauses.
    pub fn step(&mut self) {
        if self.pace != Pace::Finished {
            self.pace = Pace::Paused;
            self.advance();
        }
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self, speed: Speed) -> bool {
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
