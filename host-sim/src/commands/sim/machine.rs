//! The handheld with its save file: what a window, a terminal and a script all drive.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use sharkmino_core::console::{Event, Game, Intake, Mode, Request, SaveSummary};
use sharkmino_handheld::{COLUMNS, Handheld, Model};

use super::save_file::{self, SaveFile, holds_a_save};
use crate::output::note;

/// What to go straight into.
pub enum Opening {
    Game(Game, Mode),
    Loaded(Box<Intake<COLUMNS>>, Mode),
}

/// The save that `--import` names.
pub struct Import {
    path: PathBuf,
    bytes: Vec<u8>,
    summary: SaveSummary,
}

impl Import {
    pub fn read(path: PathBuf) -> Result<Self> {
        let failure = format!("cannot import {}", path.display());
        ensure!(holds_a_save(&path) != Some(false), "{failure}: it is not a sharkmino save");
        let bytes = save_file::read(&path)?;
        Ok(Self { summary: SaveSummary::of(&bytes).context(failure)?, path, bytes })
    }
}

pub struct Machine {
    pub handheld: Handheld,
    save: Option<SaveFile>,
    import: Option<Import>,
    started: Instant,
}

impl Machine {
    pub fn start(
        model: Model,
        seed: u64,
        mut save: Option<SaveFile>,
        opening: Option<Opening>,
        import: Option<Import>,
    ) -> Result<Self> {
        let mut handheld = Handheld::new(model);
        let console = &mut handheld.console;
        match &mut save {
            Some(save) => save.start(console, seed)?,
            None => console.start(seed, None, None)?,
        }
        match opening {
            Some(Opening::Game(game, Mode::Play)) => console.offer(game),
            Some(Opening::Game(game, mode)) => console.open(game, mode),
            Some(Opening::Loaded(intake, mode)) => console.load(&intake, mode)?,
            None => {}
        }
        if let Some(Import { path, bytes, summary }) = &import {
            let is_own = save.iter().any(|save| is_same_file(path, &save.path).unwrap_or(false));
            ensure!(!is_own, "cannot import {}: it is the save in use", path.display());
            console.import(bytes)?;
            note(format_args!("imported {}: {summary}", path.display()));
        }
        Ok(Self { handheld, save, import, started: Instant::now() })
    }

    /// Brings the console up to the real time.
    pub fn catch_up(&mut self) {
        self.handheld.advance_to(self.started.elapsed());
    }

    /// How long the console can wait for input.
    pub fn idle_time(&self) -> Duration {
        self.handheld.deadline().unwrap_or(Duration::MAX).saturating_sub(self.started.elapsed())
    }

    /// Does what the console asks. It tells the player of a failure, and asks again later.
    pub fn serve(&mut self) {
        if let Some(save) = &mut self.save {
            save.follow_clearing(&mut self.handheld.console);
        }
        while let Some(request) = self.handheld.request() {
            let console = &mut self.handheld.console;
            let has_failed = match (request, &mut self.save, &self.import) {
                (Request::Save, Some(save), _) => save.store(console).is_err(),
                (Request::ClearSaves, Some(save), _) => save.clear().is_err(),
                (Request::RestoreSave, _, Some(import)) => console.restore(&import.bytes).is_err(),
                _ => false,
            };
            if has_failed {
                console.event(Event::SaveFailed);
            }
        }
    }

    /// Saves for the last time.
    pub fn finish(&mut self) -> Result<()> {
        self.serve();
        self.save.as_mut().map_or(Ok(()), |save| save.store(&mut self.handheld.console))
    }
}
