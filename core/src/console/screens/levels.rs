//! The map of a puzzle's levels.

use super::screen::{Action, Context, Drag, Screen, Shortcut, Source, View};
use crate::Puzzle;
use crate::console::game::{Game, Session};
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::map::{Map, Tile};
use crate::console::ui::{Canvas, Layout, Pixel, page};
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
        Self { puzzle, selected, first: (selected / Map::COLUMNS).saturating_sub(1) }
    }

    fn map(&self, layout: Layout) -> Map {
        Map::new(layout, Level::count(self.puzzle), self.first, self.selected)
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
        let map = self.map(view.layout);
        let total =
            format_args!("{}/{} stars", levels.total(self.puzzle), 3 * Level::count(self.puzzle));
        page::title(canvas, &self.puzzle.title(), &total);
        map.draw(canvas, self.selected, |number| {
            let level = Level::new(self.puzzle, number).filter(|&level| levels.is_open(level))?;
            let record = levels.get(level);
            Some(Tile { stars: record.stars(), is_hinted: record.stars() > record.unaided() })
        });
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let session = &context.session;
        match (key, key.direction(), self.open_level(session)) {
            (Key::B | Key::Y, ..) => return Action::Back,
            (Key::A | Key::Press, _, Some(level)) => {
                return Action::Play(Source::Named(Game::Level(level)));
            }
            (_, Some((down, right)), _) => {
                let next = self.selected.checked_add_signed(down * Map::COLUMNS as isize + right);
                self.selected =
                    next.filter(|&next| next < Level::count(self.puzzle)).unwrap_or(self.selected);
            }
            (_, None, _) => {}
        }
        self.first = self.map(context.layout).first_row();
        Action::None
    }

    fn on_pointer(&mut self, pixel: Pixel, context: &mut Context) -> Option<Key> {
        let map = self.map(context.layout);
        self.selected = map.index_at(pixel)?;
        self.first = map.first_row();
        Some(Key::A)
    }

    fn on_drag(&mut self, drag: Drag, context: &mut Context) {
        let map = self.map(context.layout).dragged(drag.from, drag.to);
        self.first = map.first_row();
        self.selected = map.nearest_shown(self.selected);
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, _: &mut Context) -> Option<Key> {
        shortcut.in_list()
    }
}
