//! A person at a terminal sees what they type, and can correct it.

use crate::GRID_REPLY;
use crate::host::Host;

#[test]
fn typed_keys_are_echoed_and_pasted_text_is_not() {
    let mut host = Host::new();
    host.type_keys("solve tetromino\r");
    host.send("2 3\r1 2 3\r4 5 6\r");
    host.type_keys("end\r\n");
    let expected = [
        "> solve tetromino",
        "# Paste the input, then type `end` or press Ctrl-D.",
        "> end",
        GRID_REPLY[0],
        "ok",
    ];
    assert_eq!(host.text(), expected.join("\r\n") + "\r\n");
}

#[test]
fn backspace_takes_back_a_whole_character() {
    let mut host = Host::new();
    host.type_keys("\x7fpié\x7f\x1b\x08ng\r");
    assert_eq!(host.text(), "> pi?\x08 \x08?\x08 \x08ng\r\nok\r\n");
    host.type_keys("solve tetromino\r2 3\r1 2 9\x7f3\r4 5 6\x04");
    assert_eq!(host.lines(), GRID_REPLY);
}

#[test]
fn a_backspace_that_comes_too_late_is_an_error() {
    let reply =
        Host::new().ask(&format!("solve tetromino\n1 200\n{}\x7f\nend\n", "11 ".repeat(200)));
    assert!(matches!(&reply[..], [error] if error.starts_with("error line 2,")), "{reply:?}");
}

#[test]
fn enter_alone_says_where_to_start_but_not_to_a_program() {
    let mut host = Host::new();
    host.send("\n\r\n");
    assert_eq!(host.text(), "");
    host.type_keys("\r");
    assert!(host.text().contains("`help`"));
}

#[test]
fn a_slow_typist_keeps_the_line() {
    let mut host = Host::new();
    host.type_keys("pi");
    host.wait(3000);
    host.type_keys("ng me\r");
    assert_eq!(host.lines(), ["ok me"]);
}

#[test]
fn replies_that_the_host_echoes_get_no_reply() {
    let mut host = Host::new();
    host.type_keys(
        "\rhelp\rversion\rnonsense\rsolve shark\rlabel\r1 1\r1\rend\rsolve shark\r1 2 3 4 x\r\x04",
    );
    let replies = host.text();
    host.send(&replies.replace('\r', "\n"));
    assert_eq!(host.text(), "");
}

#[test]
fn an_echo_that_is_dropped_still_ends_in_one_line_break() {
    let mut host = Host::new();
    host.type_keys("p");
    host.reading = false;
    host.send(&format!("\x03{}", "ping\n".repeat(12)));
    host.reading = true;
    assert!(host.text().starts_with("> p\r\nerror replies were lost"));
}
