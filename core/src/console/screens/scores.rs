//! The best scores at each size.

use super::screen::{Action, Context, Drag, Screen, Shortcut, View};
use crate::Puzzle;
use crate::console::game::Mode;
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::page::{self, ScoreTable};
use crate::console::ui::{Canvas, Layout, Pixel};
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
        let sizes =
            Preset::of(self.puzzle).map(|size| (size, view.session.progress.records.best(size)));
        self.table(view.layout)
            .draw(canvas, sizes.map(|(size, best)| (size, [best.unaided, best.hinted])));
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        match key {
            Key::B | Key::Y => return Action::Back,
            Key::Left | Key::Right => self.puzzle = self.puzzle.other(),
            Key::Up => self.first = self.first.saturating_sub(1),
            Key::Down => self.first += 1,
            Key::A | Key::Press | Key::X => {}
        }
        self.first = self.table(context.layout).0.first;
        Action::None
    }

    fn on_pointer(&mut self, _: Pixel, _: &mut Context) -> Option<Key> {
        Some(Key::Right)
    }

    fn on_drag(&mut self, drag: Drag, context: &mut Context) {
        self.first = self.table(context.layout).0.dragged(drag.from, drag.to).first;
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, _: &mut Context) -> Option<Key> {
        shortcut.in_list()
    }
}
