//! The save on disk. Whatever goes wrong, what was there before is kept.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use directories::ProjectDirs;
use same_file::is_same_file;

use crate::output::note;

/// Far more than any save, and little enough to read whatever file was named by mistake.
const READ_LIMIT: u64 = 1 << 20;

/// How every save starts.
pub const MAGIC: &[u8] = b"SMNO";

/// Between the name of a save and the number of a copy that could not be used.
const SET_ASIDE: &str = ".unreadable-";

/// Linux follows as many before it reports a loop.
const MOST_LINKS: usize = 40;

/// In the data folder. It grows by a byte each time that the saves are cleared, which tells the
/// other instances.
const CLEARINGS: &str = ".cleared";

pub struct SaveFile {
    path: PathBuf,
    /// Keeps other instances off the save until it is dropped.
    _lock: Option<File>,
    /// Whether the file holds something that was neither understood nor set aside.
    is_off_limits: bool,
    /// The data folder, if this is one of the saves there. Those all share their progress.
    shared_folder: Option<PathBuf>,
    clearings_seen: u64,
}

impl SaveFile {
    /// The save that the user named.
    pub fn at(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(
            holds_a_save(path) != Some(false),
            "{name} is not a sharkmino save; give --save a new name, or that of a save"
        );
        Self::claim(path)?.with_context(|| format!("another sharkmino is using the save {name}"))
    }

    /// The usual save. A second window gets a second file, so that each keeps its own game.
    pub fn in_data_folder() -> Result<Self> {
        let folder = data_folder().context("cannot find a data folder; name a save with --save")?;
        if let Some(save) = Self::claim(&folder.join("save.bin"))? {
            return Ok(save);
        }
        let claim = |number| Self::claim(&folder.join(format!("save-{number}.bin"))).transpose();
        let save = (2..u32::MAX).find_map(claim).context("every save is in use")??;
        note(format_args!("another sharkmino has the usual save; using {}", save.path.display()));
        Ok(save)
    }

    /// Takes `path`, unless another instance has it.
    fn claim(path: &Path) -> Result<Option<Self>> {
        let target = follow_links(path)?;
        ensure!(target.is_file() || !target.exists(), "the save {} is not a file", path.display());
        // The save itself cannot hold the lock, since it is replaced. Where not even a lock file
        // can be made, the game can still be played, and `write` says what is wrong.
        let lock_path = sibling(&target, ".", ".lock");
        let lock = (lock_path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| open_lock(&lock_path));
        if matches!(lock.as_ref().map(File::try_lock), Ok(Err(TryLockError::WouldBlock))) {
            return Ok(None);
        }
        let shared_folder = data_folder().filter(|folder| {
            is_shared(path) && is_same_file(folder, path.with_file_name(".")).unwrap_or(false)
        });
        let mut save = Self {
            path: target,
            _lock: lock.ok(),
            is_off_limits: false,
            shared_folder,
            clearings_seen: 0,
        };
        save.was_cleared();
        Ok(Some(save))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What is stored, if anything.
    pub fn read(&mut self) -> Option<Vec<u8>> {
        match read(&self.path) {
            Ok(bytes) => return Some(bytes),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => {
                self.is_off_limits = true;
                note(format_args!("cannot read the save {}: {error}", self.path.display()));
            }
        }
        None
    }

    /// The saves of the other instances that there are or have been.
    pub fn read_others(&self) -> impl Iterator<Item = Vec<u8>> {
        self.others().filter_map(|path| read(&path).ok())
    }

    fn others(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.shared_folder.iter().flat_map(|folder| files_in(folder));
        paths.filter(|path| is_shared(path) && *path != self.path)
    }

    /// Moves a save that cannot be used to a name that nothing else has, and says so.
    pub fn set_aside(&mut self, reason: &impl Display) {
        let mut names =
            (1..).map(|number| sibling(&self.path, "", &format!("{SET_ASIDE}{number}")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        let name = self.path.display();
        match fs::rename(&self.path, &aside) {
            Ok(()) => note(format_args!("{name}: {reason}; set aside as {}", aside.display())),
            Err(error) => {
                note(format_args!("{name}: {reason}; it cannot be set aside: {error}"));
                self.is_off_limits = true;
            }
        }
    }

    /// Replaces the save in one step, so that a crash or a full disk leaves the old one whole.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        // The lock covers this name too, and a draft left by a crash is simply used again.
        let draft = sibling(&self.path, ".", ".new");
        let replace = || {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            drop(file);
            fs::rename(&draft, &self.path)
        };
        // The first failure is the one to report.
        self.change(|| replace().inspect_err(|_| drop(fs::remove_file(&draft))))
    }

    /// Removes this save, those that share its progress, and all that were set aside from them.
    pub fn clear(&mut self) -> Result<()> {
        let _lock = self.lock_shared();
        self.change(|| {
            if let Some(folder) = &self.shared_folder {
                File::options()
                    .create(true)
                    .append(true)
                    .open(folder.join(CLEARINGS))?
                    .write_all(b".")?;
            }
            for save in self.others().chain([self.path.clone()]) {
                let save = fs::canonicalize(&save).unwrap_or(save);
                let aside = sibling(&save, "", SET_ASIDE);
                let is_aside =
                    |path: &Path| path.to_string_lossy().starts_with(&*aside.to_string_lossy());
                files_in(&save.with_file_name(""))
                    .filter(|path| *path == save || is_aside(path))
                    .try_for_each(fs::remove_file)?;
            }
            Ok(())
        })?;
        self.was_cleared();
        Ok(())
    }

    /// Until it is dropped, keeps the other instances from clearing the shared saves or storing theirs.
    pub fn lock_shared(&self) -> Option<File> {
        let lock = open_lock(&self.shared_folder.as_ref()?.join(".shared.lock")).ok()?;
        lock.lock().ok().map(|()| lock)
    }

    /// Whether the shared saves have been cleared since the last call.
    pub fn was_cleared(&mut self) -> bool {
        let count = |folder: &PathBuf| Some(fs::metadata(folder.join(CLEARINGS)).ok()?.len());
        let clearings = self.shared_folder.as_ref().and_then(count).unwrap_or(0);
        std::mem::replace(&mut self.clearings_seen, clearings) < clearings
    }

    fn change(&self, change: impl FnOnce() -> io::Result<()>) -> Result<()> {
        let name = self.path.display();
        if self.is_off_limits {
            bail!("cannot save to {name} without overwriting what could not be read");
        }
        change().with_context(|| format!("cannot save to {name}"))
    }
}

/// Reads a save, or the start of whatever was named by mistake.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(READ_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn open_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(path)
}

fn data_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "sharkmino")?.data_dir().to_owned())
}

/// Whether `path` ends in `save.bin` or `save-N.bin`.
fn is_shared(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let number = name.strip_prefix("save-").and_then(|rest| rest.strip_suffix(".bin"));
    name == "save.bin" || number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.is_file())
}

/// Whether a file starts as a save does. `None` if it is missing, empty or unreadable.
pub fn holds_a_save(path: &Path) -> Option<bool> {
    // Opening a pipe would block.
    let bytes = read(path.is_file().then_some(path)?).ok()?;
    (!bytes.is_empty()).then(|| bytes.starts_with(MAGIC))
}

/// The file that `path` leads to, even one that does not exist yet. Saving replaces that file, and
/// leaves the links alone.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut end = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&end) else { return Ok(end) };
        end.pop();
        end.push(target);
    }
    bail!("the save {} is a loop of symbolic links", path.display())
}

fn sibling(path: &Path, prefix: &str, suffix: &str) -> PathBuf {
    let mut name = OsString::from(prefix);
    name.extend([path.file_name().unwrap_or_default(), suffix.as_ref()]);
    path.with_file_name(name)
}
