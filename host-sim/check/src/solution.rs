//! Someone's solution, given as a command or built from source, and one run of it on a puzzle.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::cases::Case;
use crate::language::Language;
use crate::process::{Ending, Process, Run};

const BUILD_TIME: Duration = Duration::from_secs(120);
/// The file that many solutions read while they are being written.
const INPUT_FILE: &str = "input.txt";

pub struct Solution {
    pub language: Option<&'static Language>,
    /// The processor time for one run.
    pub timeout: Duration,
    form: Form,
}

enum Form {
    /// A program and its arguments. It runs in the current folder, without a shell.
    Command(Vec<OsString>),
    /// Each run gets a folder of its own, with links to the files in this one.
    Built { folder: TempDir, mentions_input_file: bool },
}

/// Why a source file gave no program.
pub struct BuildFailure {
    pub reason: String,
    /// What the compiler said. `None` if it could not be run at all.
    pub messages: Option<String>,
}

impl Solution {
    pub fn command(words: Vec<OsString>, timeout: Duration) -> Self {
        let language = Language::of_interpreter(words[0].as_ref());
        Self { language, timeout, form: Form::Command(words) }
    }

    pub fn build(
        path: &Path,
        language: &'static Language,
        timeout: Duration,
    ) -> Result<Result<Self, BuildFailure>> {
        let not_tried = |reason| Ok(Err(BuildFailure { reason, messages: None }));
        let source = match fs::read(path) {
            Ok(bytes) => language.prepare(&bytes),
            Err(error) => return not_tried(format!("cannot read the file: {error}")),
        };
        let (folder, name) = (scratch_folder()?, format!("Main.{}", language.extensions[0]));
        fs::write(folder.path().join(&name), &source)?;

        let mut first_failure = None;
        for line in language.builds {
            let mut command = command(line.split(' '));
            let tool = command.get_program().display().to_string();
            // A compiler that is killed leaves its temporary files where we remove them.
            command.current_dir(&folder).env("TMPDIR", folder.path()).stdin(Stdio::null());
            let run = match Process::start(command) {
                Ok(process) => process.finish(BUILD_TIME)?,
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return not_tried(format!(
                        "{} needs `{tool}`, which is not on the PATH",
                        language.name
                    ));
                }
                Err(error) => return not_tried(format!("cannot run `{tool}`: {error}")),
            };
            if run.succeeded() {
                let form = Form::Built { folder, mentions_input_file: source.contains(INPUT_FILE) };
                return Ok(Ok(Self { language: Some(language), timeout, form }));
            }
            let messages = run.first_errors.replace(&name, &path.to_string_lossy());
            first_failure.get_or_insert(BuildFailure {
                reason: format!("`{tool}` did not accept the source"),
                messages: Some(messages),
            });
        }
        first_failure.map(Err).context("the language has no build command")
    }

    /// Stdin is a file, as on the judge, so that one large `read` or an `mmap` gets all of it.
    pub fn run(&self, case: &Case) -> Result<Run> {
        self.run_with_file(case, INPUT_FILE)
    }

    /// Whether the solution behaves differently on `case` when there is no `input.txt`.
    pub fn needs_input_file(&self, case: &Case) -> Result<bool> {
        if !self.mentions_input_file() {
            return Ok(false);
        }
        let (with, without) = (self.run(case)?, self.run_with_file(case, "stdin")?);
        Ok((with.ending, with.output) != (without.ending, without.output))
    }

    /// Whether the solution repeats the `earlier` run without reading any of `small`. A file does
    /// not show whether it was read, so this run gets a pipe.
    pub fn ignores_input(&self, earlier: &Run, small: &Case) -> Result<bool> {
        if self.mentions_input_file() {
            return Ok(false);
        }
        let (folder, text) = (scratch_folder()?, small.to_string());
        let (mut reader, mut writer) = io::pipe()?;
        writer.write_all(text.as_bytes())?;
        drop(writer);
        let run = self.run_in(folder.path(), reader.try_clone()?.into())?;
        let is_unread = io::copy(&mut reader, &mut io::sink())? == text.len() as u64;
        Ok(is_unread && (run.ending, &run.output) == (earlier.ending, &earlier.output))
    }

    /// Whether `run` ended with a complaint about one of the command's arguments, as an interpreter's
    /// does when it cannot find or parse its script.
    pub fn blames_argument(&self, run: &Run) -> bool {
        let Form::Command(words) = &self.form else { return false };
        let mut names = words[1..].iter().filter_map(|word| Path::new(word).file_name()?.to_str());
        matches!(run.ending, Ending::Exited(status) if status.code().is_some())
            && names.any(|name| !name.starts_with('-') && run.first_errors.contains(name))
    }

    fn mentions_input_file(&self) -> bool {
        matches!(self.form, Form::Built { mentions_input_file: true, .. })
    }

    fn run_with_file(&self, case: &Case, name: &str) -> Result<Run> {
        let folder = scratch_folder()?;
        let input = folder.path().join(name);
        fs::write(&input, case.to_string()).context("cannot write the solution's input")?;
        self.run_in(folder.path(), File::open(input)?.into())
    }

    fn run_in(&self, folder: &Path, stdin: Stdio) -> Result<Run> {
        let mut command = match &self.form {
            Form::Command(words) => command(words),
            Form::Built { folder: built, .. } => {
                for file in fs::read_dir(built)? {
                    let file = file?;
                    if file.file_type()?.is_file() {
                        fs::hard_link(file.path(), folder.join(file.file_name()))?;
                    }
                }
                // On the judge, `dev/stdin` works without its first slash, and Node.js users know it.
                #[cfg(unix)]
                {
                    fs::create_dir(folder.join("dev"))?;
                    std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))?;
                }
                let mut command = match self.language.and_then(|language| language.interpreter) {
                    Some(line) => command(line.split(' ')),
                    None => Command::new(built.path().join(format!("Main{EXE_SUFFIX}"))),
                };
                command.current_dir(folder);
                command
            }
        };
        command.stdin(stdin);
        let program = command.get_program().to_owned();
        let process =
            Process::start(command).map_err(|error| start_error(program.as_ref(), error))?;
        process.finish(self.timeout)
    }
}

fn command(words: impl IntoIterator<Item: Into<OsString>>) -> Command {
    let mut words = words.into_iter().map(Into::into);
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("sharkmino-").context("cannot make a scratch folder")
}

/// Says why a program did not start, and suggests a fix.
fn start_error(program: &Path, error: io::Error) -> anyhow::Error {
    let (name, exists) = (program.to_string_lossy(), program.is_file());
    let (cause, suggestion) = match error.kind() {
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
    anyhow::anyhow!("cannot run {name:?}: {cause}; {suggestion}")
}
