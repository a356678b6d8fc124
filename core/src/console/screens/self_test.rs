//! The test of the screen and the keys.

use super::{Action, Context, Screen, View};
use crate::console::shell::{Key, KeySet};
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, page, test_card};

#[derive(Default)]
pub(crate) struct SelfTest {
    tested: KeySet,
    last: Option<Key>,
}

impl Screen for SelfTest {
    fn name(&self) -> &'static str {
        "self-test"
    }

    fn legend(&self, view: &View) -> Legend {
        let key = if view.layout.hardware.has(Key::B) { Key::B } else { Key::A };
        Legend { unlisted: &Key::ALL, ..Legend::new(&[Entry::key(key, "twice to leave")]) }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        page::title(canvas, &"Screen and keys", &"");
        let keys = || Key::ALL.into_iter().filter(|&key| view.layout.hardware.has(key));
        let palette = canvas.palette;
        match keys().filter(|&key| !self.tested.contains(key)).count() {
            0 => test_card::draw(canvas, palette.text, &"Every key works"),
            left => test_card::draw(canvas, palette.muted, &format_args!("Keys to press: {left}")),
        }
        for key in keys() {
            test_card::key(canvas, key, view.held_keys.contains(key), self.tested.contains(key));
        }
    }

    /// Every key needs testing and any may be broken, so the way out is any one button twice.
    fn on_key(&mut self, key: Key, _: &mut Context) -> Action {
        self.tested = self.tested.with(key);
        let is_twice = self.last.replace(key) == Some(key);
        if is_twice && key.direction().is_none() { Action::Back } else { Action::None }
    }
}
