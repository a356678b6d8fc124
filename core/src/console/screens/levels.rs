//! The map of a puzzle's levels.

use super::{Action, Context, Gesture, Screen, Source, View};
use crate::Puzzle;
use crate::console::game::{Game, Session};
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::list::List;
use crate::console::ui::map::{self, COLUMNS};
use crate::console::ui::{Canvas, Layout, page};
use crate::deals::Level;

pub(crate) struct Levels {
    puzzle: Puzzle,
    /// Counted from 0.
    selected: usize,
    /// The first row in view.
    first: usize,
}

impl Levels {
    /// Opens on the level in progress, or else on the first that has no star.
    pub fn new(puzzle: Puzzle, View { session, .. }: &View) -> Self {
        let level = session.level().filter(|level| level.puzzle() == puzzle);
        let level = level.or_else(|| session.progress.levels.unstarred(puzzle).next());
        let selected = level.map_or(0, |level| level.number() - 1);
        Self { puzzle, selected, first: (selected / COLUMNS).saturating_sub(1) }
    }

    /// The rows of the map, with the selected level in view.
    fn rows(&self, layout: Layout) -> List {
        let row = self.selected / COLUMNS;
        map::rows(layout, Level::count(self.puzzle)).scrolled(self.first, row..=row)
    }

    /// The selected level, if it can be played.
    fn open_level(&self, session: &Session) -> Option<Level> {
        let level = Level::new(self.puzzle, self.selected + 1)?;
        (session.progress.levels.is_open(level) || session.level() == Some(level)).then_some(level)
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn legend(&self, view: &View) -> Legend {
        let play = Entry::key(Key::A, "Play").when(self.open_level(view.session).is_some());
        Legend::new(&[Entry::new(KeyIcon::Arrows, "Move"), play, Entry::BACK])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let levels = &view.session.progress.levels;
        let total =
            format_args!("{}/{} stars", levels.total(self.puzzle), 3 * Level::count(self.puzzle));
        page::title(canvas, &self.puzzle.title(), &total);
        map::draw(canvas, &self.rows(view.layout), self.selected, |number| {
            let level = Level::new(self.puzzle, number).filter(|&level| levels.is_open(level))?;
            Some(levels.get(level))
        });
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let Some((down, right)) = key.direction() else {
            let level = self.open_level(context.session).filter(|_| key == Key::A);
            return level
                .map_or(Action::Back, |level| Action::Play(Source::Named(Game::Level(level))));
        };
        let next = self.selected.checked_add_signed(down * COLUMNS as isize + right);
        self.selected =
            next.filter(|&next| next < Level::count(self.puzzle)).unwrap_or(self.selected);
        self.first = self.rows(context.layout).first;
        Action::None
    }

    fn on_gesture(&mut self, gesture: Gesture, context: &mut Context) -> Option<Key> {
        let rows = self.rows(context.layout);
        match gesture {
            Gesture::Point(pixel) => {
                let is_there = |&index: &usize| {
                    map::place(&rows, index).is_some_and(|place| place.contains(pixel))
                };
                self.selected = (0..Level::count(self.puzzle)).find(is_there)?;
                self.first = rows.first;
                Some(Key::A)
            }
            Gesture::Drag { from, to, .. } => {
                let rows = rows.dragged(from, to);
                self.first = rows.first;
                self.selected =
                    rows.nearest_shown(self.selected / COLUMNS) * COLUMNS + self.selected % COLUMNS;
                None
            }
            Gesture::Wheel(key) => Some(key),
            _ => None,
        }
    }
}
