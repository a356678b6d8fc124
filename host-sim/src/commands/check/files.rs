//! The user's files: inputs to try first, and failures to save.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sharkmino_check::Trial;
use sharkmino_check::cases::tetromino::HIGHEST;
use sharkmino_check::cases::{Case, judge_sides, shark};
use sharkmino_core::Puzzle;
use sharkmino_core::text::Event;

use crate::input::{Input, Step};
use crate::output;

/// Every puzzle in the file at `path`, or in the `.in` files of that folder, with its file's name.
pub fn read(puzzle: Puzzle, path: &Path) -> Result<Vec<(PathBuf, Case)>> {
    let mut files = vec![path.to_owned()];
    if path.is_dir() {
        // One folder may hold what `--out` saved for both puzzles.
        let other = if puzzle == Puzzle::Shark { Puzzle::Tetromino } else { Puzzle::Shark };
        files = super::sources::files_in(path);
        files.retain(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            name.ends_with(".in") && !name.starts_with(&format!("{other}-"))
        });
        ensure!(!files.is_empty(), "{} has no .in file for {puzzle}", path.display());
    }
    let mut cases = Vec::new();
    for file in files {
        let mut rows = Vec::new();
        let mut colours = None;
        // Through a pointer, this shares the other commands' compiled copy of the reader.
        let visit: &mut dyn FnMut(Step<'_>) -> Result<()> = &mut |step| {
            match step {
                Step::Colours(declared) => colours = Some(declared),
                Step::Event(Event::Row { cells, .. }) => rows.push(cells.to_vec()),
                Step::Event(Event::End) => {
                    let mut case = own_case(puzzle, rows.split_off(0), &file);
                    case.colours = colours.map_or(case.colours, Into::into);
                    cases.push((file.clone(), case));
                }
                _ => {}
            }
            Ok(())
        };
        Input::open(Some(&file))?.for_each_step(puzzle, visit)?;
    }
    Ok(cases)
}

fn own_case(puzzle: Puzzle, rows: Vec<Vec<i16>>, file: &Path) -> Case {
    let case = Case::new(puzzle, rows);
    let values = if puzzle == Puzzle::Shark { shark::BLACK..=5 } else { 1..=HIGHEST };
    if !<[usize; 2]>::from(case.size()).iter().all(|side| judge_sides(puzzle).contains(side))
        || !case.rows.iter().flatten().all(|value| values.contains(value))
    {
        let file = file.display();
        output::note(format_args!(
            "{file} is outside the judge's limits, so a right solution may fail on it"
        ));
    }
    case
}

/// Writes `PUZZLE-N.in` and `PUZZLE-N.out`, with the first N that replaces no file.
pub fn save(failure: &Trial, folder: &Path) -> Result<()> {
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
    output::message(format_args!("saved {} and {}", paths[0].display(), paths[1].display()));
    Ok(())
}
