//! Faults, caused in the real image by sending the processor astray.

use anyhow::Result;
use xtask::board::{Board, Stop};
use xtask::picture::Picture;

use crate::saves::record_in;
use crate::{FIRMWARE, SEED, assert_logged, assert_screen, in_a_saved_game};

/// The last bytes of RAM, which the firmware does not use.
const SPARE_RAM: u32 = 0x2004_1F00;

// Thumb instructions.
const BRANCH_BACK_ONE: u16 = 0xE7FD;
const WAIT_FOR_INTERRUPT: u16 = 0xBF30;
const PUSH_REGISTERS: u16 = 0xB5FF;
const UNDEFINED: u16 = 0xDE00;

fn execute(board: &mut Board, code: &[u16]) -> Result<()> {
    board.poke(SPARE_RAM, &Vec::from_iter(code.iter().flat_map(|word| word.to_le_bytes())))?;
    board.jump(SPARE_RAM, 0)
}

/// Calls what `Option::unwrap` calls on `None`, from a made-up place in the source.
fn panic(board: &mut Board) -> Result<()> {
    let location = [SPARE_RAM + 16, 6, 12, 34].map(u32::to_le_bytes).concat();
    board.poke(SPARE_RAM, &[&location[..], b"bug.rs\0"].concat())?;
    board.jump(FIRMWARE.address("core::option::unwrap_failed")?, SPARE_RAM)
}

/// Checks that the next start reports `fault` and keeps the game, and gives the report's picture.
fn recover(board: &mut Board, fault: &str) -> Result<Picture> {
    board.wait_for(Stop::Reset, 2100.0)?;
    board.wait_for_start()?;
    assert_logged(board, &format!("last fault Some({fault})"));
    assert_screen(board, "notice", 1);
    let notice = board.picture()?;
    board.play("a")?;
    assert_screen(board, "shark", 1);
    board.settle()?;
    Ok(notice)
}

#[test]
fn each_fault_has_its_own_notice_and_keeps_the_game() -> Result<()> {
    let mut board = in_a_saved_game()?;
    panic(&mut board)?;
    let mut notices = vec![recover(&mut board, "Panic")?];
    assert_logged(&board, "ERROR panicked at bug.rs:12:34");
    for (code, fault) in [
        (&[WAIT_FOR_INTERRUPT, BRANCH_BACK_ONE][..], "Watchdog"),
        (&[PUSH_REGISTERS, BRANCH_BACK_ONE], "StackOverflow"),
        (&[UNDEFINED], "Processor"),
    ] {
        execute(&mut board, code)?;
        let notice = recover(&mut board, fault)?;
        assert!(!notices.contains(&notice), "{fault} looks like another fault");
        notices.push(notice);
    }
    board.restart(SEED)?;
    assert_screen(&board, "shark", 1);
    Ok(())
}

#[test]
fn a_stack_overflow_changes_no_variable() -> Result<()> {
    let mut board = in_a_saved_game()?;
    let (start, end) = (FIRMWARE.address("__sdata")?, FIRMWARE.address("__ebss")?);
    let before = board.peek(start, end - start)?;
    execute(&mut board, &[PUSH_REGISTERS, BRANCH_BACK_ONE])?;
    // Stop as the stack runs out: the handler's log message will change variables of its own.
    while board.status.lowest_stack_pointer >= FIRMWARE.address("_stack_end")? {
        board.wait(0.0005)?;
    }
    assert!(board.peek(start, end - start)? == before);
    recover(&mut board, "StackOverflow").map(drop)
}

#[test]
fn a_fault_while_resuming_sets_the_save_aside_rather_than_repeat_for_ever() -> Result<()> {
    let mut board = in_a_saved_game()?;
    let save = record_in(&mut board, "saves")?;
    board.power_on(SEED)?;
    board.wait(5.0)?;
    panic(&mut board)?;
    board.wait_for(Stop::Reset, 100.0)?;
    board.wait_for_start()?;
    assert_screen(&board, "notice", 0);
    assert_eq!(record_in(&mut board, "aside")?, save);
    Ok(())
}

#[test]
fn the_menu_saves_and_enters_the_loader_and_the_new_firmware_sees_no_fault() -> Result<()> {
    let mut board = in_a_saved_game()?;
    board.play("b y up a up a down a wait 5000")?;
    assert!(board.status.in_loader);
    assert_eq!(board.status.resets, 0);
    assert_screen(&board, "loader", 0);
    board.flash()?;
    board.wait_for_start()?;
    assert_screen(&board, "shark", 0);
    Ok(())
}
