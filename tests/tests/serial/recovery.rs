//! Whatever went wrong, the next request works.

use crate::host::Host;
use crate::{BOARD, BOARD_ANSWER, GRID, GRID_REPLY, GRID_REQUEST};

const SECOND: u32 = 100;

#[test]
fn bad_input_gets_one_error_however_much_follows() {
    let rest = "1 2 3\nwords\n".repeat(500);
    for start in ["solve tetromino\n2 3\n1 x 3\n", "solve chess\n", GRID] {
        for end in ["end\n", "\x04", "\x03", ""] {
            let mut host = Host::new();
            let reply = host.ask(&format!("{start}{rest}{end}"));
            assert!(matches!(&reply[..], [error] if error.starts_with("error ")), "{reply:?}");
            assert_eq!(host.ask(GRID_REQUEST), GRID_REPLY);
        }
    }
}

#[test]
fn each_unknown_request_gets_its_error() {
    let reply = Host::new().ask(&format!("hello\nping a b\nping {}\n", "x".repeat(33)));
    assert_eq!(reply, ["error unknown request; try `help`"; 3]);
}

#[test]
fn a_request_is_heard_wherever_the_last_input_stopped() {
    let input = format!("3 150\n{}", format!("{}\n", "-12 ".repeat(150)).repeat(3));
    let mut host = Host::new();
    for cut in 0..=input.len() {
        host.send(&format!("solve tetromino\n{}", &input[..cut]));
        host.send(GRID_REQUEST);
        let error = "error another request came before this one had ended";
        assert_eq!(host.lines(), [error, GRID_REPLY[0], "ok"], "cut at {cut}");
    }
}

#[test]
fn an_input_that_stops_times_out_without_an_answer() {
    let mut host = Host::new();
    host.send(&format!("solve tetromino\n{GRID}# half a li"));
    host.wait(59 * SECOND);
    assert_eq!(host.text(), "");
    host.wait(SECOND);
    assert_eq!(host.lines(), ["error the input stopped for 60 s without `end`"]);
    assert_eq!(host.ask(GRID_REQUEST), GRID_REPLY);
}

#[test]
fn half_a_request_line_is_forgotten() {
    let mut host = Host::new();
    host.send("solve sh");
    host.wait(2 * SECOND);
    assert_eq!(host.ask(GRID_REQUEST), GRID_REPLY);
}

#[test]
fn control_c_cancels_only_an_open_request() {
    assert_eq!(
        Host::new().ask("sol\x03solve shark\n3 3\n1\x03\x03ping\n"),
        ["error cancelled", "ok"]
    );
}

#[test]
fn the_next_host_hears_nothing_of_the_last() {
    let request = format!("help\nsolve shark\n# label\n{BOARD}end\n");
    let mut host = Host::new();
    for cut in 0..=request.len() {
        host.reading = false;
        host.send(&request[..cut]);
        host.hang_up();
        host.reading = true;
        assert_eq!(host.ask(GRID_REQUEST), GRID_REPLY, "unplugged after {cut} bytes");
    }
}

#[test]
fn a_host_that_never_reads_is_told_what_it_lost() {
    let mut host = Host::new();
    host.reading = false;
    host.send(&format!("solve shark\n{}end\n", BOARD.repeat(100)));
    host.reading = true;
    assert_eq!(host.lines(), [BOARD_ANSWER, "error replies were lost: none was read for 5 s"]);
    assert_eq!(host.ask(GRID_REQUEST), GRID_REPLY);
}

#[test]
fn a_host_that_reads_late_loses_nothing() {
    let mut host = Host::new();
    host.reading = false;
    host.send(&GRID_REQUEST.repeat(5));
    host.wait(600 * SECOND);
    host.reading = true;
    assert_eq!(host.lines(), GRID_REPLY.repeat(5));
}

#[test]
fn no_jumble_of_bytes_keeps_the_next_request_from_working() {
    let row = "7 ".repeat(70);
    let mut pieces = vec![GRID, BOARD, &row, "solve shark\n", "solve tetromino\n", "load shark\n"];
    pieces.extend(["end\n", "help\r", "ping", "\x03", "\x04", "\x7f", "\n", "#", "é", "\0", "9"]);
    let mut dice = oorandom::Rand32::new(4);
    let mut host = Host::new();
    for round in 0..300 {
        for _ in 0..20 {
            host.reading = dice.rand_range(0..4) > 0;
            let piece = pieces[dice.rand_range(0..pieces.len() as u32) as usize];
            match dice.rand_range(0..20) {
                0 => host.hang_up(),
                1 => host.wait(dice.rand_range(0..70 * SECOND)),
                2 if piece.len() < 20 => host.type_keys(piece),
                _ => host.send(piece),
            }
        }
        host.reading = true;
        let reply = host.ask(&format!("\x03ping {round}\n{GRID_REQUEST}"));
        let expected = [&format!("ok {round}"), GRID_REPLY[0], "ok"];
        assert_eq!(reply[reply.len() - 3..], expected);
    }
}
