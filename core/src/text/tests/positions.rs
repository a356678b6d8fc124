//! A position in one line: pictures, `read_board` and `read_grid`.

use crate::Position;
use crate::shark::{Board, Cell};
use crate::tetromino::Grid;
use crate::text::{Error, read_board, read_grid};

fn assert_refused<T: core::fmt::Debug>(outcome: Result<T, Error>, message: &str) {
    assert_eq!(outcome.unwrap_err().to_string(), message);
}

#[test]
fn a_board_parses_from_what_it_prints() {
    let mut board = Board::from_rows(&[[1, 2, 3], [4, 5, 6], [-1, 0, 0]]).unwrap();
    board.set(Position::new(2, 2), Cell::Empty).unwrap();
    assert_eq!(board.to_string(), "1 2 3\n4 5 6\n# * .");
    for picture in
        [&board.to_string(), &format!("{board:?}"), "123/456/#*.", "\r\n 123\r\n\t456 / # *.\r\n"]
    {
        assert_eq!(picture.parse(), Ok(board.clone()), "{picture:?}");
    }
    for board in [Board::EMPTY, Board::new(32).unwrap()] {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn a_grid_parses_from_what_it_prints() {
    let grid = Grid::from_rows(&[[1, -20, 0], [100, 5, 6]]).unwrap();
    assert_eq!(grid.to_string(), "  1 -20   0\n100   5   6");
    assert_eq!("+1 -020 -0/100 5 6".parse(), Ok(grid.clone()));
    let [widest, smallest] = [Grid::from_rows(&[[-8_000; 32]; 32]), Grid::from_rows(&[[8_000]])];
    for grid in [grid, widest.unwrap(), smallest.unwrap()] {
        assert_eq!(grid.to_string().parse(), Ok(grid));
    }
}

#[test]
fn a_bad_picture_of_a_board_gets_its_place_and_cause() {
    let symbols = "expected 1 to 6, '#', '*' or '.' but found";
    for (picture, message) in [
        ("", "line 1, column 1: the number of rows is 0, but the limit is 1 to 32"),
        (
            &"1\n".repeat(34),
            "line 33, column 1: the number of rows is 34, but the limit is 1 to 32",
        ),
        ("1 1\n1 7", &format!("line 2, column 3: {symbols} '7'")),
        ("1 1 / 0 1", &format!("line 1, column 7: {symbols} '0'")),
        ("-1 1 / 1 1", &format!("line 1, column 1: {symbols} '-'")),
        ("\u{a0}é", &format!("line 1, column 2: {symbols} the character U+00E9")),
        (
            "1 1\n\n 1",
            "line 3, column 2: row 2 is too short: 1 cell, expected 2; a board is square",
        ),
        ("1 1 1 1/1 1", "line 1, column 5: row 1 is too long: expected 2 cells; a board is square"),
    ] {
        assert_refused(picture.parse::<Board>(), message);
    }
}

#[test]
fn a_bad_picture_of_a_grid_gets_its_place_and_cause() {
    let limit = "but the limit is -8000 to 8000";
    for (picture, message) in [
        (" / ", "line 1, column 1: the number of rows is 0, but the limit is 1 to 32"),
        (
            &"1 ".repeat(33),
            "line 1, column 65: the number of columns is 33, but the limit is 1 to 32",
        ),
        ("1 2\n3 4x", "line 2, column 4: expected a number but found 'x'"),
        ("1 - 2", "line 1, column 3: expected a number but found '-'"),
        ("1 --2", "line 1, column 4: expected a number but found '-'"),
        ("1 -8001", &format!("line 1, column 3: this value is -8001, {limit}")),
        ("99999999999999", &format!("line 1, column 1: this value is too large, {limit}")),
        ("1 2 3 / 4 5", "line 1, column 11: row 2 is too short: 2 cells, expected 3"),
        (
            &format!("1\n{}", "1 ".repeat(40)),
            "line 2, column 3: row 2 is too long: expected 1 cell",
        ),
    ] {
        assert_refused(picture.parse::<Grid>(), message);
    }
}

#[test]
fn one_puzzle_is_read_in_any_form() {
    for text in [
        "2 3\n1 0\n-1 3",
        "1\n2 3\n1,0\n-1,3\n",
        "2 3 1 0 -1 3",
        "Input\n2 3\n[[1, 0], [-1, 3]]\nOutput\n4",
    ] {
        assert_eq!(read_board(text.as_bytes()), "1 * / # 3".parse(), "{text:?}");
    }
    let largest = Grid::from_rows(&[[-8_000; 32]; 32]).unwrap();
    assert_eq!(read_grid(format!("32 32\n{largest}").as_bytes()), Ok(largest));
}

#[test]
fn a_second_puzzle_or_a_grid_too_large_to_keep_is_refused() {
    let second = "expected one puzzle, but another starts here";
    assert_refused(read_board(b"1 1\n1\n1 1\n1\n"), &format!("line 3, column 1: {second}"));
    assert_refused(
        read_grid(b"2\n1 4\n1 2 3 4\n1 4\n1 2 3 4"),
        &format!("line 4, column 1: {second}"),
    );
    assert_refused(
        read_grid(b"2 2\n1 2\n3 4\n5 6\n"),
        "line 4, column 1: too many rows: the size line gives 2",
    );
    assert_refused(
        read_grid(b"\n33 4\n"),
        "line 2, column 1: the number of rows is 33, but the limit is 1 to 32",
    );
    assert_refused(
        read_grid(b"4 33\n"),
        "line 1, column 3: the number of columns is 33, but the limit is 1 to 32",
    );
    assert_eq!(read_grid(format!("33 1 {}", "1 ".repeat(33)).as_bytes()).unwrap_err().column(), 1);
    assert!(read_board(b"").is_err() && read_board(b"2 1\n1 1\n").is_err());
}
