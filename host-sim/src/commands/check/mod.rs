//! `sharkmino check`: finds a small input that someone's solution gets wrong, and says why.

mod files;
mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sharkmino_check::{BuildFailure, Interrupted, Language, Settings, Solution, Verdict, examine};
use sharkmino_core::Puzzle;
use unicode_width::UnicodeWidthStr;
use walkdir::WalkDir;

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
    /// Which puzzle the solution is for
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
        note: output::note,
    };
    interrupt::catch()?;
    sharkmino_check::stop_when(interrupt::requested);
    let status = if args.paths.is_empty() {
        let solution = Solution::command(args.command.clone(), args.timeout);
        examine(&solution, &settings).and_then(|it| publish(&args, &Report::Ran(it), None, None))
    } else {
        check_sources(&args, &settings)
    };
    match status {
        Err(error) if error.is::<Interrupted>() => Ok(interrupt::STATUS.into()),
        status => status.map(ExitCode::from),
    }
}

fn check_sources(args: &Args, settings: &Settings) -> Result<u8> {
    let (mut sources, mut worst, mut passed) = (Vec::new(), 0, 0);
    for path in &args.paths {
        match sources_at(path) {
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
        let checked = Solution::build(path, language, args.timeout).and_then(|built| match built {
            Ok(solution) => examine(&solution, settings).map(Report::Ran),
            Err(failure) => Ok(Report::NotBuilt(failure)),
        });
        let report = match checked {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => {
                Report::NotBuilt(BuildFailure { reason: format!("{error:#}"), messages: None })
            }
            Ok(report) => report,
        };
        let status = publish(args, &report, Some(&path.to_string_lossy()), width)?;
        (worst, passed) = (worst.max(status), passed + usize::from(status == 0));
    }
    if width.is_some() {
        let advice =
            if passed < sources.len() { " Check one file alone for its full report." } else { "" };
        output::message(format_args!("{passed} of {} passed.{advice}", sources.len()));
    }
    Ok(worst)
}

/// The source file at `path`, or all of them in that folder.
fn sources_at(path: &Path) -> Result<Vec<(PathBuf, &'static Language)>> {
    let name = path.display();
    let is_folder = path.metadata().with_context(|| format!("cannot open {name}"))?.is_dir();
    let files = if is_folder { files_in(path) } else { vec![path.to_owned()] };
    let sources: Vec<_> = files
        .into_iter()
        .filter_map(|file| Language::of_file(&file).map(|it| (file, it)))
        .collect();
    ensure!(
        !sources.is_empty(),
        "{name} {} source file ({}); to run a program as it is, put its command after `--`",
        if is_folder { "holds no" } else { "is not a" },
        Language::all_extensions()
    );
    Ok(sources)
}

/// The files in `folder` and the folders below it, in order of name, without hidden ones.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().min_depth(1).into_iter();
    let entries = entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
    let entries = entries
        .flat_map(|it| it.inspect_err(|error| output::note(format_args!("skipped: {error}"))));
    entries.map(|entry| entry.into_path()).filter(|path| !path.is_dir()).collect()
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
        _ if args.json => report.write_json(&mut text, name)?,
        Some((name, width)) => report.write_row(&mut text, name, width)?,
        None => report.write_text(&mut text)?,
    }
    let shown = anstream::stdout().write_all(&text);
    let status = match report {
        Report::NotBuilt(BuildFailure { messages: None, .. }) => NOT_RUN,
        _ if report.verdict() == Verdict::Passed => 0,
        _ => FAILED,
    };
    if let (Some(folder), Report::Ran(findings), FAILED) = (&args.out, report, status) {
        files::save(&findings.trial, folder)?;
    }
    match shown {
        // A reader that has seen enough must not turn a failure into a success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}
