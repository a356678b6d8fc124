//! Tells the result of a check: in full, as a row of a table, or as JSON.

pub mod json;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use itertools::Itertools;
use sharkmino_check::{BuildFailure, Findings, SMALL_CELLS, Trial, Verdict};
use unicode_width::UnicodeWidthStr;

use crate::explain::{self, HEADING, Layout};
use crate::input::Input;
use crate::output::printable;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// Leaves room for a bullet in 80 columns.
const PROSE_WIDTH: usize = 78;
const LINES_QUOTED: usize = 12;
const CHARACTERS_QUOTED: usize = 160;

/// The result for one solution: its findings, or why it was not built or could not run.
pub type Report = Result<Findings>;

fn title(verdict: Verdict) -> (Style, &'static str) {
    let title = match verdict {
        Verdict::Passed => return (GOOD, "Passed"),
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::Crash => "Crash",
        Verdict::TimeOut => "Time-out",
        Verdict::MemoryLimit => "Memory limit",
        Verdict::EndlessOutput => "Endless output",
        Verdict::NotANumber => "Not a number",
        Verdict::InputNotRead => "Input not read",
        Verdict::BuildFailed => "Build failed",
    };
    (BAD, title)
}

fn compiler_messages(error: &anyhow::Error) -> &str {
    error.downcast_ref().map_or("", |failure: &BuildFailure| &failure.messages)
}

pub fn write_text(out: &mut impl Write, report: &Report) -> Result<()> {
    match report {
        Ok(findings) => write_findings(out, findings),
        Err(error) => {
            write_headline(out, Verdict::BuildFailed, &format!("{error:#}"))?;
            Ok(quote(out, "It said", compiler_messages(error).lines().take(2 * LINES_QUOTED))?)
        }
    }
}

/// One line, with the solution's name padded to `width`.
pub fn write_row(out: &mut impl Write, report: &Report, name: &str, width: usize) -> Result<()> {
    let (verdict, summary) = match report {
        Ok(findings) => (findings.verdict, printable(&findings.summary())),
        Err(error) => {
            let mut lines = compiler_messages(error).lines();
            let line = lines.find(|line| line.to_lowercase().contains("error"));
            let line = line.map(|line| line.replace(&format!("{name}:"), "line "));
            (Verdict::BuildFailed, shortened(&line.unwrap_or(format!("{error:#}"))))
        }
    };
    let (style, title) = title(verdict);
    let name = printable(name);
    let padding = " ".repeat(width.saturating_sub(name.width()));
    Ok(writeln!(out, "{name}{padding}  {style}{title:14}{style:#}  {summary}")?)
}

fn write_headline(out: &mut impl Write, verdict: Verdict, headline: &str) -> io::Result<()> {
    let (style, title) = title(verdict);
    writeln!(out, "{style}{title}:{style:#} {}.", printable(headline))
}

fn write_findings(out: &mut impl Write, findings: &Findings) -> Result<()> {
    write_headline(out, findings.verdict, &findings.headline())?;
    if findings.verdict == Verdict::Passed {
        let (rows, columns) = findings.trial.case.size();
        writeln!(
            out,
            "The largest, {rows}x{columns}, took {}. The judge allows {} s and {} MB.",
            findings.usage(),
            findings.limits.time.as_secs(),
            findings.limits.megabytes
        )?;
    } else {
        write_failure(out, findings)?;
    }
    for warning in findings.warnings() {
        paragraph(out, WARNING, "Warning", &warning)?;
    }
    if let Some(hint) = findings.hint() {
        paragraph(out, HEADING, "Hint", &hint)?;
    }
    for note in &findings.notes {
        paragraph(out, HEADING, "Note", note)?;
    }
    if let Some(second) = &findings.by_last_line {
        writeln!(out, "\n{HEADING}Without the debugging, by its last line alone:{HEADING:#}")?;
        write_findings(out, second)?;
    }
    Ok(())
}

fn write_failure(out: &mut impl Write, findings: &Findings) -> Result<()> {
    let Trial { case, expected, run } = &*findings.trial;
    let (rows, columns) = case.size();
    if case.cell_count() <= SMALL_CELLS {
        write!(out, "\n{HEADING}Input:{HEADING:#}\n{case}")?;
    } else {
        writeln!(out, "\nThe input has {rows} rows and {columns} columns; --out DIR saves it.")?;
    }
    if findings.verdict == Verdict::WrongAnswer {
        writeln!(out, "\n{HEADING}Why the answer is {expected}:{HEADING:#}\n")?;
        explain::write(out, case.puzzle, Input::of_case(case), Layout::of_stdout())?;
    } else {
        writeln!(out, "\nThe right answer is {expected}.")?;
        quote(out, "Its output began", run.output.lines().take(LINES_QUOTED))?;
    }
    quote(out, "Its stderr ended", run.last_errors.lines().tail(LINES_QUOTED))?;

    if !findings.observations.is_empty() {
        writeln!(out, "\n{HEADING}What further runs showed:{HEADING:#}")?;
    }
    for sentence in &findings.observations {
        writeln!(out, "- {}", wrapped(sentence).replace('\n', "\n  "))?;
    }
    let tried = findings.tried;
    if findings.mistakes.is_empty() && findings.verdict == Verdict::WrongAnswer {
        writeln!(out, "\nNo known mistake gives the same outputs on all {tried} inputs tried.")?;
    }
    for mistake in &findings.mistakes {
        writeln!(out, "\n{HEADING}Likely mistake: {}{HEADING:#}", mistake.id)?;
        writeln!(out, "{}", wrapped(mistake.advice))?;
        let details = mistake.variants.iter().map(|it| &it.detail).dedup().join("; or ");
        if !details.is_empty() {
            writeln!(out, "{}", wrapped(&format!("In this case: {details}.")))?;
        }
        writeln!(
            out,
            "A solver with this mistake matched the solution on all {tried} inputs tried."
        )?;
    }
    Ok(())
}

/// Shows lines that another program printed, if there are any.
fn quote<'a>(
    out: &mut impl Write,
    title: &str,
    lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    for (index, line) in lines.enumerate() {
        if index == 0 {
            writeln!(out, "\n{HEADING}{title}:{HEADING:#}")?;
        }
        writeln!(out, "  {}", shortened(line))?;
    }
    Ok(())
}

fn shortened(line: &str) -> String {
    printable(&line.replace('\t', "    ").chars().take(CHARACTERS_QUOTED).collect::<String>())
}

fn paragraph(out: &mut impl Write, style: Style, title: &str, prose: &str) -> io::Result<()> {
    writeln!(out, "\n{style}{title}:{style:#}\n{}", wrapped(prose))
}

fn wrapped(prose: &str) -> String {
    textwrap::fill(&printable(prose), PROSE_WIDTH)
}
