//! Judges runs of a solution, and remembers them as evidence.

use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use super::answer::expected;
use super::runner::{Ending, Run, Solution};
use crate::cases::Case;

/// What one run came to. Scripts depend on the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TimeOut,
    EndlessOutput,
    NotANumber,
    InputNotRead,
}

/// One input, and what the solution made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub expected: i64,
    pub run: Run,
}

impl Trial {
    /// The number printed, if the output was one number and nothing else.
    pub fn number(&self) -> Option<i64> {
        let output = self.run.output.as_str();
        // A judge compares text, so `04` and `+4` are not 4.
        let digits = output.strip_prefix('-').unwrap_or(output);
        let is_plain = !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit());
        // A number too long to hold is as wrong as the largest that fits.
        (output == "0" || is_plain && !digits.is_empty())
            .then(|| output.parse().unwrap_or(i64::MAX))
    }

    pub fn verdict(&self) -> Verdict {
        match (self.run.ending, self.number()) {
            (Ending::Flooded, _) => Verdict::EndlessOutput,
            (Ending::TimedOut, _) => Verdict::TimeOut,
            (Ending::Exited(status), _) if !status.success() => Verdict::Crash,
            (_, None) if self.run.read_input || !self.run.output.is_empty() => Verdict::NotANumber,
            _ if !self.run.read_input => Verdict::InputNotRead,
            (_, number) if number == Some(self.expected) => Verdict::Passed,
            _ => Verdict::WrongAnswer,
        }
    }
}

/// A solution with every trial that it has had.
pub struct Bench {
    pub solution: Solution,
    pub trials: Vec<Trial>,
    /// Moves on by one for each run.
    pub progress: ProgressBar,
}

impl Bench {
    /// Runs the solution on `case`, unless it has already had it.
    pub fn try_case(&mut self, case: Case) -> anyhow::Result<Trial> {
        self.progress.inc(1);
        if let Some(earlier) = self.trials.iter().find(|trial| trial.case == case) {
            return Ok(earlier.clone());
        }
        let run = self.solution.run(&case.to_string())?;
        let trial = Trial { expected: expected(&case)?, case, run };
        self.trials.push(trial.clone());
        Ok(trial)
    }

    pub fn slowest(&self) -> Duration {
        self.trials.iter().map(|trial| trial.run.time).max().unwrap_or_default()
    }
}
