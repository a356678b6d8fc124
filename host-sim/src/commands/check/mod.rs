//! `sharkmino check`: finds a small input that someone's solution gets wrong, and says why.

mod files;
mod report;
mod sources;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use sharkmino_check::{BuildFailure, Settings, Solution, Verdict, compile, examine};
use sharkmino_core::Puzzle;
use unicode_width::UnicodeWidthStr;

use self::report::Report;
use super::{puzzle_parser, seconds};
use crate::{interrupt, output};

const EXAMPLES: &str = "\
Examples:
  sharkmino check shark Main.java
  sharkmino check tetromino members/                 one row for each solution
  sharkmino check shark --out cases mine.py          save the failing input
  sharkmino check shark --input cases mine.py        try it again first
  sharkmino check tetromino --runs 500 -- ./mine     any other language

This runs the code unsandboxed, with your rights. Read other people's code first.

Exit status: 0 every answer was right, 1 a solution failed, 2 one could not be run.";

/// Exit statuses. Of several solutions, the highest counts.
const FAILED: u8 = 1;
const NOT_RUN: u8 = 2;

/// Test your own solution, and find out why it is wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle the solution is for; 21609 and 14500 work too
    #[arg(value_parser = puzzle_parser())]
    puzzle: Puzzle,
    /// Source files in C, C++, Java, Python, JavaScript or Rust, or folders of them
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    paths: Vec<PathBuf>,
    /// Try this file, or this folder's .in files, first; may be repeated
    #[arg(long, value_name = "PATH")]
    input: Vec<PathBuf>,
    /// Another seed gives other generated puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many generated puzzles follow the fixed ones; the last has the largest size
    #[arg(long, value_name = "N", default_value_t = 60)]
    runs: u32,
    /// How much processor time one run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// How much memory one run may take [default: what the judge allows the language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory: Option<u64>,
    /// Save the failing input and its right answer here, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the result as one line of JSON for each solution
    #[arg(long)]
    json: bool,
    /// Instead of a PATH: a command that reads a puzzle from stdin and prints the answer; no shell is used
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let own = args.input.iter().map(|path| files::read(args.puzzle, path));
    let settings = Settings {
        puzzle: args.puzzle,
        seed: args.seed,
        runs: args.runs as usize,
        own: own.collect::<Result<Vec<_>>>()?.concat(),
        timeout: args.timeout,
        megabytes: args.memory,
        is_interrupted: interrupt::requested,
    };
    interrupt::catch()?;
    let status = if args.paths.is_empty() {
        let solution = Solution::command(args.command.clone(), &settings);
        examine(solution, &settings).and_then(|findings| publish(&args, &Ok(findings), None, None))
    } else {
        check_sources(&args, &settings)
    };
    if interrupt::requested() { Ok(interrupt::STATUS.into()) } else { status.map(ExitCode::from) }
}

fn check_sources(args: &Args, settings: &Settings) -> Result<u8> {
    let mut sources = Vec::new();
    let mut worst = 0;
    let mut passed = 0;
    for path in &args.paths {
        match sources::sources_at(path) {
            Ok(found) => sources.extend(found),
            Err(error) => {
                output::message(format_args!("error: {error:#}"));
                worst = NOT_RUN;
            }
        }
    }
    let is_table = !args.json && (args.paths.len() > 1 || args.paths[0].is_dir());
    let widths = sources.iter().map(|(path, _)| output::printable(&path.to_string_lossy()).width());
    let width = widths.max().filter(|_| is_table);
    for (path, language) in &sources {
        let report = compile(path, language, settings).and_then(|it| examine(it, settings));
        if interrupt::requested() {
            return Ok(interrupt::STATUS);
        }
        let status = publish(args, &report, Some(&path.to_string_lossy()), width)?;
        worst = worst.max(status);
        passed += usize::from(status == 0);
    }
    if width.is_some() {
        let advice =
            if passed < sources.len() { " Check one file alone for its full report." } else { "" };
        output::message(format_args!("{passed} of {} passed.{advice}", sources.len()));
    }
    Ok(worst)
}

/// Prints a report, as a row if there is a `name_width`, and gives the exit status that it calls for.
fn publish(
    args: &Args,
    report: &Report,
    name: Option<&str>,
    name_width: Option<usize>,
) -> Result<u8> {
    let mut text = Vec::new();
    match name.zip(name_width) {
        _ if args.json => writeln!(text, "{}", output::json(&report::json::line(report, name)))?,
        Some((name, width)) => report::write_row(&mut text, report, name, width)?,
        None => report::write_text(&mut text, report)?,
    }
    let shown = anstream::stdout().write_all(&text);
    let status = match report {
        Ok(findings) if findings.verdict == Verdict::Passed => 0,
        Err(error) if !error.is::<BuildFailure>() => NOT_RUN,
        _ => FAILED,
    };
    if let (Some(folder), Ok(findings), FAILED) = (&args.out, report, status) {
        files::save(&findings.deepest_failure().trial, folder)?;
    }
    match shown {
        // A reader that has seen enough must not turn a failure into a success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}
