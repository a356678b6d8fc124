//! The work of one `solve` or `load` request: from its input to its answers.

use super::command::Verb;
use super::reply::{Answer, Failure};
use crate::Puzzle;
use crate::console::game::{Autoplay, Deal};
use crate::console::intake::Intake;
use crate::console::zeroed::Zeroed;
use crate::text::{Event, Reader, Skipped};

/// What came of one step.
pub(super) enum JobStep {
    /// The bytes are used up or, after the end of the input, everything is.
    NeedsInput,
    Advanced,
    Skipped(Skipped),
    Solved(Answer),
}

pub(super) struct Job<const COLUMNS: usize> {
    pub(super) verb: Verb,
    pub(super) puzzle: Puzzle,
    /// How many rows of this puzzle are in, and how many it has. Both are 0 until a size line has come.
    pub(super) rows_read: usize,
    pub(super) rows: usize,
    /// How many puzzles have been read to their end.
    pub(super) ended: usize,
    pub(super) autoplay: Zeroed<Autoplay>,
    reader: Zeroed<Reader<COLUMNS>>,
}

impl<const COLUMNS: usize> Job<COLUMNS> {
    pub(super) const fn new() -> Self {
        Self {
            verb: Verb::Solve,
            puzzle: Puzzle::Shark,
            rows_read: 0,
            rows: 0,
            ended: 0,
            autoplay: Zeroed::None,
            reader: Zeroed::None,
        }
    }

    pub(super) fn start(&mut self, verb: Verb, puzzle: Puzzle) {
        self.verb = verb;
        self.puzzle = puzzle;
        self.rows_read = 0;
        self.rows = 0;
        self.ended = 0;
        self.autoplay = Zeroed::None;
        self.reader = Zeroed::Some(Reader::new(puzzle));
    }

    /// Deals with the next event in `bytes`, or, given `None`, at the end of the input.
    pub(super) fn read(
        &mut self,
        bytes: Option<&mut &[u8]>,
        intake: &mut Intake<COLUMNS>,
    ) -> Result<JobStep, Failure> {
        let reader = self.reader.get_mut().ok_or(Failure::NoRequest)?;
        let event = match bytes {
            Some(bytes) => reader.next(bytes),
            None => reader.finish(),
        };
        let Some(event) = event.map_err(Failure::Input)? else { return Ok(JobStep::NeedsInput) };
        // Later puzzles of a `load` are still read, since a mistake there may be a row of the first.
        if self.verb == Verb::Solve || self.ended == 0 {
            intake.expect(self.puzzle);
            intake.take(event).map_err(Failure::Intake)?;
        }
        match event {
            Event::Skipped(skipped) => return Ok(JobStep::Skipped(skipped)),
            Event::Begin { rows, .. } => {
                self.rows_read = 0;
                self.rows = rows;
            }
            Event::Row { index, .. } => self.rows_read = index.saturating_add(1),
            Event::End => {
                self.ended = self.ended.saturating_add(1);
                if self.verb == Verb::Solve {
                    return self.solve(intake);
                }
            }
        }
        Ok(JobStep::Advanced)
    }

    fn solve(&mut self, intake: &Intake<COLUMNS>) -> Result<JobStep, Failure> {
        if let Some(Deal::Shark(board)) = intake.deal() {
            self.autoplay = Zeroed::Some(Autoplay::new(board));
            return Ok(JobStep::Advanced);
        }
        let best = intake.best().map_err(Failure::Intake)?;
        Ok(JobStep::Solved(Answer::Tetromino(best)))
    }

    /// Does one tick's share of the autoplay.
    pub(super) fn play(&mut self) -> JobStep {
        let Some(autoplay) = self.autoplay.get_mut() else { return JobStep::NeedsInput };
        autoplay.tick();
        let Some(outcome) = autoplay.result() else { return JobStep::Advanced };
        self.autoplay = Zeroed::None;
        JobStep::Solved(Answer::Shark(outcome))
    }
}
