//! The best scores at each size.

use super::{Action, Context, Gesture, Screen, View};
use crate::Puzzle;
use crate::console::game::Mode;
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::page::{self, ScoreTable};
use crate::console::ui::{Canvas, Layout};
use crate::deals::Preset;

pub(crate) struct Scores {
    puzzle: Puzzle,
    /// The first row in view.
    first: usize,
}

impl Scores {
    pub fn new(view: &View) -> Self {
        Self { puzzle: view.session.puzzle(Mode::Play).unwrap_or(Puzzle::Shark), first: 0 }
    }

    fn table(&self, layout: Layout) -> ScoreTable {
        ScoreTable::new(layout, Preset::of(self.puzzle).count(), self.first)
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn legend(&self, view: &View) -> Legend {
        let entries = [
            Entry::new(KeyIcon::UpDown, "Scroll"),
            Entry::new(KeyIcon::LeftRight, "Puzzle"),
            Entry::BACK,
        ];
        Legend::new(&entries[usize::from(!self.table(view.layout).0.can_scroll())..])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        page::title(canvas, &"Best scores", &self.puzzle.title());
        let records = view.session.progress.records.all();
        self.table(view.layout)
            .draw(canvas, records.filter(|(size, _)| size.puzzle == self.puzzle));
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        match key {
            Key::B => return Action::Back,
            Key::Up => self.first = self.first.saturating_sub(1),
            Key::Down => self.first += 1,
            _ => self.puzzle = self.puzzle.other(),
        }
        self.first = self.table(context.layout).0.first;
        Action::None
    }

    fn on_gesture(&mut self, gesture: Gesture, context: &mut Context) -> Option<Key> {
        match gesture {
            Gesture::Point(_) => return Some(Key::Right),
            Gesture::Wheel(key) => return Some(key),
            Gesture::Drag { from, to, .. } => {
                self.first = self.table(context.layout).0.dragged(from, to).first
            }
            _ => {}
        }
        None
    }
}
