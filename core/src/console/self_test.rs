//! The test of the screen and the keys.

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SelfTest {
    seen: [bool; Key::ALL.len()],
    last: Option<Key>,
}

impl SelfTest {
    pub const START: Self = Self { seen: [false; Key::ALL.len()], last: None };

    /// Notes a press, and says whether it ends the test. Every key needs testing and any may be
    /// broken, so the way out is any one button twice in a row.
    pub fn press(&mut self, key: Key) -> bool {
        self.seen[key as usize] = true;
        self.last.replace(key) == Some(key) && key.direction().is_none()
    }

    pub fn has_seen(&self, key: Key) -> bool {
        self.seen[key as usize]
    }
}
