//! Someone's solution, given as a command or built from source, and one run of it on a puzzle.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use crate::cases::Case;
use crate::examine::Settings;
use crate::language::{Language, Limits};
use crate::process::{LOG_LIMIT, MEGABYTE, Quota, Request, Run, Runner, Stdin};

/// The file in a run's folder that is its stdin.
pub const STDIN_FILE: &str = "stdin";

/// A program that reads a puzzle and prints its answer.
pub struct Solution {
    /// The program and its arguments. No shell is used.
    words: Vec<OsString>,
    pub(crate) language: Option<&'static Language>,
    /// Where it was built. Each run then gets a folder of its own, with links to these files.
    pub(crate) folder: Option<TempDir>,
    /// The file that it reads in place of stdin.
    pub(crate) input_file: Option<String>,
    /// What it was given that the judge would not give it.
    pub(crate) notes: Vec<String>,
    /// Whether all but the last line of its output is ignored.
    pub(crate) allows_debugging: bool,
    pub(crate) quota: Quota,
    runner: Runner,
}

impl Solution {
    /// A program and its arguments, which run in the current folder.
    pub fn command(words: Vec<OsString>, settings: &Settings) -> Self {
        let language = Language::of_interpreter(words[0].as_ref());
        Self::new(words, language, settings)
    }

    pub(crate) fn new(
        words: Vec<OsString>,
        language: Option<&'static Language>,
        settings: &Settings,
    ) -> Self {
        let allowed = Limits::new(settings.puzzle, language).megabytes;
        let quota = Quota {
            time: settings.timeout,
            memory: settings.megabytes.unwrap_or(allowed).saturating_mul(MEGABYTE),
            // An answer is a few bytes, so a program that prints this much is not going to stop.
            stdout: MEGABYTE,
            files: 64 * MEGABYTE,
        };
        Self {
            words,
            language,
            folder: None,
            input_file: None,
            notes: Vec::new(),
            allows_debugging: false,
            quota,
            runner: Runner::new(settings.is_interrupted),
        }
    }

    /// Stdin is a file, as on the judge, so that one large `read` or an `mmap` gets all of it.
    /// `share` may lower the limit on memory, in bytes.
    pub(crate) fn run(&self, case: &Case, share: u64) -> Result<Run> {
        let folder = scratch_folder()?;
        for name in self.input_file.as_deref().into_iter().chain([STDIN_FILE]) {
            fs::write(folder.path().join(name), case.to_string())
                .context("cannot write the solution's input")?;
        }
        self.run_in(folder.path(), Stdin::File(folder.path().join(STDIN_FILE).into()), share)
    }

    /// Whether the solution repeats the `earlier` run without reading any of `small`.
    pub(crate) fn ignores_input(&self, earlier: &Run, small: &Case) -> Result<bool> {
        let run =
            self.run_in(scratch_folder()?.path(), Stdin::Pipe(small.to_string()), u64::MAX)?;
        Ok(self.input_file.is_none() && run.ignored_pipe && run.repeats(earlier))
    }

    /// Whether a crash may be an interpreter's, when it cannot start, or find or parse its script.
    pub(crate) fn may_not_have_started(&self, crash: &Run) -> bool {
        let mut names = self.words[1..].iter().filter_map(|it| Path::new(it).file_name()?.to_str());
        self.folder.is_none()
            && (self.language.is_some()
                || names.any(|name| !name.starts_with('-') && crash.first_errors.contains(name)))
    }

    fn run_in(&self, scratch: &Path, stdin: Stdin, share: u64) -> Result<Run> {
        let quota = Quota {
            memory: self.quota.memory.min(share),
            stdout: if self.allows_debugging { LOG_LIMIT } else { self.quota.stdout },
            ..self.quota
        };
        let mut request = Request { words: self.words.clone(), folder: None, stdin, quota };
        if let Some(built) = &self.folder {
            for file in fs::read_dir(built)? {
                let file = file?;
                if file.file_type()?.is_file() {
                    fs::hard_link(file.path(), scratch.join(file.file_name()))?;
                }
            }
            request.folder = Some(scratch.into());
        }
        let mut run = self.execute(&request)?;
        if self.allows_debugging {
            run.output = run.last_line.clone();
        }
        Ok(run)
    }

    /// Runs the solution or its compiler. If that does not start, the error suggests a fix.
    pub(crate) fn execute(&self, request: &Request) -> Result<Run> {
        self.runner.run(request)?.map_err(|(error, is_missing)| {
            let name = request.words[0].to_string_lossy();
            let exists = Path::new(&*name).is_file();
            let cause = match self.language {
                Some(language) if is_missing && self.folder.is_some() => {
                    return anyhow!("{} needs `{name}`, which is not on the PATH", language.name);
                }
                _ if self.folder.is_some() => &error,
                _ if is_missing && !exists && name.contains(' ') => {
                    "command not found; no shell is used, so give the program and its arguments \
                     as separate words"
                }
                _ if is_missing && !exists => {
                    "command not found; check the spelling, and compile it first"
                }
                _ if is_missing && name.contains('/') => {
                    "its interpreter was not found; check its `#!` line, which must not end with CRLF"
                }
                _ => &format!(
                    "{error}; start a program in this folder as `./mine`, and a script as \
                     `python3 mine.py`"
                ),
            };
            anyhow!("cannot run {name:?}: {cause}")
        })
    }
}

pub fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("sharkmino-").context("cannot make a scratch folder")
}
