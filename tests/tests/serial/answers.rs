//! Good requests get the desktop's answers.

use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;
use sharkmino_core::tetromino::Scan;
use sharkmino_core::text::Reader;
use sharkmino_tests::workload;

use crate::host::Host;
use crate::{BOARD, BOARD_ANSWER, GRID, GRID_REPLY};

#[test]
fn every_form_of_input_is_read_wherever_it_is_cut() {
    let padded = format!("2 3\n1 2{}3\n4 5 6\n", " ".repeat(300));
    let remarks = (90..110).map(|width| format!("{:width$} end\n", "#")).collect::<String>();
    let long_row = format!("2 3\n1 2 3{} # end\n4 5 6 # solve shark\n", " ".repeat(200));
    let inputs = [
        GRID,
        "2 3\r\n1 2 3\r\n4 5 6\r\n",
        "2 3\r1 2 3\r4 5 6\r",
        "2 3\n1 2 3\n4 5 6",
        "\u{feff}2\u{a0}3\n\n\t1\u{3000}2 3\n+4 005 6.0\n",
        "2,3,,\n1,2,3,\n4,5,6,\n",
        "2 3\n[1, 2, 3],\n[4, 5, 6],\n",
        "2 3 1 2 3 4 5 6\n",
        "1\n2 3\n1 2 3\n4 5 6\n",
        &padded,
        &(remarks + GRID),
        &long_row,
    ];
    let mut host = Host::new();
    for input in inputs {
        for (first, last) in [("solve tetromino\n", "end\n"), (" Solve\tTETROMINO \r\n", "\x04")] {
            let request = format!("{first}{input}{last}");
            for chunk in (1..=20).chain([64, 101, 4096]) {
                host.send_in_chunks(request.as_bytes(), chunk);
                assert_eq!(host.lines(), GRID_REPLY, "{request:?} in chunks of {chunk}");
            }
        }
    }
}

#[test]
fn several_puzzles_get_an_answer_each_and_labels_a_note() {
    let reply = Host::new().ask(&format!("solve shark\n{BOARD}help\n1 1\n1\n{BOARD}end\n"));
    let note = "note skipped line 6, which is not part of a puzzle";
    assert_eq!(reply, [BOARD_ANSWER, note, "answer 0 turns=0", BOARD_ANSWER, "ok"]);
}

#[test]
fn requests_can_be_sent_without_waiting_for_replies() {
    let requests = format!("solve shark\n{BOARD}end\nping one\nping\nversion\n").repeat(20);
    let version = format!("ok sharkmino {} protocol=1", env!("CARGO_PKG_VERSION"));
    let expected = [BOARD_ANSWER, "ok", "ok one", "ok", &version].repeat(20);
    assert_eq!(Host::new().ask(&requests), expected);
}

#[test]
fn the_largest_board_is_played_over_many_ticks() {
    let rows = workload::grid(32, 32, -1..=6, 1);
    let outcome = Board::from_rows(&rows).unwrap().autoplay();
    let mut host = Host::new();
    host.send(&format!("solve shark\n{}end\n", workload::text(&rows, 6)));
    host.wait(outcome.turns / 4);
    assert_eq!(host.text(), "");
    host.wait(outcome.turns);
    let answer = format!("answer {} turns={}", outcome.score, outcome.turns);
    assert_eq!(host.lines(), [&answer, "ok"]);
}

#[test]
fn grids_stream_up_to_the_widest() {
    let mut host = Host::new();
    for (rows, columns) in [(500, 500), (3, 1024), (2000, 1), (32, 32), (33, 2)] {
        let grid = workload::grid(rows, columns, -8000..=8000, 2);
        let mut scan = Scan::<1024>::new();
        scan.start(columns).unwrap();
        grid.iter().for_each(|row| scan.push_row(row).unwrap());
        let reply = host.ask(&format!("solve tetromino\n{}end\n", workload::text(&grid, columns)));
        let sum = scan.finish().unwrap().sum();
        assert!(reply[0].starts_with(&format!("answer {sum} piece=")), "{reply:?}");
        assert_eq!(reply[1..], ["ok"]);
    }
}

#[test]
fn errors_are_the_readers_own_and_count_lines_from_the_request() {
    let long_row = format!("2 200\n{}x\n", "1 ".repeat(150));
    for input in ["4 1025\n", "2 3\n1 2 3\n4 5\n", "2 3\r\n1 2 3\r\n", "", &long_row] {
        let mut reader = Reader::<1024>::new(Puzzle::Tetromino);
        let mut bytes = input.as_bytes();
        while let Ok(Some(_)) = reader.next(&mut bytes) {}
        while let Ok(Some(_)) = reader.finish() {}
        let error = format!("error {}", reader.finish().unwrap_err());
        assert_eq!(Host::new().ask(&format!("solve tetromino\n{input}end\n")), [error]);
    }
}

#[test]
fn a_surplus_row_gets_no_answer() {
    let reply = Host::new().ask(&format!("solve tetromino\n{GRID}7 8 9\nend\n"));
    assert!(matches!(&reply[..], [error] if error.starts_with("error line 4,")), "{reply:?}");
}

#[test]
fn the_example_in_the_help_works() {
    let mut host = Host::new();
    host.send("help\n");
    let help = host.text();
    assert!(help.ends_with("\r\nok\r\n"));
    let example = help.lines().filter_map(|line| line.strip_prefix("#   "));
    assert_eq!(
        host.ask(&example.map(|line| line.to_owned() + "\n").collect::<String>()),
        GRID_REPLY
    );
}
