//! Tells the result of a check: in full, as a row of a table, or as JSON.

mod json;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use regex_lite::Regex;
use sharkmino_check::cases::{Case, judge_sides};
use sharkmino_check::{
    BuildFailure, Ending, Findings, SMALL_CELLS, Trial, Verdict, wall_clock_limit,
};
use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;

use crate::explain::{self, Cropper, Layout};
use crate::output::printable;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const HEADING: Style = Style::new().bold();

/// Leaves room for a bullet in 80 columns.
const PROSE_WIDTH: usize = 78;
const LINES_QUOTED: usize = 12;
const CHARACTERS_QUOTED: usize = 160;
/// Below this, a run's memory may be only what it inherited from us.
const LEAST_MEASURED_MEGABYTES: u64 = 32;

/// The result for one solution.
pub enum Report {
    NotBuilt(BuildFailure),
    Ran(Findings),
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NotBuilt(_) => Verdict::BuildFailed,
            Self::Ran(findings) => findings.verdict,
        }
    }

    fn title(&self) -> (Style, &'static str) {
        match self.verdict() {
            Verdict::Passed => (GOOD, "Passed"),
            Verdict::WrongAnswer => (BAD, "Wrong answer"),
            Verdict::Crash => (BAD, "Crash"),
            Verdict::TimeOut => (BAD, "Time-out"),
            Verdict::EndlessOutput => (BAD, "Endless output"),
            Verdict::NotANumber => (BAD, "Not a number"),
            Verdict::InputNotRead => (BAD, "Input not read"),
            Verdict::BuildFailed => (BAD, "Build failed"),
        }
    }

    pub fn write_text(&self, out: &mut impl Write) -> Result<()> {
        let (style, title) = self.title();
        write!(out, "{style}{title}:{style:#} ")?;
        match self {
            Self::NotBuilt(BuildFailure { reason, messages }) => {
                writeln!(out, "{}.", printable(reason))?;
                let lines = messages.iter().flat_map(|text| text.lines());
                Ok(quote(out, "It said", lines.take(2 * LINES_QUOTED))?)
            }
            Self::Ran(findings) => Shown(findings).write_text(out),
        }
    }

    /// One line, with the solution's name padded to `width`.
    pub fn write_row(&self, out: &mut impl Write, name: &str, width: usize) -> io::Result<()> {
        let (style, title) = self.title();
        let summary = match self {
            Self::NotBuilt(BuildFailure { reason, messages }) => {
                let mut lines = messages.iter().flat_map(|text| text.lines());
                let error = lines.find(|line| line.to_lowercase().contains("error"));
                shortened(&error.unwrap_or(reason).replace(&format!("{name}:"), "line "))
            }
            Self::Ran(findings) => Shown(findings).summary(),
        };
        let name = printable(name);
        let padding =
            " ".repeat(width.saturating_sub(unicode_width::UnicodeWidthStr::width(&*name)));
        writeln!(out, "{name}{padding}  {style}{title:14}{style:#}  {summary}")
    }
}

/// Findings, as they are worded.
struct Shown<'a>(&'a Findings);

impl std::ops::Deref for Shown<'_> {
    type Target = Findings;

    fn deref(&self) -> &Findings {
        self.0
    }
}

impl Shown<'_> {
    fn summary(&self) -> String {
        let ids: Vec<&str> = self.mistakes.iter().map(|mistake| mistake.id).collect();
        let mut parts = vec![match self.observations.first() {
            _ if self.verdict == Verdict::Passed => self.usage(),
            _ if !ids.is_empty() => ids.join(" or "),
            // A rule's name is enough here, without what it says.
            Some(sentence) => sentence.split(": ").next().unwrap_or(sentence).to_owned(),
            None if self.is_too_slow_on_largest() => {
                format!("Right on {} inputs, too slow on the largest", self.right)
            }
            None => self.headline(),
        }];
        parts.extend(self.warnings().into_iter().chain(self.notes.clone()));
        printable(&parts.iter().map(|it| it.trim_end_matches('.')).collect::<Vec<_>>().join(". "))
    }

    fn write_text(&self, out: &mut impl Write) -> Result<()> {
        writeln!(out, "{}.", self.headline())?;
        if self.verdict == Verdict::Passed {
            let ((rows, columns), usage) = (self.trial.case.size(), self.usage());
            let (time, megabytes) = (self.limits.time.as_secs(), self.limits.megabytes);
            writeln!(
                out,
                "The largest, {rows}x{columns}, took {usage}. The judge allows {time} s and {megabytes} MB."
            )?;
        } else {
            self.write_failure(out)?;
        }
        for warning in self.warnings() {
            paragraph(out, WARNING, "Warning", &warning)?;
        }
        if let Some(hint) = self.hint() {
            paragraph(out, HEADING, "Hint", &hint)?;
        }
        Ok(self.notes.iter().try_for_each(|note| paragraph(out, HEADING, "Note", note))?)
    }

    fn write_failure(&self, out: &mut impl Write) -> Result<()> {
        let Trial { case, expected, run } = &*self.trial;
        let (rows, columns) = case.size();
        if case.cell_count() <= SMALL_CELLS {
            write!(out, "\n{HEADING}Input:{HEADING:#}\n{case}")?;
        } else {
            writeln!(
                out,
                "\nThe input has {rows} rows and {columns} columns; --out DIR saves it."
            )?;
        }
        if self.verdict == Verdict::WrongAnswer {
            writeln!(out, "\n{HEADING}Why the answer is {expected}:{HEADING:#}\n")?;
            write_trace(out, case)?;
        } else {
            writeln!(out, "\nThe right answer is {expected}.")?;
            quote(out, "Its output began", run.output.lines().take(LINES_QUOTED))?;
        }
        let skipped = run.last_errors.lines().count().saturating_sub(LINES_QUOTED);
        quote(out, "Its stderr ended", run.last_errors.lines().skip(skipped))?;

        if !self.observations.is_empty() {
            writeln!(out, "\n{HEADING}What further runs showed:{HEADING:#}")?;
        }
        for sentence in &self.observations {
            writeln!(out, "- {}", wrapped(sentence).replace('\n', "\n  "))?;
        }
        let tried = self.tried;
        if self.mistakes.is_empty() && self.verdict == Verdict::WrongAnswer {
            writeln!(
                out,
                "\nNo known mistake gives the same outputs on all {tried} inputs tried."
            )?;
        }
        for mistake in &self.mistakes {
            writeln!(out, "\n{HEADING}Likely mistake: {}{HEADING:#}", mistake.id)?;
            writeln!(out, "{}", wrapped(mistake.advice))?;
            let mut details: Vec<&str> =
                mistake.readings.iter().map(|it| it.detail.as_str()).collect();
            details.dedup();
            if details != [""] {
                writeln!(out, "{}", wrapped(&format!("In this case: {}.", details.join("; or "))))?;
            }
            writeln!(
                out,
                "A solver with this mistake matched the solution on all {tried} inputs tried."
            )?;
        }
        Ok(())
    }

    fn headline(&self) -> String {
        let Trial { expected, run, .. } = &*self.trial;
        let (right, seconds) = (self.right, self.timeout.as_secs_f64());
        let what = match (self.verdict, run.ending) {
            (Verdict::Passed, _) => return format!("all {right} answers were right"),
            (Verdict::Crash, Ending::Exited(status)) => format!("ended with {status}"),
            (_, Ending::OutOfProcessorTime) => {
                format!("was still running after {seconds} s of processor time")
            }
            (_, Ending::OutOfWallClockTime) => {
                let waited = wall_clock_limit(self.timeout).as_secs_f64();
                format!("was still running after {waited} s by the clock")
            }
            (_, Ending::TooMuchOutput) => "kept printing until it was stopped".into(),
            (Verdict::NotANumber, _) if run.output.is_empty() => "printed nothing".into(),
            (Verdict::NotANumber, _) => "did not print just one whole number".into(),
            (Verdict::InputNotRead, _) => "ended without reading its input".into(),
            _ => format!("printed {}, but the answer is {expected}", run.output),
        };
        format!("the solution {what}")
    }

    /// Only Tetromino's largest input takes a right solution long.
    fn is_too_slow_on_largest(&self) -> bool {
        let side = *judge_sides(Puzzle::Tetromino).end();
        self.trial.run.ending == Ending::OutOfProcessorTime
            && self.trial.case.size() == (side, side)
    }

    fn megabytes(&self) -> u64 {
        self.trial.run.memory.div_ceil(1 << 20)
    }

    fn usage(&self) -> String {
        let seconds = self.trial.run.time.as_secs_f64();
        match self.megabytes() {
            ..LEAST_MEASURED_MEGABYTES => {
                format!("{seconds:.2} s and under {LEAST_MEASURED_MEGABYTES} MB")
            }
            megabytes => format!("{seconds:.2} s and {megabytes} MB"),
        }
    }

    /// The judge's limits that a solution with right answers would exceed.
    fn warnings(&self) -> Vec<String> {
        let exceeded = [
            (
                self.trial.run.time > self.limits.time,
                "too slow",
                format!("{} s", self.limits.time.as_secs()),
            ),
            (
                self.megabytes() > self.limits.megabytes,
                "too much memory",
                format!("{} MB", self.limits.megabytes),
            ),
        ];
        let exceeded = exceeded.into_iter().filter(|it| it.0 && self.verdict == Verdict::Passed);
        let sentence = |(_, fault, limit)| {
            format!(
                "Right on {} inputs, {fault} on the largest for the judge's {limit}.",
                self.right
            )
        };
        exceeded.map(sentence).collect()
    }

    fn hint(&self) -> Option<String> {
        let run = &self.trial.run;
        let case_number = Regex::new(r"^(?i:case)? ?#\d+\b").expect("the pattern is valid");
        let hint = match self.verdict {
            _ if case_number.is_match(&run.output) => {
                "Output such as `#1 42` is for judges that give many cases in one input, after their \
                 count. Here there is one puzzle and no count: read it, and print the answer alone."
            }
            _ if self.is_too_slow_on_largest() => {
                let allowed = self.limits.time.as_secs();
                let advice = self
                    .speed_hint
                    .as_deref()
                    .unwrap_or("Raise --timeout to check its answer anyway.");
                return Some(format!(
                    "Right on {} inputs, too slow on the largest. The judge allows {allowed} s. {advice}",
                    self.right
                ));
            }
            _ if self.speed_hint.is_some() => return self.speed_hint.clone(),
            Verdict::InputNotRead => {
                "The puzzle arrives on stdin, and none of it was read. Is the solution reading a file, \
                 or a board written into its source?"
            }
            Verdict::TimeOut | Verdict::EndlessOutput => {
                "Look for a loop that never ends, or that goes on reading after the end of the input."
            }
            Verdict::NotANumber => {
                "Print the answer alone, with no plus sign, padding or decimal point. Prompts and \
                 debugging belong on stderr."
            }
            _ => return None,
        };
        Some(hint.into())
    }
}

fn write_trace(out: &mut impl Write, case: &Case) -> Result<()> {
    let layout = Layout::of_stdout();
    if case.puzzle == Puzzle::Shark {
        return Ok(explain::write_game(out, &Board::from_rows(&case.rows)?, layout)?);
    }
    let (mut cropper, (rows, columns)) = (Cropper::new(), case.size());
    cropper.start(rows, columns)?;
    case.rows.iter().try_for_each(|row| cropper.push_row(row))?;
    Ok(explain::write_placement(out, &cropper.finish()?, layout)?)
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
    let mut lines: Vec<String> = Vec::new();
    for word in printable(prose).split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < PROSE_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
