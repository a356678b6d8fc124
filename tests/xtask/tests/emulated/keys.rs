//! No press is lost, and none counts twice.

use anyhow::Result;
use sharkmino_core::console::Key;
use xtask::board::{Board, Stop, routes};

use crate::saves::before_an_erase;
use crate::{SEED, assert_screen, desktop, started};

fn tap(board: &mut Board, key: Key, millis: f64) -> Result<()> {
    board.key(key, true)?;
    board.wait(millis)?;
    board.key(key, false)
}

#[test]
fn a_bouncing_key_counts_once() -> Result<()> {
    let mut board = started()?;
    for last_level in [true, false] {
        for level in [last_level, !last_level].repeat(10) {
            board.key(Key::Down, level)?;
            board.wait(0.3)?;
        }
        board.key(Key::Down, last_level)?;
        board.wait(80.0)?;
    }
    assert!(board.picture()? == desktop::simulate("down", SEED)?.0);
    Ok(())
}

#[test]
fn a_press_between_reading_a_pin_and_arming_its_edge_counts() -> Result<()> {
    let mut board = started()?;
    tap(&mut board, Key::Down, 50.0)?;
    board.press_while_arming(Key::Down)?;
    board.wait(100.0)?;
    board.key(Key::Down, false)?;
    board.settle()?;
    assert!(board.picture()? == desktop::simulate("down down", SEED)?.0);
    Ok(())
}

#[test]
fn taps_within_one_frame_all_count_and_in_order() -> Result<()> {
    let mut board = started()?;
    let route = board.play(routes::LARGEST_SHARK)?;
    board.settle()?;
    for key in [Key::A, Key::Y, Key::Up, Key::Press] {
        tap(&mut board, key, 1.0)?;
        board.wait(0.5)?;
    }
    board.settle()?;
    let script = format!("{route} wait 2000 a y up press");
    assert!(board.picture()? == desktop::simulate(&script, SEED)?.0);
    assert_screen(&board, "menu", 1);
    Ok(())
}

#[test]
fn a_tap_that_begins_and_ends_during_an_erase_counts() -> Result<()> {
    let mut board = before_an_erase()?;
    board.wait_for(Stop::Erase, 5000.0)?;
    let cycles = board.status.cycles;
    board.wait(5.0)?;
    tap(&mut board, Key::Y, 30.0)?;
    board.wait(9.0)?;
    assert_eq!(board.status.cycles, cycles, "the processor ran during the erase");
    board.settle()?;
    assert_screen(&board, "menu", 2);
    Ok(())
}
