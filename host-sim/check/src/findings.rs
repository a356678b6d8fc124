//! What a check found, and the sentences that say so.

use std::sync::Arc;

use itertools::Itertools;
use sharkmino_core::Puzzle;

use crate::cases::judge_sides;
use crate::language::Limits;
use crate::mistakes::Mistake;
use crate::process::{Ending, MEGABYTE, Quota};
use crate::source::regex;
use crate::trial::{Trial, Verdict, plain_number};

/// Inputs of more cells than the largest Shark board are too large to show, or to read.
pub const SMALL_CELLS: usize = 400;

/// What a check found.
pub struct Findings {
    pub verdict: Verdict,
    /// The failure, made as small as it would go. After a pass, the largest input.
    pub trial: Arc<Trial>,
    /// How many inputs it was right on before any failure, and how many it was given in all.
    pub right: usize,
    pub tried: usize,
    pub observations: Vec<String>,
    pub mistakes: Vec<Mistake>,
    /// Facts that do not change the verdict.
    pub notes: Vec<String>,
    pub limits: Limits,
    /// A second check, which ignored the debugging before the last line.
    pub by_last_line: Option<Box<Findings>>,
    /// What the growth in time suggests about a slow solution.
    pub(crate) speed_hint: Option<String>,
    quota: Quota,
}

impl Findings {
    pub(crate) fn new(trial: Arc<Trial>, right: usize, limits: Limits, quota: Quota) -> Self {
        Self {
            verdict: trial.verdict(),
            trial,
            right,
            tried: right,
            observations: Vec::new(),
            mistakes: Vec::new(),
            notes: Vec::new(),
            limits,
            by_last_line: None,
            speed_hint: None,
            quota,
        }
    }

    /// The findings on its last line, if that failed too, and otherwise these.
    pub fn deepest_failure(&self) -> &Self {
        self.by_last_line.as_deref().filter(|it| it.verdict != Verdict::Passed).unwrap_or(self)
    }

    pub fn headline(&self) -> String {
        let Trial { expected, run, .. } = &*self.trial;
        let what = match (self.verdict, run.ending) {
            (Verdict::Passed, _) => return format!("all {} answers were right", self.right),
            (Verdict::Crash, _) => format!("ended with {}", run.status),
            (Verdict::MemoryLimit, Ending::Crashed) => "filled its heap".into(),
            (_, Ending::OutOfMemory) => {
                format!("took more than {} MB", self.quota.memory / MEGABYTE)
            }
            (_, Ending::OutOfProcessorTime) => {
                let seconds = self.quota.time.as_secs_f64();
                format!("was still running after {seconds} s of processor time")
            }
            (_, Ending::OutOfWallClockTime) => {
                let seconds = self.quota.wall_clock().as_secs_f64();
                format!("was still running after {seconds} s by the clock")
            }
            (_, Ending::TooMuchOutput) => "kept printing until it was stopped".into(),
            (Verdict::NotANumber, _) if run.output.is_empty() => "printed nothing".into(),
            (Verdict::NotANumber, _) => "did not print just one whole number".into(),
            (Verdict::InputNotRead, _) => "ended without reading its input".into(),
            _ => format!("printed {}, but the answer is {expected}", run.output),
        };
        format!("the solution {what}")
    }

    /// The most useful facts, on one line.
    pub fn summary(&self) -> String {
        let mut parts = vec![match self.observations.first() {
            _ if self.verdict == Verdict::Passed => self.usage(),
            _ if !self.mistakes.is_empty() => self.mistakes.iter().map(|it| it.id).join(" or "),
            // A rule's name is enough here, without what it says.
            Some(sentence) => sentence.split(": ").next().unwrap_or(sentence).to_owned(),
            None if self.is_too_slow_on_largest() => {
                format!("Right on {} inputs, too slow on the largest", self.right)
            }
            None => self.headline(),
        }];
        parts.extend(self.by_last_line.as_ref().map(|it| {
            let summary = if it.verdict == Verdict::Passed { it.headline() } else { it.summary() };
            format!("By its last line: {summary}")
        }));
        parts.extend(self.warnings().into_iter().chain(self.notes.clone()));
        parts.iter().map(|it| it.trim_end_matches('.')).join(". ")
    }

    pub fn megabytes(&self) -> u64 {
        self.trial.run.memory.div_ceil(MEGABYTE)
    }

    pub fn usage(&self) -> String {
        format!("{:.2} s and {} MB", self.trial.run.time.as_secs_f64(), self.megabytes())
    }

    /// The judge's limits that a solution with right answers would exceed.
    pub fn warnings(&self) -> Vec<String> {
        let Limits { time, megabytes } = self.limits;
        let mut faults = Vec::new();
        if self.trial.run.time > time {
            faults.push(format!("too slow on the largest for the judge's {} s", time.as_secs()));
        }
        if self.megabytes() > megabytes {
            faults.push(format!("too much memory on the largest for the judge's {megabytes} MB"));
        }
        let faults = faults.iter().filter(|_| self.verdict == Verdict::Passed);
        faults.map(|fault| format!("Right on {} inputs, {fault}.", self.right)).collect()
    }

    pub fn hint(&self) -> Option<String> {
        let Trial { expected, run, .. } = &*self.trial;
        let last = &run.last_line;
        let hint = match self.verdict {
            _ if regex(r"^(?i:case)? ?#\d+\b").is_match(last) => {
                "Output such as `#1 42` is for judges that give many cases in one input, after their \
                 count. Here there is one puzzle and no count: read it, and print the answer alone."
            }
            _ if self.is_too_slow_on_largest() => &format!(
                "Right on {} inputs, too slow on the largest. The judge allows {} s. {}",
                self.right,
                self.limits.time.as_secs(),
                self.speed_hint.as_deref().unwrap_or("Raise --timeout to check its answer anyway.")
            ),
            _ if self.speed_hint.is_some() => return self.speed_hint.clone(),
            Verdict::Crash
                if regex("No such file|FileNotFound|ENOENT").is_match(&run.last_errors) =>
            {
                "It opens a file that is not there. On the judge, the puzzle arrives on stdin."
            }
            Verdict::InputNotRead => {
                "The puzzle arrives on stdin, and none of it was read. Is the solution reading a file, \
                 or a board written into its source?"
            }
            Verdict::TimeOut | Verdict::EndlessOutput => {
                "Look for a loop that never ends, or that goes on reading after the end of the input."
            }
            Verdict::MemoryLimit => {
                "Look for a search that does not mark cells as visited when it queues them. \
                 --memory MB changes the limit."
            }
            Verdict::NotANumber if last.is_empty() => {
                "Print the answer on stdout, not to a file, and flush any buffered writer."
            }
            Verdict::NotANumber if *last != run.output => {
                let is_right = plain_number(last) == Some(*expected);
                &format!(
                    "Its last line, `{last}`, is {} answer. Debugging belongs on stderr.",
                    if is_right { "the right" } else { "not the" }
                )
            }
            Verdict::NotANumber => {
                "Print the answer alone, with no plus sign, padding or decimal point. Prompts and \
                 debugging belong on stderr."
            }
            _ => return None,
        };
        Some(hint.into())
    }

    pub(crate) fn is_slow_on_large_input(&self) -> bool {
        let Trial { case, run, .. } = &*self.trial;
        case.cell_count() > SMALL_CELLS
            && (run.ending == Ending::OutOfProcessorTime || run.time > self.limits.time)
    }

    /// Only Tetromino's largest input takes a right solution long.
    fn is_too_slow_on_largest(&self) -> bool {
        let side = *judge_sides(Puzzle::Tetromino).end();
        self.trial.run.ending == Ending::OutOfProcessorTime
            && self.trial.case.size() == (side, side)
    }
}
