//! Storing, merging and restoring saves.
//!
//! Progress always merges. An unfinished game is given up only when its player says so.

use super::Console;
use super::save::{self, SAVE_CAPACITY, Save, SaveError};
use super::screens::{Question, Route};
use super::shell::Request;

impl<const H: usize, const U: usize, const C: usize> Console<H, U, C> {
    /// The bytes to store, or `None` if nothing has changed since the last call.
    ///
    /// Call it on [`Request::Save`], and once more before exiting.
    pub fn save<'a>(&mut self, buffer: &'a mut [u8; SAVE_CAPACITY]) -> Option<&'a [u8]> {
        let checksum = Some(save::checksum(&self.session));
        (core::mem::replace(&mut self.stored, checksum) != checksum)
            .then(|| save::write(&self.session, buffer))
    }

    /// Merges the progress in `save` into this console's: the stars, the best scores and what has
    /// been hinted. Nothing is lowered, and the game in progress and the settings stay.
    ///
    /// # Errors
    ///
    /// If `save` cannot be used. The console is then unchanged.
    pub fn merge(&mut self, save: &[u8]) -> Result<(), SaveError> {
        self.merge_progress(&Save::decode(save)?);
        Ok(())
    }

    /// Like [`merge`](Self::merge), and also offers the player any other unfinished game in `save`.
    /// Returns whether it did: then keep `save`, since a yes comes as [`Request::RestoreSave`].
    ///
    /// # Errors
    ///
    /// If `save` cannot be used. The console is then unchanged.
    pub fn import(&mut self, save: &[u8]) -> Result<bool, SaveError> {
        let save = &Save::decode(save)?;
        self.merge_progress(save);
        self.idle.wake();
        self.stack.close(|route| matches!(route, Route::Question(Question::Import(_))));
        let other = save.unfinished_game().filter(|_| !save.has_same_game(&self.session.playing));
        match other {
            Some(game) => self.push(Route::Question(Question::Import(game))),
            None => self.session.has_old_save = false,
        }
        Ok(other.is_some())
    }

    /// Like [`merge`](Self::merge), and also replaces the game and the settings, without asking.
    ///
    /// # Errors
    ///
    /// If `save` cannot be used. The console is then unchanged.
    pub fn restore(&mut self, save: &[u8]) -> Result<(), SaveError> {
        self.resume_save(save)?;
        self.session.has_old_save = false;
        self.stored = None;
        self.queue_request(Request::Save);
        Ok(())
    }

    fn merge_progress(&mut self, save: &Save<'_>) {
        if self.session.merge(&save.progress) {
            self.queue_request(Request::Draw);
            self.queue_request(Request::Save);
        }
    }

    pub(super) fn resume_save(&mut self, save: &[u8]) -> Result<(), SaveError> {
        Save::decode(save)?
            .resume(&mut self.session, &mut self.checkpoints)
            .ok_or(SaveError::Damaged)?;
        self.resume();
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.session.clear();
        self.stored = Some(save::checksum(&self.session));
        self.resume();
    }

    pub(super) fn request_save_if_changed(&mut self) {
        if self.stored != Some(save::checksum(&self.session)) {
            self.queue_request(Request::Save);
        }
    }
}
