//! The handheld with its save file: what a window, a terminal and a script all drive.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use sharkmino_core::console::{Event, Game, Intake, Mode, Request, SAVE_CAPACITY, SaveSummary};
use sharkmino_handheld::{Handheld, Model};

use super::save_file::{self, SaveFile};
use crate::input::COLUMNS;
use crate::output::note;

/// What to go straight into.
pub enum Opening {
    Game(Game),
    Loaded(Box<Intake<COLUMNS>>),
}

/// The save that `--import` names.
pub struct Import {
    path: PathBuf,
    bytes: Vec<u8>,
    summary: SaveSummary,
}

impl Import {
    pub fn read(path: &Path) -> Result<Self> {
        let failure = || format!("cannot import {}", path.display());
        let bytes = save_file::read(path).with_context(failure)?;
        ensure!(bytes.starts_with(save_file::MAGIC), "{}: it is not a sharkmino save", failure());
        let summary = SaveSummary::of(&bytes).with_context(failure)?;
        Ok(Self { path: path.to_owned(), bytes, summary })
    }
}

/// What the command line asks for at the start.
pub struct Start {
    pub model: Model,
    pub opening: Option<Opening>,
    pub mode: Mode,
    pub import: Option<Import>,
}

pub struct Machine {
    pub handheld: Handheld,
    save: Option<SaveFile>,
    import: Option<Import>,
    is_save_failing: bool,
    started: Instant,
}

impl Machine {
    pub fn start(start: Start, seed: u64, mut save: Option<SaveFile>) -> Result<Self> {
        let Start { model, opening, mode, import } = start;
        if let (Some(import), Some(save)) = (&import, &save) {
            let is_own = is_same_file(&import.path, save.path()).unwrap_or(false);
            ensure!(!is_own, "cannot import {}: it is the save in use", import.path.display());
        }
        let mut handheld = Handheld::new(model);
        let stored = save.as_mut().and_then(SaveFile::read);
        let started = handheld.console.start(seed, stored.as_deref(), None);
        if let (Err(error), Some(save)) = (started, &mut save) {
            save.set_aside(&error);
        }
        let mut machine =
            Self { handheld, save, import, is_save_failing: false, started: Instant::now() };
        // Before a game is opened, since the other saves may say that it has been hinted.
        machine.merge_others();
        let console = &mut machine.handheld.console;
        if let Some(import) = &machine.import {
            console.merge(&import.bytes)?;
        }
        match (opening, mode) {
            (Some(Opening::Game(game)), Mode::Play) => console.offer(game),
            (Some(Opening::Game(game)), _) => console.open(game, mode),
            (Some(Opening::Loaded(intake)), _) => console.load(&intake, mode)?,
            (None, _) => {}
        }
        if let Some(Import { path, bytes, summary }) = &machine.import {
            console.import(bytes)?;
            note(format_args!("imported {}: {summary}", path.display()));
        }
        Ok(machine)
    }

    fn merge_others(&mut self) {
        for other in self.save.iter().flat_map(SaveFile::read_others) {
            // A save that cannot be used is reported by the instance that opens it.
            let _ = self.handheld.console.merge(&other);
        }
    }

    /// Brings the console up to the real time.
    pub fn catch_up(&mut self) {
        self.handheld.advance_to(self.started.elapsed());
    }

    /// How long the console can wait for input, or `None` for ever.
    pub fn idle_time(&self) -> Option<Duration> {
        Some(self.handheld.deadline()?.saturating_sub(self.started.elapsed()))
    }

    /// Does what the console asks. Gives the cause when saving starts to fail, for a warning.
    pub fn serve(&mut self) -> Option<String> {
        self.follow_clearing();
        let mut warning = None;
        while let Some(request) = self.handheld.request() {
            let outcome = match (request, &self.import) {
                (Request::Save, _) => self.store(),
                (Request::ClearSaves, _) => self.save.as_mut().map_or(Ok(()), SaveFile::clear),
                (Request::RestoreSave, Some(import)) => {
                    self.handheld.console.restore(&import.bytes).map_err(Into::into)
                }
                _ => continue,
            };
            let was_failing = std::mem::replace(&mut self.is_save_failing, outcome.is_err());
            if let Err(error) = outcome {
                self.handheld.console.event(Event::SaveFailed);
                warning = warning.or((!was_failing).then(|| format!("{error:#}")));
            }
        }
        warning
    }

    /// Saves whatever has changed.
    pub fn store(&mut self) -> Result<()> {
        let _lock = self.save.as_ref().and_then(SaveFile::lock_shared);
        self.follow_clearing();
        self.merge_others();
        match (self.handheld.console.save(&mut [0; SAVE_CAPACITY]), &self.save) {
            (Some(bytes), Some(save)) => save.write(bytes),
            _ => Ok(()),
        }
    }

    fn follow_clearing(&mut self) {
        if self.save.as_mut().is_some_and(SaveFile::was_cleared) {
            self.handheld.console.event(Event::SavesCleared);
        }
    }
}
