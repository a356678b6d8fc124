//! The real `sharkmino device` program, joined to the board by a pseudo-terminal.

#![cfg(unix)]

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;
use serialport::{SerialPort, TTYPort};
use sharkmino_tests::workload::{self, Mix};
use sharkmino_tests::{shark, tetromino};
use xtask::board::Board;

use crate::{assert_screen, desktop, started};

struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Runs `sharkmino device ACTION PUZZLE` on `input`, carrying bytes both ways until it ends.
fn device(board: &mut Board, action: &str, puzzle: &str, input: &str) -> Result<Outcome> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("input"), input)?;
    let (mut cable, port) = TTYPort::pair()?;
    cable.set_timeout(Duration::from_millis(2))?;
    let mut program = desktop::sharkmino()
        // The program's clock is the real one, and the emulator is far slower than a board.
        .args([
            "device",
            "--timeout",
            "600",
            "--port",
            &port.name().unwrap(),
            action,
            puzzle,
            "input",
        ])
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let mut buffer = [0; 4096];
    while program.try_wait()?.is_none() {
        // Reading no further ahead than this passes the board's pace on to the program.
        if board.status.unsent < buffer.len() {
            match cable.read(&mut buffer) {
                Ok(length) => board.send(&buffer[..length])?,
                Err(error) => assert_eq!(error.kind(), std::io::ErrorKind::TimedOut),
            }
        }
        board.wait(2.0)?;
        cable.write_all(&board.take_replies())?;
    }
    let output = program.wait_with_output()?;
    let (stdout, stderr) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    Ok(Outcome { status: output.status.code(), stdout, stderr })
}

#[test]
fn it_solves_a_grid_twice_the_size_of_the_ram_and_the_board_shows_progress() -> Result<()> {
    let rows = workload::grid(500, 500, 1..=1000, 2);
    let mut board = started()?;
    board.plug()?;
    let start = board.frames.len();
    let outcome = device(&mut board, "solve", "tetromino", &workload::text(&rows, 500))?;
    let (sum, _) = tetromino::best(&rows).unwrap();
    assert_eq!(
        (outcome.status, outcome.stdout),
        (Some(0), format!("{sum}\n")),
        "{}",
        outcome.stderr
    );
    board.settle()?;
    assert!(board.frames[start..].iter().filter(|frame| frame.changed_pixels > 0).count() >= 3);
    assert_screen(&board, "transfer", 0);
    Ok(())
}

#[test]
fn it_reports_bad_input_and_then_solves_and_loads() -> Result<()> {
    let mut board = started()?;
    board.plug()?;
    let outcome = device(&mut board, "solve", "shark", "2 2\n1 1\n1\n")?;
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert!(outcome.stderr.contains("line 3"), "{}", outcome.stderr);

    let boards = [1, 2].map(|seed| Mix::JUDGE.board(seed));
    let inputs = boards.each_ref().map(|rows| workload::text(rows, 5));
    let [first, second] = boards.map(|rows| shark::Board(rows).par());
    let outcome = device(&mut board, "solve", "shark", &inputs.concat())?;
    assert_eq!(outcome.stdout, format!("{first}\n{second}\n"), "{}", outcome.stderr);

    let outcome = device(&mut board, "load", "shark", &inputs[0])?;
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    board.settle()?;
    assert_screen(&board, "shark", 0);
    Ok(())
}
