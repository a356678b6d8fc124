//! Everything that the console says over the serial port.

use core::fmt;

use heapless::Vec;

use super::{TIMEOUT_SECONDS, UNREAD_SECONDS};
use crate::console::intake::IntakeError;
use crate::shark::Outcome;
use crate::tetromino::Placement;
use crate::text::{self, Skipped};

/// The longest word that `ping` sends back: enough for 128 bits in hexadecimal.
pub(super) const PING_CAPACITY: usize = 32;

const HELP: &str = "\
# solve shark, solve tetromino   answer each puzzle in the input that follows\r
# load shark, load tetromino     put the input's first puzzle on the screen\r
# end, or Ctrl-D                 finish the input\r
# Ctrl-C                         cancel the request\r
# version, ping WORD, help\r
# The input is a size line and then the rows. For example:\r
#   solve tetromino\r
#   2 3\r
#   1 2 3\r
#   4 5 6\r
#   end\r
ok";

/// One line, or one keystroke's echo. It becomes text only as it is sent.
#[derive(Clone)]
pub(super) enum Reply {
    Answer(Answer),
    Skipped(Skipped),
    /// `load` was given this many puzzles.
    OnlyFirst(usize),
    Ok,
    Help,
    Version,
    Pong(Vec<u8, PING_CAPACITY>),
    Error(Failure),
    Greeting,
    Paste,
    Confirm,
    Echo(Echo),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Echo {
    Prompt,
    Key(char),
    Erase,
    Enter,
}

/// The solution of one puzzle.
#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Shark(Outcome),
    Tetromino(Placement),
}

/// Why a request failed. Its `Display` form is for the display as well as the port.
#[derive(Clone, Copy)]
pub(crate) enum Failure {
    Input(text::Error),
    Intake(IntakeError),
    UnknownRequest,
    NoRequest,
    Cancelled,
    Superseded,
    Stopped,
    HungUp,
    Unread,
    Declined,
    Unanswered,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => write!(f, "answer {answer}"),
            Self::Skipped(skipped) => write!(f, "note {skipped}"),
            Self::OnlyFirst(count) => write!(f, "note only the first of {count} puzzles is loaded"),
            Self::Ok => f.write_str("ok"),
            Self::Help => f.write_str(HELP),
            Self::Version => write!(f, "ok sharkmino {} protocol=1", env!("CARGO_PKG_VERSION")),
            Self::Pong(word) => {
                f.write_str(if word.is_empty() { "ok" } else { "ok " })?;
                word.iter().try_for_each(|&byte| char::from(byte).fmt(f))
            }
            Self::Error(failure) => write!(f, "error {failure}"),
            Self::Greeting => f.write_str("# This is sharkmino. Type `help` for the requests."),
            Self::Paste => f.write_str("# Paste the input, then type `end` or press Ctrl-D."),
            Self::Confirm => f.write_str("wait this would replace a game; answer on the display"),
            Self::Echo(Echo::Prompt) => return f.write_str("> "),
            Self::Echo(Echo::Key(key)) => return key.fmt(f),
            Self::Echo(Echo::Erase) => return f.write_str("\x08 \x08"),
            Self::Echo(Echo::Enter) => Ok(()),
        }?;
        f.write_str("\r\n")
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shark(outcome) => write!(f, "{} turns={}", outcome.score, outcome.turns),
            Self::Tetromino(best) => {
                write!(f, "{} piece={} cells", best.sum(), best.shape().piece())?;
                best.cells().iter().zip("=;;;".chars()).try_for_each(|(cell, before)| {
                    let [row, column] = cell.counted_from_one();
                    write!(f, "{before}{row},{column}")
                })
            }
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Intake(error) => error.fmt(f),
            Self::UnknownRequest => f.write_str("unknown request; try `help`"),
            Self::NoRequest => f.write_str(
                "start with `solve shark`, `solve tetromino`, `load shark` or `load tetromino`",
            ),
            Self::Cancelled => f.write_str("cancelled"),
            Self::Superseded => f.write_str("another request came before this one had ended"),
            Self::Stopped => write!(f, "the input stopped for {TIMEOUT_SECONDS} s without `end`"),
            Self::HungUp => f.write_str("the port was closed before the input had ended"),
            Self::Unread => write!(f, "replies were lost: none was read for {UNREAD_SECONDS} s"),
            Self::Declined => f.write_str("the player kept the game in progress"),
            Self::Unanswered => {
                write!(f, "nobody answered the question on the display in {TIMEOUT_SECONDS} s")
            }
        }
    }
}
