//! Huge and endless input, and output that cannot be written, all under a memory cap.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use super::{BOARD, PROGRAM};

const CAP_KIB: usize = 256 * 1024;

fn capped(puzzle: &str, stdout: impl Into<Stdio>) -> Child {
    let script = format!("ulimit -v {CAP_KIB} && exec \"$0\" solve {puzzle}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, PROGRAM]).stdin(Stdio::piped()).stderr(Stdio::piped());
    shell.stdout(stdout).spawn().unwrap()
}

/// Sends `start` and then `again` for ever, so only a program that stops by itself returns.
fn feed_endlessly(mut child: Child, start: &str, again: &[u8]) -> (Option<i32>, String, String) {
    let mut stdin = child.stdin.take().unwrap();
    let block = again.repeat(4096 / again.len() + 1);
    let output = thread::scope(|scope| {
        scope.spawn(move || {
            let _ = stdin.write_all(start.as_bytes());
            while stdin.write_all(&block).is_ok() {}
        });
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code(), stdout, stderr)
}

#[track_caller]
fn refuses(puzzle: &str, start: &str, again: &[u8], cause: &str) {
    let (status, stdout, stderr) = feed_endlessly(capped(puzzle, Stdio::piped()), start, again);
    assert_eq!((status, stdout.as_str()), (Some(2), ""), "{stderr}");
    assert!(stderr.contains("error: stdin: line ") && stderr.contains(cause), "{stderr}");
    assert!(stderr.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')), "{stderr:?}");
}

#[test]
fn input_past_a_limit_is_refused_with_the_limit_named() {
    for (puzzle, start, limit) in [
        ("shark", "33 1\n", "the side is 33, but the limit is 1 to 32"),
        ("shark", "32 7\n", "colours is 7, but the limit is 1 to 6"),
        ("shark", "32 5\n6 ", "block is 6, but the limit is -1 to 5"),
        ("tetromino", "1000001 4\n", "rows is 1000001, but the limit is 1 to 1000000"),
        ("tetromino", "4 8193\n", "columns is 8193, but the limit is 1 to 8192"),
        ("tetromino", "1000000 8192\n-8001 ", "is -8001, but the limit is -8000 to 8000"),
        ("tetromino", "1000000 8192 8001 ", "is 8001, but the limit is -8000 to 8000"),
    ] {
        refuses(puzzle, start, b"1 ", limit);
    }
}

#[test]
fn endless_lines_are_refused() {
    refuses("tetromino", "", b"1", "limit of 64 characters");
    refuses("tetromino", "4 8192\n", b"1 ", "row 1 is too long");
    refuses("shark", "", b"1 ", "more than two numbers");
    refuses("shark", "3 1\n", b"1 1 1\n", "too many rows");
    refuses("shark", "2 1\n", b" ", "limit of 1 MiB");
    for filler in [" ", "\n", "#", "label 1\n", ","] {
        refuses("shark", "", filler.as_bytes(), "limit of 1 MiB");
    }
}

#[test]
fn binary_rubbish_is_refused() {
    refuses("shark", "", b"\0", "a zero byte");
    refuses("shark", "", b"\xff", "limit of 1 MiB");
    let mut random = oorandom::Rand32::new(1);
    for _ in 0..20 {
        let rubbish: Vec<u8> = (0..4096).map(|_| random.rand_u32() as u8).collect();
        refuses("tetromino", "", &rubbish, "expected a number");
    }
}

/// Solves a grid of ones that ends in four nines, and gives the peak memory in KiB.
fn peak_memory(rows: usize, columns: usize) -> usize {
    let mut child = capped("tetromino", Stdio::piped());
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{rows} {columns}").unwrap();
    let ones = |cells| "1 ".repeat(cells);
    let row = ones(columns) + "\n";
    (1..rows).for_each(|_| stdin.write_all(row.as_bytes()).unwrap());
    writeln!(stdin, "{}9 9 9 9\n---", ones(columns - 4)).unwrap();

    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "36\n");
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn ten_times_the_usual_largest_grid_takes_no_more_memory() {
    let usual = peak_memory(500, 500);
    for (rows, columns) in [(5000, 500), (305, 8192)] {
        // Keeping the cells would take 4,800 KiB more.
        assert!(peak_memory(rows, columns) < usual + 1024);
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let ending = feed_endlessly(capped("shark", writer), "", BOARD.as_bytes());
    assert_eq!(ending, (Some(0), String::new(), String::new()));
}

#[test]
fn a_full_disk_is_an_error() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let mut child = capped("shark", full);
    child.stdin.take().unwrap().write_all(BOARD.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"error: cannot write the answers: No space left"));
}
