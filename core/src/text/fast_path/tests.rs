//! A fast path that took nothing would leave every answer right, so these tests ask how far it gets.

use super::block::Style;
use super::*;
use crate::text::lexer::Lexer;

const ROOM: usize = 3000;

fn space(buffer: &mut [i16], cells: usize) -> RowSpace<'_> {
    RowSpace { buffer, cells, values: -8000..=8000, allows_commas: true }
}

/// The cells that the whole fast path takes from a line, and the text that it leaves.
fn line(text: &str, separator: Separator, cells: usize) -> (Vec<i16>, &str) {
    let mut buffer = [0; ROOM];
    let mut space = space(&mut buffer, cells);
    let first = take_first(text.as_bytes(), &mut space);
    let taken = take(text.as_bytes(), separator, &mut space, first, Some(&mut BlockScratch::new()));
    (buffer[..taken.cells].to_vec(), &text[taken.bytes..])
}

/// The same for blocks alone, after a first cell that is their history.
fn blocks(text: &str, style: impl Style, cells: usize) -> (Vec<i16>, String) {
    let text = format!("00000{text}{:64}", "\n");
    let mut buffer = [0; ROOM];
    let start = Taken { bytes: 5, cells: 0 };
    let taken =
        BlockScratch::new().take(text.as_bytes(), style, &mut space(&mut buffer, cells), start);
    (buffer[..taken.cells].to_vec(), text[taken.bytes..].trim_end().into())
}

fn written(cells: &[i16], separator: &str) -> String {
    cells.iter().map(|cell| format!("{separator}{cell}")).collect()
}

#[test]
fn single_cells() {
    let taken = line(" 1\t-23  +456 8000 5.0]", Separator::Space, 9);
    assert_eq!(taken, (vec![1, -23, 456, 8000, 5], "]"));
    assert_eq!(line("1;2; 3\r", Separator::Semicolon, 9), (vec![1, 2, 3], "\r"));
    assert_eq!(line("1,2,3,4\n", Separator::Comma, 3), (vec![1, 2, 3], ",4\n"));
    for rest in [" 8001 ", " 00001 ", " 2", " 2.00 ", " 2x", " - 2 ", ",2 "] {
        assert_eq!(line(&format!("1{rest}"), Separator::Space, 9), (vec![1], rest));
    }
}

#[test]
fn bare_cells_change_nothing_that_is_taken() {
    assert_eq!(scanner::fill_bare(b"1 22 333 8000 8001 1 ", &mut [0; 9], 8000), (7, 5));
    let symbols = b" 089-.x";
    for index in 0..symbols.len().pow(6) {
        let mut text = *b"7 ...... 7 7 7 7 7\n";
        for (place, byte) in (0..).zip(&mut text[2..8]) {
            *byte = symbols[index / symbols.len().pow(place) % symbols.len()];
        }
        let first = Taken { bytes: 1, cells: 1 };
        let [mut bare, mut single] = [[0; 6]; 2];
        let taken = take(&text, Separator::Space, &mut space(&mut bare, 6), first, None);
        let expected = take_singly(&text, None, &mut space(&mut single, 6), first, 6);
        assert_eq!((taken, bare), (expected, single), "{}", text.escape_ascii());
    }
}

#[test]
fn blocks_take_every_value() {
    for cells in (-8000..=8000).collect::<Vec<i16>>().chunks(ROOM) {
        for separator in [" ", "\t", ",", ";", ",  "] {
            let text = written(cells, separator) + separator;
            let style = Signed(separator.as_bytes()[0]);
            assert_eq!(blocks(&text, style, ROOM), (cells.to_vec(), separator.trim().into()));
        }
        let cells: Vec<i16> = cells.iter().map(|cell| cell.abs()).collect();
        for blank in [" ", "\t\t"] {
            let text = written(&cells, blank) + blank;
            assert_eq!(
                blocks(&text, Unsigned(blank.as_bytes()[0]), ROOM),
                (cells.clone(), "".into())
            );
        }
    }
}

#[test]
fn blocks_take_the_densest_cells() {
    let cells: Vec<i16> = (0..ROOM as i16).map(|i| i % 7).collect();
    assert_eq!(blocks(&(written(&cells, " ") + " "), Unsigned(b' '), ROOM).0, cells);
}

#[test]
fn blocks_stop_before_anything_odd_wherever_it_falls() {
    for padding in 0..140 {
        for odd in ["00001", "x", "-", "--1", "1-1", "1.0", "+1", ",1", "\u{a0}1"] {
            let text = format!("{:padding$} 12 {odd} 34 ", "");
            let rest = format!(" {odd} 34");
            assert_eq!(blocks(&text, Signed(b' '), ROOM), (vec![12], rest.clone()), "{text:?}");
            assert_eq!(blocks(&text, Unsigned(b' '), ROOM), (vec![12], rest), "{text:?}");
        }
        for odd in ["5 6", ",5", "5;6"] {
            let text = format!(",{:padding$}12,{odd},34,", "");
            assert_eq!(blocks(&text, Signed(b','), ROOM), (vec![12], format!(",{odd},34,")));
        }
    }
}

#[test]
fn blocks_take_no_cell_that_is_unwanted() {
    assert_eq!(blocks(&" 1".repeat(100), Unsigned(b' '), 70).0, [1; 63]);
    assert_eq!(blocks(" 1 8001 1 ", Unsigned(b' '), ROOM).0, []);
    assert_eq!(blocks(" 1 -8001 1 ", Signed(b' '), ROOM).0, []);
    assert_eq!(blocks(&" ".repeat(5000), Unsigned(b' '), ROOM).0, []);
}

#[test]
fn long_rows_go_by_blocks() {
    // Blocks write past the last cell, which single cells never do.
    let uses_blocks = |cell: i16, separator: Separator, between: &str, cells: usize| {
        let text = format!("{}{:64}", written(&vec![cell; cells], between), "\n");
        let mut buffer = [i16::MAX; ROOM];
        let blocks = Some(&mut BlockScratch::new());
        let taken =
            take(text.as_bytes(), separator, &mut space(&mut buffer, cells), Taken::NONE, blocks);
        assert_eq!(buffer[..taken.cells], vec![cell; cells]);
        buffer[cells] != i16::MAX
    };
    assert!(!uses_blocks(7, Separator::Space, " ", MIN_CELLS_FOR_BLOCKS - 1));
    for (cell, separator, between) in [
        (7, Separator::Space, " "),
        (-7, Separator::Space, " "),
        (7, Separator::Space, "\t"),
        (7, Separator::Comma, ", "),
    ] {
        assert!(uses_blocks(cell, separator, between, MIN_CELLS_FOR_BLOCKS));
        assert!(uses_blocks(cell, separator, between, 500));
    }
}

#[test]
fn the_fast_path_can_start_a_line() {
    let mut text = &b"1 2 3\n"[..];
    assert_eq!(Lexer::new().take_plain_cells(&mut text, &mut space(&mut [0; 3], 3)), 3);
    assert_eq!(text, b"\n");
}
