//! The shapes of Shark's blocks, and digits.

use crate::shark::Cell;

/// Small pictures of one width, side by side with a space after each. `#` is ink.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub width: usize,
    pub rows: &'static [&'static str],
}

impl Sheet {
    /// The rows of one picture.
    pub fn glyph(self, index: u8) -> impl ExactSizeIterator<Item = &'static str> {
        let start = usize::from(index) * (self.width + 1);
        self.rows.iter().map(move |row| &row[start..][..self.width])
    }
}

/// Black, rainbow and the six colours. Each is still unlike the others when it is inverted.
pub const SHAPES: Sheet = Sheet {
    width: 7,
    rows: &[
        "#.#.#.# ####### ..###.. ...#... ...#... ...#... ####### #######",
        ".#.#.#. ....... .#####. ...#... ..#.#.. ...#... #.....# .#####.",
        "#.#.#.# ####### ####### ..###.. .#...#. ...#... #.....# ..###..",
        ".#.#.#. ....... ####### ..###.. #.....# ####### #.....# ...#...",
        "#.#.#.# ####### ####### .#####. .#...#. ...#... #.....# ..###..",
        ".#.#.#. ....... .#####. .#####. ..#.#.. ...#... #.....# .#####.",
        "#.#.#.# ####### ..###.. ####### ...#... ...#... ####### #######",
    ],
};

pub const SMALL_SHAPES: Sheet = Sheet {
    width: 5,
    rows: &[
        "#.#.# ##### .###. ..#.. ..#.. ..#.. ##### #####",
        ".#.#. ..... ##### ..#.. .#.#. ..#.. #...# .###.",
        "#.#.# ##### ##### .###. #...# ##### #...# ..#..",
        ".#.#. ..... ##### .###. .#.#. ..#.. #...# .###.",
        "#.#.# ##### .###. ##### ..#.. ..#.. ##### #####",
    ],
};

/// Where a block is among the shapes.
pub fn shape_index(cell: Cell) -> Option<u8> {
    cell.number().map(|number| (number + 1) as u8)
}

/// The ten digits, then [`MINUS`] and [`TOO_LONG`].
pub const DIGITS: Sheet = Sheet {
    width: 3,
    rows: &[
        "### .#. ### ### #.# ### ### ### ### ### ... ...",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... #.#",
        "#.# .#. ### .## ### ### ### ..# ### ### ### .#.",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... #.#",
        "### ### ### ### ..# ### ### .#. ### ### ... ...",
    ],
};

pub const MINUS: u8 = 10;
pub const TOO_LONG: u8 = 11;
