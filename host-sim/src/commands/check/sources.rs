//! Finds the solutions that the user's paths name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sharkmino_check::Language;
use walkdir::{DirEntry, WalkDir};

use crate::output::note;

/// Folders of dependencies or of build output, and files that mark such a folder.
const SKIPPED_FOLDERS: &str = "node_modules site-packages target vendor CMakeFiles";
const SKIP_MARKERS: &str = "pyvenv.cfg conda-meta CACHEDIR.TAG";
/// The extensions of languages that `check` cannot build.
const OTHER_LANGUAGES: &str = "adb cjs clj cs d dart erl ex exs f90 fs go groovy hs ipynb jl kt kts \
    lisp lua m mjs ml nim pas php pl r rb scala scm sh swift ts vb zig";

/// The source file at `path`, or all of them in that folder.
pub fn sources_at(path: &Path) -> Result<Vec<(PathBuf, &'static Language)>> {
    let name = path.display();
    let is_folder = path.metadata().with_context(|| format!("cannot open {name}"))?.is_dir();
    ensure!(is_folder || path.is_file(), "{name} is not a regular file");
    let mut sources = Vec::new();
    for file in if is_folder { files_in(path) } else { vec![path.to_owned()] } {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        if let Some(language) = Language::of_file(&file) {
            sources.push((file, language));
        } else if is_folder && OTHER_LANGUAGES.split(' ').any(|other| extension == other) {
            let file = file.display();
            note(format_args!("skipped {file}: build it yourself, and put its command after `--`"));
        }
    }
    ensure!(
        !sources.is_empty(),
        "{name} {} source file ({}); to run a program as it is, put its command after `--`",
        if is_folder { "holds no" } else { "is not a" },
        Language::all_extensions()
    );
    Ok(sources)
}

/// The user's own files in `folder` and below it, in order of name.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().min_depth(1).into_iter();
    let entries = entries.filter_entry(is_wanted);
    let entries =
        entries.flat_map(|it| it.inspect_err(|error| note(format_args!("skipped: {error}"))));
    entries.map(DirEntry::into_path).filter(|path| path.is_file()).collect()
}

fn is_wanted(entry: &DirEntry) -> bool {
    let path = entry.path();
    let reason = if entry.file_name().to_string_lossy().starts_with('.') {
        return false;
    } else if path.is_file() {
        return true;
    } else if !path.is_dir() {
        // Reading a FIFO would wait for ever.
        "it is not a regular file"
    } else if SKIPPED_FOLDERS.split(' ').any(|name| entry.file_name() == name)
        || SKIP_MARKERS.split(' ').any(|marker| path.join(marker).exists())
    {
        "it holds dependencies or build output"
    } else {
        return true;
    };
    note(format_args!("skipped {}: {reason}", path.display()));
    false
}
