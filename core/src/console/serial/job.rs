//! The work of one `solve` or `load` request: from its input to its answers.

use super::command::Verb;
use super::reply::{Answer, Failure};
use crate::Puzzle;
use crate::console::intake::{Intake, Loaded};
use crate::shark::{Board, Outcome};
use crate::text::{Event, Reader, Skipped};

/// The widest grid that the serial port takes.
pub(super) const COLUMNS: usize = 1024;

/// A turn costs roughly its board's cells, so this many make a tick's work: two turns on the
/// largest board, and a whole game on a small one.
const CELLS_A_TICK: usize = 2048;

/// What came of one step.
pub(super) enum Progress {
    /// The bytes are used up or, after the end of the input, everything is.
    Hungry,
    Advanced,
    Skipped(Skipped),
    Solved(Answer),
}

pub(super) struct Job {
    pub(super) verb: Verb,
    pub(super) intake: Intake<COLUMNS>,
    /// Puzzles begun, and puzzles read to their end.
    begun: usize,
    pub(super) ended: usize,
    /// The result so far of the autoplay that is under way on `board`.
    pub(super) autoplay: Option<Outcome>,
    board: Board,
    reader: Reader<COLUMNS>,
}

impl Job {
    pub(super) const fn new() -> Self {
        Self {
            verb: Verb::Solve,
            intake: Intake::new(Puzzle::Shark),
            begun: 0,
            ended: 0,
            autoplay: None,
            board: Board::EMPTY,
            reader: Reader::new(Puzzle::Shark),
        }
    }

    pub(super) fn start(&mut self, verb: Verb, puzzle: Puzzle) {
        (self.verb, self.begun, self.ended, self.autoplay) = (verb, 0, 0, None);
        self.intake.expect(puzzle);
        self.reader.restart(puzzle);
    }

    /// Whether a size line has come.
    pub(super) fn has_begun(&self) -> bool {
        self.begun > 0
    }

    /// Deals with the next event in `bytes`, or, given `None`, at the end of the input.
    pub(super) fn read(&mut self, bytes: Option<&mut &[u8]>) -> Result<Progress, Failure> {
        let event = match bytes {
            Some(bytes) => self.reader.next(bytes),
            None => self.reader.finish(),
        };
        let Some(event) = event.map_err(Failure::Input)? else { return Ok(Progress::Hungry) };
        // Later puzzles of a `load` are still read, since a mistake there may be a row of the first.
        if self.verb == Verb::Solve || self.ended == 0 {
            self.intake.take(event).map_err(Failure::Intake)?;
        }
        match event {
            Event::Skipped(skipped) => return Ok(Progress::Skipped(skipped)),
            Event::Begin { .. } => self.begun = self.begun.saturating_add(1),
            Event::Row { .. } => {}
            Event::End => {
                self.ended = self.begun;
                if self.verb == Verb::Solve {
                    return self.solve();
                }
            }
        }
        Ok(Progress::Advanced)
    }

    fn solve(&mut self) -> Result<Progress, Failure> {
        if let Some(Loaded::Shark(board)) = self.intake.loaded() {
            self.board.clone_from(board);
            self.autoplay = Some(Outcome::default());
            return Ok(Progress::Advanced);
        }
        let best = self.intake.best().map_err(Failure::Intake)?;
        Ok(Progress::Solved(Answer::Tetromino(best)))
    }

    /// Does one tick's share of the autoplay.
    pub(super) fn play(&mut self) -> Progress {
        let Some(outcome) = &mut self.autoplay else { return Progress::Hungry };
        let mut cells = 0;
        while cells < CELLS_A_TICK {
            let Some(group) = self.board.best_group() else {
                let answer = Answer::Shark(*outcome);
                self.autoplay = None;
                return Progress::Solved(answer);
            };
            self.board.take_turn(&group);
            outcome.score += group.points();
            outcome.turns += 1;
            cells += self.board.side() * self.board.side();
        }
        Progress::Advanced
    }
}
