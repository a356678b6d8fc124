//! One run of a solution, and the verdict on it.

use anyhow::Result;
use serde::Serialize;
use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;
use sharkmino_core::tetromino::Scan;

use crate::cases::Case;
use crate::process::{Ending, Run};

/// The widest grid that `--input` can give.
const COLUMNS: usize = 8192;

/// The result of a check. Scripts depend on the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TimeOut,
    MemoryLimit,
    EndlessOutput,
    NotANumber,
    InputNotRead,
    BuildFailed,
}

/// The right answer.
pub fn answer(case: &Case) -> Result<i64> {
    if case.puzzle == Puzzle::Shark {
        return Ok(Board::from_rows(&case.rows)?.autoplay().score.into());
    }
    let mut scan = Box::<Scan<COLUMNS>>::default();
    scan.start(case.size().1)?;
    case.rows.iter().try_for_each(|row| scan.push_row(row))?;
    Ok(scan.finish()?.sum().into())
}

/// A judge compares text, so `04` and `+4` are not 4.
pub fn plain_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain =
        digits.starts_with(|it| it != '0') && digits.bytes().all(|it| it.is_ascii_digit());
    // A number too long to hold is as wrong as the largest that fits.
    (is_plain || text == "0").then(|| text.parse().unwrap_or(i64::MAX))
}

/// One input, and what the solution did with it.
#[derive(Debug)]
pub struct Trial {
    pub case: Case,
    pub expected: i64,
    pub run: Run,
}

impl Trial {
    /// The number printed, if the run ended well with one number and nothing else.
    pub fn number(&self) -> Option<i64> {
        plain_number(&self.run.output).filter(|_| self.run.ending == Ending::Succeeded)
    }

    pub fn verdict(&self) -> Verdict {
        // Java and Node.js may reach their own limits before ours.
        let is_heap_full = ["Java heap space", "heap out of memory"]
            .iter()
            .any(|message| self.run.first_errors.contains(message));
        match (self.run.ending, self.number()) {
            (Ending::TooMuchOutput, _) => Verdict::EndlessOutput,
            (Ending::OutOfProcessorTime | Ending::OutOfWallClockTime, _) => Verdict::TimeOut,
            (Ending::OutOfMemory, _) => Verdict::MemoryLimit,
            (Ending::Crashed, _) if is_heap_full => Verdict::MemoryLimit,
            (Ending::Crashed, _) => Verdict::Crash,
            (_, None) => Verdict::NotANumber,
            (_, Some(number)) if number == self.expected => Verdict::Passed,
            _ => Verdict::WrongAnswer,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == Verdict::Passed
    }

    pub fn timed_out(&self) -> bool {
        self.verdict() == Verdict::TimeOut
    }
}
