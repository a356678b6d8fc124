//! Turns a source file into a solution. A failure is put down to the source only after the other
//! causes are ruled out: a file that it needs, and tools that do not work.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::cases::Case;
use crate::examine::Settings;
use crate::language::Language;
use crate::process::{Ending, LOG_LIMIT, MEGABYTE, Quota, Request, Run, Stdin};
use crate::solution::{Solution, scratch_folder};
use crate::trial::answer;
use crate::{inputs, source};

const BUILD_QUOTA: Quota = Quota {
    time: Duration::from_secs(120),
    memory: 2048 * MEGABYTE,
    stdout: LOG_LIMIT,
    files: 1024 * MEGABYTE,
};

/// The error when a working compiler refuses a source file.
#[derive(Debug, thiserror::Error)]
#[error("`{tool}` did not accept the source")]
pub struct BuildFailure {
    tool: &'static str,
    /// What the compiler said.
    pub messages: String,
}

/// Builds the source file at `path` with the first of the language's tools that works.
pub fn compile(path: &Path, language: &'static Language, settings: &Settings) -> Result<Solution> {
    let source = source::read(path, language)?;
    let mut faults = Vec::new();
    for tool in language.tools {
        let toolchain = Toolchain { language, tool, settings };
        let build = toolchain.build(&source, path);
        if !build.as_ref().is_ok_and(|it| it.run.ending != Ending::Crashed)
            && let Err(fault) = toolchain.verify()
        {
            faults.push(fault);
            continue;
        }
        let Build { solution, run } = build?;
        let Some(solution) = solution else {
            let messages = run.first_errors.replace(&language.main_file(), &path.to_string_lossy());
            bail!(BuildFailure { tool: tool.split(' ').next().unwrap_or(tool), messages });
        };
        return with_input_file(solution, &run, &source, &inputs::sample(settings.puzzle));
    }
    Err(faults.swap_remove(0))
}

struct Toolchain<'a> {
    language: &'static Language,
    tool: &'static str,
    settings: &'a Settings,
}

/// A solution and its run on a sample, or no solution and the compiler's run.
struct Build {
    solution: Option<Solution>,
    run: Run,
}

impl Toolchain<'_> {
    /// Fails if even a program that does nothing cannot be built and run.
    fn verify(&self) -> Result<()> {
        let Language { name, empty_program, .. } = self.language;
        let Build { run, .. } = self.try_files(empty_program, &[])?;
        let complaint = run.complaint();
        ensure!(run.ending != Ending::Crashed, "{name} cannot run any program here: {complaint}");
        Ok(())
    }

    /// Builds `source`, with each file beside `path` that turns out to be missing.
    fn build(&self, source: &str, path: &Path) -> Result<Build> {
        let mut helpers: Vec<(String, String)> = Vec::new();
        loop {
            let build = self.try_files(source, &helpers)?;
            let missing = source::missing_files(&build.run.first_errors, self.language);
            let Some(name) = missing.into_iter().find(|name| {
                path.with_file_name(name).exists() && helpers.iter().all(|it| it.0 != *name)
            }) else {
                return Ok(build);
            };
            let helper = path.with_file_name(&name);
            if name.contains('/') || !helper.is_file() {
                bail!("it needs {name}, but only files in its own folder can be built with it");
            }
            helpers.push((name, source::read(&helper, self.language)?));
        }
    }

    /// `helpers` are further files, each a name and a text.
    fn try_files(&self, source: &str, helpers: &[(String, String)]) -> Result<Build> {
        let Self { language, settings, .. } = *self;
        let folder = scratch_folder()?;
        let home = folder.path().to_owned();
        let words = match language.interpreter {
            Some(line) => self.words(line),
            None => vec![home.join(format!("Main{EXE_SUFFIX}")).into()],
        };
        let mut solution = Solution::new(words, Some(language), settings);
        solution.folder = Some(folder);
        for (name, text) in helpers {
            fs::write(home.join(name), text)?;
            solution.notes.push(format!("It was given {name}. The judge takes only one file."));
        }
        fs::write(home.join(language.main_file()), source)?;
        fs::create_dir(home.join("bits"))?;
        fs::write(home.join("bits/stdc++.h"), source::standard_headers())?;

        let mut failures = Vec::new();
        for line in language.builds {
            let run = solution.execute(&Request {
                words: self.words(line),
                folder: Some(home.clone().into()),
                stdin: Stdin::Pipe(String::new()),
                quota: BUILD_QUOTA,
            })?;
            if run.ending == Ending::Succeeded {
                let run = solution.run(&inputs::sample(settings.puzzle), u64::MAX)?;
                return Ok(Build { solution: Some(solution), run });
            }
            ensure!(run.ending == Ending::Crashed, "the compiler took too much time or space");
            failures.push(run);
        }
        Ok(Build { solution: None, run: failures.swap_remove(0) })
    }

    fn words(&self, line: &str) -> Vec<OsString> {
        line.replace("TOOL", self.tool).split(' ').map(Into::into).collect()
    }
}

/// Gives the solution a file of input, if that changes its `run` on the sample.
fn with_input_file(
    mut solution: Solution,
    run: &Run,
    source: &str,
    sample: &Case,
) -> Result<Solution> {
    if run.last_line == answer(sample)?.to_string() {
        return Ok(solution);
    }
    for name in source::data_files(source) {
        solution.input_file = Some(name.clone());
        if !solution.run(sample, u64::MAX)?.repeats(run) {
            solution.notes.push(format!(
                "It opens {name}, so it was given one. The judge would not: read stdin there."
            ));
            break;
        }
        solution.input_file = None;
    }
    Ok(solution)
}
