//! The lines that mean something to the protocol itself.

use crate::Puzzle;

/// What a request wants done with the input that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Solve,
    Load,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command<'a> {
    Open(Verb, Puzzle),
    End,
    Help,
    Version,
    /// Holds the word to send back, which may be empty.
    Ping(&'a [u8]),
}

impl<'a> Command<'a> {
    /// Reads a whole line, in any case and with any spacing.
    pub(super) fn parse(line: &'a [u8]) -> Option<Self> {
        let mut words = words(line);
        let (first, second, None) = (words.next()?, words.next(), words.next()) else {
            return None;
        };
        match second {
            None if is_word(first, "end") => Some(Self::End),
            None if is_word(first, "help") || first == b"?" => Some(Self::Help),
            None if is_word(first, "version") => Some(Self::Version),
            None if is_word(first, "ping") => Some(Self::Ping(&[])),
            None => None,
            Some(word) if is_word(first, "ping") => {
                word.iter().all(u8::is_ascii_graphic).then_some(Self::Ping(word))
            }
            Some(name) => {
                let mut puzzles = [Puzzle::Shark, Puzzle::Tetromino].into_iter();
                Some(Self::Open(verb(first)?, puzzles.find(|puzzle| is_word(name, puzzle.name()))?))
            }
        }
    }
}

/// What a line seems to be that is neither a command nor part of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OtherLine {
    Blank,
    /// A comment, or a reply that the host's terminal driver has echoed. To answer one of those
    /// would cause an echo loop.
    Remark,
    /// A puzzle's input, or a request for a puzzle that does not exist. More of it will follow.
    Input,
    Unknown,
}

impl OtherLine {
    pub(super) fn of(line: &[u8]) -> Self {
        const REPLIES: [&[u8]; 5] = [b"answer", b"note", b"wait", b"ok", b"error"];
        match words(line).next() {
            None => Self::Blank,
            Some([b'#' | b'>', ..]) => Self::Remark,
            Some(word) if REPLIES.contains(&word) => Self::Remark,
            Some(word @ [first, ..]) if first.is_ascii_alphabetic() && verb(word).is_none() => {
                Self::Unknown
            }
            Some(_) => Self::Input,
        }
    }
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn is_word(word: &[u8], name: &str) -> bool {
    word.eq_ignore_ascii_case(name.as_bytes())
}

fn verb(word: &[u8]) -> Option<Verb> {
    let load = is_word(word, "load").then_some(Verb::Load);
    is_word(word, "solve").then_some(Verb::Solve).or(load)
}
