//! Keeps a failing input as a test case, in the form that judges' tools read.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::trial::Trial;

/// Writes `PUZZLE-N.in` and `PUZZLE-N.out` with the first N that replaces no file.
pub fn save(failure: &Trial, folder: &Path) -> anyhow::Result<[PathBuf; 2]> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let paths = (1_u64..)
        .map(|number| {
            ["in", "out"].map(|end| folder.join(format!("{}-{number}.{end}", failure.case.puzzle)))
        })
        .find(|paths| !paths.iter().any(|path| path.exists()))
        .context("every name is taken")?;
    for (path, text) in
        paths.iter().zip([failure.case.to_string(), format!("{}\n", failure.expected)])
    {
        File::create_new(path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(paths)
}
