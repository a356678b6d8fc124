//! `sharkmino solve`, run as a user runs it.

#[cfg(target_os = "linux")]
mod limits;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sharkmino");

/// One group of four.
const BOARD: &str = "2 1\n1 1\n0 1\n";
const GRID: &str = "3 4\n1 9 1 1\n8 7 6 1\n1 1 1 1\n";

fn solve(args: &[&str], stdin: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    assert_cmd::Command::new(PROGRAM).arg("solve").args(args).write_stdin(stdin).assert()
}

#[test]
fn one_answer_a_line() {
    solve(&["shark"], format!("{BOARD}3 1\n1 1 1\n1 1 1\n1 1 1\n1 1\n1\n"))
        .success()
        .stdout("16\n81\n0\n")
        .stderr("");
    solve(&["tetromino"], format!("{GRID}1 4\n-1 -2 -3 -4")).success().stdout("30\n-10\n");
}

#[test]
fn json_lines() {
    solve(&["shark", "--json"], BOARD).success().stdout("{\"score\":16,\"turns\":1}\n");
    let line = "{\"sum\":30,\"piece\":\"T\",\"cells\":[[1,2],[2,1],[2,2],[2,3]]}\n";
    solve(&["tetromino", "--json"], GRID).success().stdout(line);
}

#[test]
fn files_are_read_in_turn_until_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let [good, bad] = ["good", "bad"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&good, GRID).unwrap();
    fs::write(&bad, format!("{GRID}{GRID}1 1 1 1\n")).unwrap();
    solve(&["tetromino", &good, "-", &bad, &good], "2 2 1 1 1 1")
        .code(2)
        .stdout("30\n4\n30\n")
        .stderr(format!("error: {bad}: line 9, column 1: too many rows: the size line gives 3\n"));
}

#[test]
fn a_missing_file_is_named_without_its_control_characters() {
    let run = solve(&["shark", "no\u{1b}[2Jfile"], "").code(2).stdout("");
    assert!(run.get_output().stderr.starts_with(b"error: cannot open no\\u{1b}[2Jfile: "));
}

#[test]
fn utf16_in_both_byte_orders() {
    let text = format!("\u{feff}예제\r\n{GRID}");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        solve(&["tetromino"], text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>())
            .success()
            .stdout("30\n")
            .stderr("note: stdin: skipped line 1, which is not part of a puzzle\n");
    }
}

#[test]
fn old_and_new_processors_read_alike() {
    // The last four cells of the last row win, so a cell that is lost anywhere shows.
    let row = |low: i32| (low..low + 900).map(|cell| format!("{cell} ")).collect::<String>() + "\n";
    let input = format!("2 900\n{}{}1 900\n{}", row(-8000), row(-450), row(7101));
    for vectors in ["baseline", "widest"] {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(["solve", "tetromino"]).env("SHARKMINO_SIMD", vectors);
        command.write_stdin(input.as_str()).assert().success().stdout("1790\n31994\n");
    }
}

#[test]
fn an_answer_does_not_wait_for_the_end_of_the_input() {
    let mut command = Command::new(PROGRAM);
    command.args(["solve", "tetromino"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (input, answer) in [(format!("{GRID}1 4\n"), "30"), ("1 2 3 4\n---\n".into(), "10")] {
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
