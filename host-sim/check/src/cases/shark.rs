//! Shark boards, in styles that each lean on a different rule.

use sharkmino_core::Puzzle;

use super::{Case, Dice};

pub const BLACK: i16 = -1;
pub const RAINBOW: i16 = 0;

/// A board in a style and a mix of blocks that `dice` choose.
pub fn board(side: usize, dice: &mut Dice) -> Case {
    let mix = Mix {
        colours: dice.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5]),
        black_percent: dice.pick(&[0, 10, 10, 20, 20, 35]),
        rainbow_percent: dice.pick(&[0, 10, 15, 20, 30, 50]),
    };
    let mut case = mix.scatter(side, dice);
    match dice.between(1, 10) {
        1 => mirror(&mut case.rows),
        2 => pair_up(&mut case.rows),
        3 => lay_snake(&mut case.rows, dice.value(1, mix.colours)),
        4 => frame(&mut case.rows, dice.value(BLACK, mix.colours)),
        5 => hang_shelves(&mut case.rows, dice),
        _ => {}
    }
    if dice.chance(50) { case.transposed() } else { case }
}

/// A board with every colour and a tenth each of black and rainbow blocks: a long game.
pub fn typical(side: usize, dice: &mut Dice) -> Case {
    Mix { colours: 5, black_percent: 10, rainbow_percent: 10 }.scatter(side, dice)
}

/// A board drawn row by row, as in `1#/*2`: `#` is black and `*` is rainbow.
pub(crate) fn from_picture(picture: &str) -> Case {
    let block = |symbol| match symbol {
        b'#' => BLACK,
        b'*' => RAINBOW,
        digit => i16::from(digit - b'0'),
    };
    let rows = picture.split('/').map(|row| row.bytes().map(block).collect());
    Case::new(Puzzle::Shark, rows.collect())
}

struct Mix {
    colours: i16,
    black_percent: usize,
    rainbow_percent: usize,
}

impl Mix {
    fn scatter(&self, side: usize, dice: &mut Dice) -> Case {
        Case::from_fn(Puzzle::Shark, (side, side), |_, _| match dice.between(1, 100) {
            roll if roll <= self.black_percent => BLACK,
            roll if roll <= self.black_percent + self.rainbow_percent => RAINBOW,
            _ => dice.value(1, self.colours),
        })
    }
}

/// Gives each group a twin of the same size and rainbows, so that anchors must decide.
fn mirror(rows: &mut [Vec<i16>]) {
    for row in rows {
        let side = row.len();
        for column in 0..side / 2 {
            row[side - 1 - column] = row[column];
        }
        row[side / 2] = BLACK;
    }
}

/// Doubles every other block, for many small groups that tie.
fn pair_up(rows: &mut [Vec<i16>]) {
    for pair in rows.iter_mut().flat_map(|row| row.chunks_exact_mut(2)) {
        pair[1] = pair[0];
    }
}

/// One group that winds through every other row: the deepest search there is.
fn lay_snake(rows: &mut [Vec<i16>], colour: i16) {
    let last = rows.len() - 1;
    for (index, row) in rows.iter_mut().enumerate() {
        let bend = if index % 4 == 1 { last } else { 0 };
        for (column, cell) in row.iter_mut().enumerate() {
            let on_snake = index % 2 == 0 || column == bend;
            match (on_snake, *cell) {
                (true, RAINBOW) => {}
                (true, _) => *cell = colour,
                (false, block) if block == colour || block == RAINBOW => *cell = BLACK,
                (false, _) => {}
            }
        }
    }
}

/// Lines all four edges with one kind of block.
fn frame(rows: &mut [Vec<i16>], block: i16) {
    let last = rows.len() - 1;
    rows[0].fill(block);
    rows[last].fill(block);
    for row in rows {
        row[0] = block;
        row[last] = block;
    }
}

/// Runs of black blocks in mid-air, for others to land on.
fn hang_shelves(rows: &mut [Vec<i16>], dice: &mut Dice) {
    for row in rows.iter_mut().skip(1).step_by(3) {
        let from = dice.between(0, row.len() - 1);
        let to = dice.between(from, row.len() - 1);
        row[from..=to].fill(BLACK);
    }
}
