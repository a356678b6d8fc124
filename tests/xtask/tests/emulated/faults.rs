//! Faults, caused in the real image by making the processor jump to bad code.

use anyhow::Result;
use sharkmino_handheld::Frame;
use xtask::board::{Board, Stop};

use crate::saves::{record_in, restore_old_save};
use crate::{FIRMWARE, SEED, assert_logged, assert_screen, in_a_saved_game};

/// The last bytes of RAM, which the firmware does not use.
const SPARE_RAM: u32 = 0x2004_1F00;

/// Flash that is the firmware's, but past the end of its image.
const SPARE_FLASH: u32 = 0x1010_0000;
/// Where [`panic`] leaves a copy of the file's name.
const NAME_IN_RAM: u32 = SPARE_RAM + 16;
const SOURCE_FILE: &str = "/home/player/game/src/parts/bug.rs";

// Thumb instructions.
const BRANCH_BACK_ONE: u16 = 0xE7FD;
const WAIT_FOR_INTERRUPT: u16 = 0xBF30;
const PUSH_REGISTERS: u16 = 0xB5FF;
const DO_NOTHING: u16 = 0xBF00;
const UNDEFINED: u16 = 0xDE00;

fn execute(board: &mut Board, code: &[u16]) -> Result<()> {
    board.poke(SPARE_RAM, &Vec::from_iter(code.iter().flat_map(|word| word.to_le_bytes())))?;
    board.jump(SPARE_RAM, 0)
}

/// Calls what `Option::unwrap` calls on `None`, from a made-up place in the file named at `name`.
fn panic(board: &mut Board, name: u32) -> Result<()> {
    let location = [name, SOURCE_FILE.len() as u32, 1234, 56].map(u32::to_le_bytes).concat();
    board.poke(SPARE_RAM, &[&location[..], SOURCE_FILE.as_bytes()].concat())?;
    board.jump(board.firmware.address("core::option::unwrap_failed")?, SPARE_RAM)
}

/// Checks that the next start reports `fault` and keeps the game, and gives the report's picture.
fn recover(board: &mut Board, fault: &str) -> Result<Frame> {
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
    recover_from_each_fault(in_a_saved_game()?)
}

pub fn recover_from_each_fault(mut board: Board) -> Result<()> {
    board.preload(SPARE_FLASH, SOURCE_FILE.as_bytes())?;
    board.restart(SEED)?;
    panic(&mut board, SPARE_FLASH)?;
    let place = r#"PanicAt { file: "src/parts/bug.rs", line: 1234 }"#;
    let mut notices = vec![recover(&mut board, place)?];
    assert_logged(&board, &format!("ERROR panicked at {SOURCE_FILE}:1234:56"));
    // A name outside the flash does not outlive the restart.
    panic(&mut board, NAME_IN_RAM)?;
    notices.push(recover(&mut board, "Panic")?);
    for (code, fault) in [
        (&[WAIT_FOR_INTERRUPT, BRANCH_BACK_ONE][..], "Watchdog"),
        (&[PUSH_REGISTERS, BRANCH_BACK_ONE], "StackOverflow"),
        (&[DO_NOTHING, UNDEFINED], &format!("ProcessorAt({})", SPARE_RAM + 2)),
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

/// Switches on, and makes the first `count` starts panic before their first frame.
fn fail_to_start(board: &mut Board, count: usize) -> Result<()> {
    board.power_on(SEED)?;
    for _ in 0..count {
        let lines = board.log()?.len();
        while board.log()?.len() == lines {
            board.wait(4.0)?;
        }
        panic(board, NAME_IN_RAM)?;
        board.wait_for(Stop::Reset, 100.0)?;
    }
    board.wait_for_start()
}

#[test]
fn one_fault_while_resuming_keeps_the_game() -> Result<()> {
    let mut board = in_a_saved_game()?;
    fail_to_start(&mut board, 1)?;
    assert_screen(&board, "notice", 1);
    assert_eq!(record_in(&mut board, "aside")?, None);
    Ok(())
}

#[test]
fn two_faults_while_resuming_set_the_save_aside_and_the_player_can_restore_it() -> Result<()> {
    let mut board = in_a_saved_game()?;
    let (save, game) = (record_in(&mut board, "saves")?, board.picture()?);
    fail_to_start(&mut board, 2)?;
    assert_screen(&board, "notice", 0);
    assert_eq!(record_in(&mut board, "aside")?, save);

    board.restart(SEED)?;
    assert_screen(&board, "menu", 0);
    restore_old_save(&mut board)?;
    board.restart(SEED)?;
    board.settle()?;
    assert!(board.picture()? == game);
    assert_eq!(record_in(&mut board, "aside")?, Some(vec![]));
    Ok(())
}

#[test]
fn the_menu_saves_and_enters_the_loader_and_the_new_firmware_sees_no_fault() -> Result<()> {
    update_firmware(in_a_saved_game()?)
}

pub fn update_firmware(mut board: Board) -> Result<()> {
    board.play("b y [Main menu] a [Device] a [Update firmware] a wait 5000")?;
    assert!(board.status.in_loader);
    assert_eq!((board.status.resets, board.status.backlight), (0, 0.0));
    board.flash()?;
    board.wait_for_start()?;
    assert_screen(&board, "shark", 0);
    Ok(())
}
