//! Runs a solution once, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::family::Family;
use crate::interrupt;

/// An answer is a few bytes, so a solution that prints this much is not going to stop.
pub const STDOUT_LIMIT: u64 = 1 << 20;
/// Judges ignore stderr and people log to it freely; this only keeps a loop from filling the disk.
const STDERR_LIMIT: u64 = 256 << 20;
/// How much of each stream is kept to show.
const EXCERPT: u64 = 4096;

/// How a run came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// What a solution did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// The start of stdout, without the white space around it.
    pub output: String,
    /// The end of stderr, where a crash explains itself.
    pub errors: String,
    pub read_input: bool,
    pub time: Duration,
}

/// The error that unwinds a check after Ctrl-C.
#[derive(Debug)]
pub struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

/// Someone's program, started directly and not through a shell.
pub struct Solution {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub timeout: Duration,
}

impl Solution {
    pub fn run(&self, input: &str) -> anyhow::Result<Run> {
        // Output goes to files, which never fill up and stall the solution as pipes would.
        let scratch =
            || tempfile::tempfile().context("cannot make a file for the solution's output");
        let (mut stdout, mut stderr) = (scratch()?, scratch()?);
        let (mut stdin, mut feed) = io::pipe()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        let started = Instant::now();
        let family = Family::start(command).map_err(|error| self.explain(error))?;
        let (ending, time, unread) = thread::scope(|scope| {
            // We hold the reading end too, so this write cannot fail, and what the solution leaves
            // in the pipe is ours to count.
            scope.spawn(move || feed.write_all(input.as_bytes()));
            let ending = self.watch(family, &stdout, &stderr);
            (ending, started.elapsed(), io::copy(&mut stdin, &mut io::sink()))
        });

        let last_words = stderr.metadata()?.len().saturating_sub(EXCERPT);
        let mut output = read_from(&mut stdout, 0, STDOUT_LIMIT)?;
        output.truncate(
            output.char_indices().nth(EXCERPT as usize).map_or(output.len(), |(at, _)| at),
        );
        Ok(Run {
            ending: ending?,
            output,
            errors: read_from(&mut stderr, last_words, EXCERPT)?,
            read_input: unread? < input.len() as u64,
            time,
        })
    }

    /// Waits for the run to end. Dropping `family` then stops whatever is left of it.
    fn watch(&self, mut family: Family, stdout: &File, stderr: &File) -> anyhow::Result<Ending> {
        let started = Instant::now();
        loop {
            if interrupt::requested() {
                anyhow::bail!(Interrupted);
            }
            let status = family.status()?;
            if stdout.metadata()?.len() > STDOUT_LIMIT || stderr.metadata()?.len() > STDERR_LIMIT {
                return Ok(Ending::Flooded);
            }
            let waited = started.elapsed();
            match status {
                Some(status) => return Ok(Ending::Exited(status)),
                None if waited > self.timeout => return Ok(Ending::TimedOut),
                // Quick solutions are noticed at once, and slow ones are not disturbed.
                None => thread::sleep((waited / 10).clamp(SHORTEST_NAP, LONGEST_NAP)),
            }
        }
    }

    /// Says why the program did not start, with the likely mend.
    fn explain(&self, error: io::Error) -> anyhow::Error {
        let name = self.program.to_string_lossy();
        let exists = std::path::Path::new(&self.program).is_file();
        let (cause, mend) = match error.kind() {
            io::ErrorKind::NotFound if !exists && name.contains(' ') => (
                "command not found".to_owned(),
                "no shell is used, so give the program and its arguments as separate words",
            ),
            io::ErrorKind::NotFound if !exists => {
                ("command not found".to_owned(), "check the spelling, and compile it first")
            }
            io::ErrorKind::NotFound if name.contains('/') => (
                "its interpreter was not found".to_owned(),
                "check its `#!` line, which must not end with CRLF",
            ),
            _ => (
                error.to_string(),
                "start a program in this folder as `./mine`, and a script as `python3 mine.py`",
            ),
        };
        anyhow::anyhow!("cannot run {name:?}: {cause}; {mend}")
    }
}

const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(10);

fn read_from(file: &mut File, start: u64, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim().to_owned())
}
