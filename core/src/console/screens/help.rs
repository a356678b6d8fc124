//! The help pages.

use super::screen::{Action, Context, Screen, View};
use crate::Puzzle;
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::{Canvas, Pixel, card, page, pictures};

pub(crate) struct Help {
    topic: Topic,
    /// A cramped display shows the picture or the text, but not both.
    shows_picture: bool,
}

#[derive(Clone, Copy)]
enum Topic {
    Groups,
    Turns,
    Par,
    Pieces,
    Points,
    Levels,
    Stars,
}

impl Help {
    /// Opens on the first page about `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let topic = if puzzle == Puzzle::Shark { Topic::Groups } else { Topic::Pieces };
        Self { topic, shows_picture: false }
    }
}

impl Topic {
    const ALL: [Self; 7] = [
        Self::Groups,
        Self::Turns,
        Self::Par,
        Self::Pieces,
        Self::Points,
        Self::Levels,
        Self::Stars,
    ];

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Groups => (
                "Shark: groups",
                "Take two or more touching blocks of one colour for their number squared. A rainbow counts as any colour, and black as none.",
            ),
            Self::Turns => (
                "Shark: turns",
                "Blocks fall, the board turns anticlockwise, and they fall again. Black ones never fall, and hold up what lies on them.",
            ),
            Self::Par => (
                "Shark: par",
                "Par, for one star in a free game, is the score of always taking the largest group. For more, save one colour for a huge group.",
            ),
            Self::Pieces => (
                "Tetromino",
                "Cover the four numbers with the largest sum. Use any piece, turned or mirrored. Beware: the largest number is a decoy.",
            ),
            Self::Points => (
                "Tetromino: points",
                "A game has five rounds. The nearer the best sum, the nearer 100 points. Finding it adds 50 for each round of your streak.",
            ),
            Self::Levels => (
                "Levels",
                "Levels are fixed puzzles that get harder. The first few teach the rules. Earn a star on one, and another opens.",
            ),
            Self::Stars => (
                "Stars",
                "A result shows the score for each star. On a level, three is the best there is. A bulb marks what was won with hints.",
            ),
        }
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
        let (title, text) = self.topic.words();
        let [picture, words] = page::picture_and_text(view.layout);
        page::title(
            canvas,
            &title,
            &format_args!("{}/{}", self.topic as usize + 1, Topic::ALL.len()),
        );
        if !(view.layout.is_cramped() && self.shows_picture) {
            page::message(canvas, words, canvas.palette.text, &text);
        }
        match self.topic {
            _ if view.layout.is_cramped() && !self.shows_picture => {}
            Topic::Groups => pictures::group(canvas, picture),
            Topic::Turns => pictures::turn(canvas, picture),
            Topic::Par | Topic::Levels => card::stars(canvas, picture, 1),
            Topic::Stars => card::stars(canvas, picture, 3),
            Topic::Pieces => pictures::pieces(canvas, picture),
            Topic::Points => pictures::sum(canvas, picture),
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let count = Topic::ALL.len();
        let later = |pages| Topic::ALL[(self.topic as usize + pages) % count];
        match key {
            Key::B | Key::Y => return Action::Back,
            Key::Left => self.topic = later(count - 1),
            Key::A | Key::Press if context.layout.is_cramped() => self.shows_picture ^= true,
            _ => self.topic = later(1),
        }
        Action::None
    }

    fn on_pointer(&mut self, _: Pixel, _: &mut Context) -> Option<Key> {
        Some(Key::A)
    }
}
