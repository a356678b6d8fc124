//! The help pages.

use super::{Action, Context, Gesture, Screen, View};
use crate::Puzzle;
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::{Canvas, card, page, pictures};

enum Picture {
    Group,
    Turn,
    Stars(u8),
    Pieces,
    Sum,
}

const PAGES: [(&str, Picture, &str); 7] = [
    (
        "Shark: groups",
        Picture::Group,
        "Take two or more touching blocks of one colour for their number squared. A rainbow counts as any colour, and black as none.",
    ),
    (
        "Shark: turns",
        Picture::Turn,
        "Blocks fall, the board turns anticlockwise, and they fall again. Black ones never fall, and hold up what lies on them.",
    ),
    (
        "Shark: par",
        Picture::Stars(1),
        "Par, for one star in a free game, is the score of always taking the largest group. For more, save one colour for a huge group.",
    ),
    (
        "Tetromino",
        Picture::Pieces,
        "Cover the four numbers with the largest sum. Use any piece, turned or mirrored. Beware: the largest number is a decoy.",
    ),
    (
        "Tetromino: points",
        Picture::Sum,
        "A game has five rounds. The nearer the best sum, the nearer 100 points. Finding it adds 50 for each round of your streak.",
    ),
    (
        "Levels",
        Picture::Stars(1),
        "Levels are fixed puzzles that get harder. The first few teach the rules. Earn a star on one, and another opens.",
    ),
    (
        "Stars",
        Picture::Stars(3),
        "A result shows the score for each star. On a level, three is the best there is. A bulb marks what was won with hints.",
    ),
];

pub(crate) struct Help {
    page: usize,
    /// A cramped display shows the picture or the text, but not both.
    shows_picture: bool,
}

impl Help {
    /// Opens on the first page about `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let page = PAGES.iter().position(|(title, ..)| title.starts_with(puzzle.title()));
        Self { page: page.unwrap_or(0), shows_picture: false }
    }
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn legend(&self, view: &View) -> Legend {
        let label = match (view.layout.is_cramped(), self.shows_picture) {
            (false, _) => "Next",
            (true, false) => "Picture",
            (true, true) => "Text",
        };
        Legend::new(&[
            Entry::new(KeyIcon::LeftRight, "Page"),
            Entry::key(Key::A, label),
            Entry::BACK,
        ])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let (title, picture, text) = &PAGES[self.page];
        let [room, words] = page::picture_and_text(view.layout);
        page::title(canvas, title, &format_args!("{}/{}", self.page + 1, PAGES.len()));
        if !(view.layout.is_cramped() && self.shows_picture) {
            page::message(canvas, words, text);
        }
        match *picture {
            _ if view.layout.is_cramped() && !self.shows_picture => {}
            Picture::Group => pictures::group(canvas, room),
            Picture::Turn => pictures::turn(canvas, room),
            Picture::Stars(earned) => card::stars(canvas, room, earned, canvas.palette.panel),
            Picture::Pieces => pictures::pieces(canvas, room),
            Picture::Sum => pictures::sum(canvas, room),
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        match key {
            Key::B => return Action::Back,
            Key::Left => self.page = (self.page + PAGES.len() - 1) % PAGES.len(),
            Key::A if context.layout.is_cramped() => self.shows_picture ^= true,
            _ => self.page = (self.page + 1) % PAGES.len(),
        }
        Action::None
    }

    fn on_gesture(&mut self, gesture: Gesture, _: &mut Context) -> Option<Key> {
        matches!(gesture, Gesture::Point(_)).then_some(Key::A)
    }
}
