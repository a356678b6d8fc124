//! Tells whether a comment looks like a row or a size line, so that an error can point to it.

use super::error::Place;
use super::punctuation::CharClass;

/// A comment, from its `#` up to the current character.
#[derive(Clone, Copy)]
pub(super) struct Comment {
    pub place: Place,
    /// How many of its words could be cells: those that start like a number, or like a
    /// spreadsheet's `#DIV/0!`.
    pub cells: usize,
    word: Word,
}

/// What has been read of the current word.
#[derive(Clone, Copy)]
enum Word {
    Nothing,
    Hash,
    More,
}

impl Comment {
    pub const fn new(place: Place) -> Self {
        Self { place, cells: 0, word: Word::Hash }
    }

    pub fn push(&mut self, character: char) {
        let class = CharClass::of(character);
        if !matches!(class, CharClass::Other | CharClass::Comment) {
            self.word = Word::Nothing;
            return;
        }
        let (is_cell, word) = match self.word {
            Word::Nothing if class == CharClass::Comment => (false, Word::Hash),
            Word::Nothing => (matches!(character, '0'..='9' | '+' | '-'), Word::More),
            Word::Hash => (true, Word::More),
            Word::More => (false, Word::More),
        };
        self.cells += usize::from(is_cell);
        self.word = word;
    }
}
