//! Sends puzzles to a board, one request each.
//!
//! The input is read here and sent as plain rows. So its mistakes are reported just as `solve`
//! reports them, and a label such as `end` in it cannot be taken for part of the protocol.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use sharkmino_core::text::Event;
use sharkmino_core::{Puzzle, shark};

use super::answer;
use super::link::Link;
use crate::answers::Answers;
use crate::output::note;

/// How long the board waits for its player to answer a question.
const QUESTION_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Upload {
    link: Link,
    verb: &'static str,
    puzzle: Puzzle,
    source: String,
    /// How many puzzles have been begun.
    count: usize,
    /// The rows and columns of the latest puzzle.
    size: [usize; 2],
    /// Draws only on a terminal.
    bar: ProgressBar,
}

impl Upload {
    pub fn new(link: Link, verb: &'static str, puzzle: Puzzle, source: String) -> Self {
        Self { link, verb, puzzle, source, count: 0, size: [0, 0], bar: ProgressBar::hidden() }
    }

    /// Sends a puzzle's size or its next row.
    pub fn send(&mut self, event: Event<'_>) -> Result<()> {
        match event {
            Event::Begin { rows, columns } => {
                self.count += 1;
                self.size = [rows, columns];
                let style = ProgressStyle::with_template("sending {wide_bar} row {pos} of {len}")?;
                self.bar = ProgressBar::new(rows as u64)
                    .with_style(style)
                    .with_finish(ProgressFinish::AndClear);
                let second =
                    if self.puzzle == Puzzle::Shark { shark::MAX_COLOURS } else { columns };
                self.link.send(&format!("{} {}\n{rows} {second}\n", self.verb, self.puzzle))
            }
            Event::Row { cells, .. } => {
                self.link.send(&(cells.iter().join(" ") + "\n"))?;
                self.bar.inc(1);
                // Before the end only an error can come, and then the other rows need not go.
                let deadline = Instant::now() + self.link.timeout;
                while let Some(line) = self.link.try_read_line()? {
                    let is_reply = self.is_reply(&line)?;
                    ensure!(!is_reply, "the board sent `{line}` before it had the whole puzzle");
                    ensure!(Instant::now() < deadline, self.link.timed_out());
                }
                Ok(())
            }
            Event::End | Event::Skipped(_) => Ok(()),
        }
    }

    /// Ends a `solve` request, and prints its one answer.
    pub fn finish_solving(&mut self, answers: &mut Answers) -> Result<()> {
        let deadline = self.end()?;
        let answer = expect("answer", &self.reply(deadline)?)?;
        expect("ok", &self.reply(deadline)?)?;
        answer::print(self.puzzle, self.size, &answer, answers)
    }

    /// Ends a `load` request. The board may ask its player first, once.
    pub fn finish_loading(&mut self) -> Result<()> {
        let deadline = self.end()?;
        let mut reply = self.reply(deadline)?;
        if let Ok(question) = expect("wait", &reply) {
            note(question);
            reply = self.reply(Instant::now() + QUESTION_TIMEOUT + self.link.timeout)?;
        }
        expect("ok", &reply).map(drop)
    }

    /// Ends the input, and gives the deadline for the reply.
    fn end(&mut self) -> Result<Instant> {
        self.link.send("end\n")?;
        self.bar.finish_and_clear();
        Ok(Instant::now() + self.link.timeout)
    }

    fn reply(&mut self, deadline: Instant) -> Result<String> {
        loop {
            let line = self.link.read_line(deadline)?;
            if self.is_reply(&line)? {
                return Ok(line);
            }
        }
    }

    /// Clients must ignore any other line.
    fn is_reply(&self, line: &str) -> Result<bool> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let Self { source, verb, count, .. } = self;
        ensure!(word != "error", "{source}: the board did not {verb} puzzle {count}: {rest}");
        Ok(["answer", "ok", "wait"].contains(&word))
    }
}

/// The rest of a `reply` that must be of this kind.
fn expect(kind: &str, reply: &str) -> Result<String> {
    let rest = reply.strip_prefix(kind).map(|rest| rest.trim_start().to_owned());
    rest.with_context(|| format!("the board sent `{reply}` where `{kind}` was due"))
}
