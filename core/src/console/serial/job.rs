//! The work of one `solve` or `load` request: from its input to its answers.

use super::command::Verb;
use super::intake::Intake;
use super::reply::{Answer, Failure};
use crate::Puzzle;
use crate::console::game::Autoplay;
use crate::console::zeroed::Zeroed;
use crate::text::{Error, Event, Reader, Skipped};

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
    pub(super) intake: Intake<COLUMNS>,
    /// Puzzles begun, and puzzles read to their end.
    begun: usize,
    pub(super) ended: usize,
    pub(super) autoplay: Zeroed<Autoplay>,
    reader: Zeroed<Reader<COLUMNS>>,
}

impl<const COLUMNS: usize> Job<COLUMNS> {
    pub(super) const fn new() -> Self {
        Self {
            verb: Verb::Solve,
            intake: Intake::new(Puzzle::Shark),
            begun: 0,
            ended: 0,
            autoplay: Zeroed::None,
            reader: Zeroed::None,
        }
    }

    pub(super) fn start(&mut self, verb: Verb, puzzle: Puzzle) {
        (self.verb, self.begun, self.ended, self.autoplay) = (verb, 0, 0, Zeroed::None);
        self.intake.expect(puzzle);
        self.reader = Zeroed::Some(Reader::new(puzzle));
    }

    /// Whether a size line has come.
    pub(super) fn has_begun(&self) -> bool {
        self.begun > 0
    }

    /// Deals with the next event in `bytes`, or, given `None`, at the end of the input.
    pub(super) fn read(&mut self, bytes: Option<&mut &[u8]>) -> Result<JobStep, Failure> {
        let reader = self.reader.get_mut().ok_or(Failure::NoRequest)?;
        let event = match bytes {
            Some(bytes) => reader.next(bytes),
            None => finish(reader),
        };
        let Some(event) = event.map_err(Failure::Input)? else { return Ok(JobStep::NeedsInput) };
        // Later puzzles of a `load` are still read, since a mistake there may be a row of the first.
        if self.verb == Verb::Solve || self.ended == 0 {
            self.intake.take(event).map_err(Failure::Intake)?;
        }
        match event {
            Event::Skipped(skipped) => return Ok(JobStep::Skipped(skipped)),
            Event::Begin { .. } => self.begun = self.begun.saturating_add(1),
            Event::Row { .. } => {}
            Event::End => {
                self.ended = self.begun;
                if self.verb == Verb::Solve {
                    return self.solve();
                }
            }
        }
        Ok(JobStep::Advanced)
    }

    #[inline(never)] // Keeps `read` small, for the sake of the flash cache.
    fn solve(&mut self) -> Result<JobStep, Failure> {
        if let Some(board) = self.intake.board() {
            self.autoplay = Zeroed::Some(Autoplay::new(board));
            return Ok(JobStep::Advanced);
        }
        let best = self.intake.best().map_err(Failure::Intake)?;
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

#[inline(never)] // Keeps `Job::read` small, for the sake of the flash cache.
fn finish<const COLUMNS: usize>(reader: &mut Reader<COLUMNS>) -> Result<Option<Event<'_>>, Error> {
    reader.finish()
}
