//! The save on disk. Whatever goes wrong, what was there before is kept.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;
use same_file::is_same_file;
use sharkmino_core::console::{Console, Event, SAVE_CAPACITY};
use tempfile::NamedTempFile;

use crate::output::note;

/// Far more than any save, in case some huge file is named.
const READ_LIMIT: u64 = 1 << 20;
const MOST_LINKS: usize = 40;
const SET_ASIDE: &str = ".unreadable-";

pub struct SaveFile {
    pub path: PathBuf,
    /// Keeps other instances off the save.
    _lock: Option<File>,
    /// The saves in the data folder share their progress, and take turns by locking this file. It
    /// grows by a byte whenever they are cleared.
    shared: Option<PathBuf>,
    clearings_seen: u64,
}

impl SaveFile {
    /// The save that is `named`, or else the first free one in the data folder.
    pub fn open(named: Option<&Path>) -> Result<Self> {
        if let Some(path) = named {
            let name = path.display();
            ensure!(
                holds_a_save(path) != Some(false),
                "{name} is not a sharkmino save; give --save a new name, or that of a save"
            );
            return Self::claim(path)?.context(format!("another sharkmino is using {name}"));
        }
        let mut path = in_data_folder("save.bin").context("there is no data folder; use --save")?;
        let mut number = 1;
        loop {
            if let Some(save) = Self::claim(&path)? {
                return Ok(save);
            }
            number += 1;
            note(format_args!("{} is in use; trying save-{number}.bin", path.display()));
            path.set_file_name(format!("save-{number}.bin"));
        }
    }

    /// Takes `path`, unless another instance has it.
    fn claim(path: &Path) -> Result<Option<Self>> {
        let target = follow_links(path)?;
        ensure!(target.is_file() || !target.exists(), "the save {} is not a file", path.display());
        // The save is replaced, so it cannot hold the lock. A read-only folder has none.
        let lock = open_lock(&sibling(&target, ".", ".lock")).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Ok(None);
        }
        let shared = in_data_folder(".shared").filter(|shared| {
            let [ours, theirs] = [path, shared].map(|path| path.with_file_name("."));
            has_shared_name(path) && is_same_file(ours, theirs).unwrap_or(false)
        });
        let mut save = Self { path: target, _lock: lock, shared, clearings_seen: 0 };
        save.clearings_seen = save.clearings();
        Ok(Some(save))
    }

    /// Starts `console` from the save. One that it cannot use gets a new name.
    pub fn start(&mut self, console: &mut Console, seed: u64) -> Result<()> {
        let name = self.path.display();
        let stored = self.path.exists().then(|| read(&self.path)).transpose()?;
        if let Err(error) = console.start(seed, stored.as_deref(), None) {
            let mut names =
                (1..).map(|number| sibling(&self.path, "", &format!("{SET_ASIDE}{number}")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            fs::rename(&self.path, &aside)
                .context(format!("{name}: {error}; it cannot be set aside"))?;
            note(format_args!("{name}: {error}; set aside as {}", aside.display()));
        }
        self.merge_others(console);
        Ok(())
    }

    /// Saves any change in one step, so that a crash or a full disk leaves the old save whole.
    pub fn store(&mut self, console: &mut Console) -> Result<()> {
        let _turn = self.take_turn();
        self.follow_clearing(console);
        self.merge_others(console);
        let replace = |bytes| {
            let mut draft = NamedTempFile::new_in(self.path.with_file_name("."))?;
            draft.as_file_mut().write_all(bytes)?;
            draft.as_file().sync_all()?;
            draft.into_temp_path().persist(&self.path).map_err(io::Error::from)
        };
        let mut buffer = [0; SAVE_CAPACITY];
        let stored = console.save(&mut buffer).map_or(Ok(()), replace);
        stored.with_context(|| format!("cannot save to {}", self.path.display()))
    }

    /// Removes this save, those that share its progress, and all that were set aside from them.
    pub fn clear(&mut self) -> Result<()> {
        let turn = self.take_turn();
        turn.as_ref().map_or(Ok(()), |mut shared| shared.write_all(b"."))?;
        self.clearings_seen = self.clearings();
        for save in self.shared_saves().chain([self.path.clone()]) {
            let save = follow_links(&save)?;
            let aside = sibling(&save, "", SET_ASIDE).to_string_lossy().into_owned();
            files_beside(&save)
                .filter(|path| *path == save || path.to_string_lossy().starts_with(&aside))
                .try_for_each(fs::remove_file)?;
        }
        Ok(())
    }

    /// Tells `console` if another instance has cleared the saves.
    pub fn follow_clearing(&mut self, console: &mut Console) {
        let clearings = self.clearings();
        if std::mem::replace(&mut self.clearings_seen, clearings) < clearings {
            console.event(Event::SavesCleared);
        }
    }

    fn merge_others(&self, console: &mut Console) {
        let others = self.shared_saves().filter(|path| *path != self.path);
        for other in others.flat_map(|path| read(&path)) {
            // A damaged save is reported by the instance that opens it.
            let _ = console.merge(&other);
        }
    }

    fn shared_saves(&self) -> impl Iterator<Item = PathBuf> {
        self.shared.iter().flat_map(|path| files_beside(path)).filter(|path| has_shared_name(path))
    }

    fn take_turn(&self) -> Option<File> {
        open_lock(self.shared.as_ref()?).ok().filter(|file| file.lock().is_ok())
    }

    fn clearings(&self) -> u64 {
        self.shared.iter().flat_map(fs::metadata).map(|file| file.len()).sum()
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(READ_LIMIT).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Whether a file starts as a save does. `None` if it is missing, empty or unreadable.
pub fn holds_a_save(path: &Path) -> Option<bool> {
    // Opening a pipe would block.
    let bytes = read(path.is_file().then_some(path)?).ok()?;
    (!bytes.is_empty()).then(|| bytes.starts_with(b"SMNO"))
}

/// The file that `path` leads to, even one that does not exist yet.
pub fn follow_links(path: &Path) -> Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.with_file_name(link.read_link().ok()?));
    let chain = std::iter::successors(Some(std::path::absolute(path)?), next);
    let end = chain.take(MOST_LINKS).find(|path| !path.is_symlink());
    end.with_context(|| format!("{} is a loop of symbolic links", path.display()))
}

fn open_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.with_file_name(""))?;
    File::options().create(true).append(true).read(true).open(path)
}

fn in_data_folder(name: &str) -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "sharkmino")?.data_dir().join(name))
}

/// Whether `path` ends in `save.bin` or `save-N.bin`.
fn has_shared_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let number = name.strip_prefix("save-").and_then(|rest| rest.strip_suffix(".bin"));
    name == "save.bin" || number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn files_beside(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(path.with_file_name("")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file())
}

fn sibling(path: &Path, prefix: &str, suffix: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default().display();
    path.with_file_name(format!("{prefix}{name}{suffix}"))
}
