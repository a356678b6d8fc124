//! Keeps `--png` and `--gif` from overwriting a file that the run needs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::Handle;

use super::save_file::{follow_links, holds_a_save};

/// Refuses a picture that would replace a save, or any of `others`, each of which has a role.
pub fn check(picture: &Path, others: &[(&str, &Option<PathBuf>)]) -> Result<()> {
    let failure = cannot_write(picture);
    let own = identity(picture);
    ensure!(own.is_some() || picture.exists(), "{failure}: there is no such folder");
    for (role, other) in others {
        let is_same = own.is_some() && other.as_deref().and_then(identity) == own;
        ensure!(!is_same, "{failure}: it is also {role}");
    }
    ensure!(holds_a_save(picture) != Some(true), "{failure}: it is a save");
    Ok(())
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The same for every name of one file: the file itself, or until it exists, its folder and name.
/// Devices and pipes, such as /dev/null, hold nothing to lose.
fn identity(path: &Path) -> Option<(Handle, OsString)> {
    if path == Path::new("-") {
        Some((Handle::stdin().ok()?, OsString::new()))
    } else if path.exists() {
        Some((Handle::from_path(path.is_file().then_some(path)?).ok()?, OsString::new()))
    } else {
        let path = follow_links(path).ok()?;
        Some((Handle::from_path(path.parent()?).ok()?, path.file_name()?.into()))
    }
}
