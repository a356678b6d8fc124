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
}

impl Help {
    /// Opens on the first page about `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let topic = if puzzle == Puzzle::Shark { Topic::Groups } else { Topic::Pieces };
        Self { topic, shows_picture: false }
    }
}

impl Topic {
    const ALL: [Self; 5] = [Self::Groups, Self::Turns, Self::Par, Self::Pieces, Self::Points];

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
                "Always taking the largest group scores par. To beat it, save one colour for a huge group. A game with hints is scored apart.",
            ),
            Self::Pieces => (
                "Tetromino",
                "Cover the four numbers with the largest sum. Use any piece, turned or mirrored. Beware: the largest number is a decoy.",
            ),
            Self::Points => (
                "Tetromino: points",
                "A game has five rounds. The nearer the best sum, the nearer 100 points. Finding it adds 50 for each round of your streak.",
            ),
        }
    }
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn legend(&self, view: &View) -> Legend {
        let (page, flip) = (
            Entry::new(KeyIcon::LeftRight, "Page"),
            Entry::key(Key::Down, if self.shows_picture { "Text" } else { "Picture" }),
        );
        if view.layout.is_cramped() {
            Legend::new(&[page, flip, Entry::BACK])
        } else {
            Legend::new(&[page, Entry::BACK])
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let ((title, text), [picture, words]) =
            (self.topic.words(), page::picture_and_text(view.layout));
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
            Topic::Par => card::stars(canvas, picture, 3),
            Topic::Pieces => pictures::pieces(canvas, picture),
            Topic::Points => pictures::sum(canvas, picture),
        }
    }

    fn on_key(&mut self, key: Key, _: &mut Context) -> Action {
        let (index, count) = (self.topic as usize, Topic::ALL.len());
        match key {
            Key::B | Key::Y => return Action::Back,
            Key::Right | Key::A | Key::Press => self.topic = Topic::ALL[(index + 1) % count],
            Key::Left => self.topic = Topic::ALL[(index + count - 1) % count],
            Key::Up | Key::Down => self.shows_picture = !self.shows_picture,
            Key::X => {}
        }
        Action::None
    }

    fn on_pointer(&mut self, _: Pixel, _: &mut Context) -> Option<Key> {
        Some(Key::A)
    }
}
