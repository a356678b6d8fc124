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
