//! Boards drawn as text, for tests.

use super::{Board, Cell};
use crate::Position;

/// The board in a picture like its `Debug` form, with rows ended by a newline or a `/`.
pub(super) fn board(picture: &str) -> Board {
    let rows: Vec<_> = picture.trim().split(['\n', '/']).collect();
    let mut board = Board::new(rows.len()).unwrap();
    for (row, line) in rows.iter().enumerate() {
        let symbols: Vec<_> = line.chars().filter(|symbol| *symbol != ' ').collect();
        assert_eq!(symbols.len(), rows.len(), "the picture is not square");
        for (column, symbol) in symbols.into_iter().enumerate() {
            let cell = match symbol {
                '.' => Cell::Empty,
                '#' => Cell::Black,
                '*' => Cell::Rainbow,
                digit => Cell::from_number(digit.to_digit(10).unwrap() as i16).unwrap(),
            };
            board.set(Position::new(row, column), cell).unwrap();
        }
    }
    board
}

/// A board of four colours, with some black and rainbow blocks, that depends on `seed` alone.
pub(super) fn scrambled(side: usize, seed: u32) -> Board {
    let mut state = seed;
    let mut block = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        [-1, 0, 1, 1, 2, 2, 3, 3, 4, 4][(state >> 16) as usize % 10]
    };
    let rows: Vec<Vec<i16>> = (0..side).map(|_| (0..side).map(&mut block).collect()).collect();
    Board::from_rows(&rows).unwrap()
}
