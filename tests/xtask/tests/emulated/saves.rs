//! Saves in the board's own flash.

use std::ops::Range;

use anyhow::Result;
use embassy_futures::block_on;
use sharkmino_core::console::{Key, SaveSummary};
use sharkmino_tests::flash::{MockFlash, SECTOR};
use xtask::board::{Board, Stop, routes};
use xtask::firmware::FLASH_ADDRESS;

use crate::{FIRMWARE, SEED, assert_screen, desktop, in_a_saved_game, started, wait_for_save};

/// The addresses of `saves`, `aside` or `swap`, which are the same on every board.
fn area(name: &str) -> Result<Range<u32>> {
    let end = match name {
        "swap" => "_aside_start",
        "aside" => "_saves_start",
        _ => "_saves_end",
    };
    let address = |symbol: &str| anyhow::Ok(FLASH_ADDRESS + FIRMWARE.address(symbol)?);
    Ok(address(&format!("_{name}_start"))?..address(end)?)
}

fn copy_of(board: &mut Board, name: &str) -> Result<MockFlash> {
    let area = area(name)?;
    let bytes = board.peek(area.start, area.len() as u32)?;
    Ok(MockFlash { bytes, ..MockFlash::new(area.len() / SECTOR) })
}

pub fn record_in(board: &mut Board, name: &str) -> Result<Option<Vec<u8>>> {
    let (mut flash, mut buffer) = (copy_of(board, name)?, [0; _]);
    let ring = flash.range();
    Ok(block_on(sharkmino_store::read(&mut flash, ring, &mut buffer)).unwrap().map(<[u8]>::to_vec))
}

/// Chooses "Restore old save" from the main menu, and takes its game.
pub fn restore_old_save(board: &mut Board) -> Result<()> {
    board.play("[Device] a [Restore old save] a wait 500")?;
    assert_eq!(board.screen()?.name, "question");
    board.play("down a")?;
    board.settle()
}

/// Puts a fixture in the flash. A word `@ADDRESS` says where the bytes after it go.
fn preload_listing(board: &mut Board, listing: &str) -> Result<()> {
    let mut address = 0x101C_0000;
    for word in listing.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace())
    {
        if let Some(digits) = word.strip_prefix('@') {
            address = u32::from_str_radix(digits, 16)?;
        } else {
            board.preload(address, &[u8::from_str_radix(word, 16)?])?;
            address += 1;
        }
    }
    Ok(())
}

fn append(flash: &mut MockFlash, record: &[u8]) {
    let ring = flash.range();
    block_on(sharkmino_store::write(flash, ring, record)).unwrap();
}

/// A board that has saved one move and made a second, whose save will have to erase a sector.
pub fn before_an_erase() -> Result<Board<'static>> {
    let mut board = in_a_saved_game()?;
    let (save, mut flash) =
        (record_in(&mut board, "saves")?.unwrap(), copy_of(&mut board, "saves")?);
    let erases_next = |flash: &MockFlash| {
        let mut trial = flash.clone();
        append(&mut trial, &save);
        trial.erases != flash.erases
    };
    while flash.bytes[flash.bytes.len() - 2 * SECTOR] == 0xFF {
        append(&mut flash, &[0; 2000]);
    }
    append(&mut flash, &save);
    while !erases_next(&flash) {
        append(&mut flash, &save);
    }
    board.preload(area("saves")?.start, &flash.bytes)?;
    board.restart(SEED)?;
    board.play("x wait 1000 a left")?;
    assert_screen(&board, "shark", 2);
    Ok(board)
}

#[test]
fn the_game_comes_back_after_a_power_cut_and_after_reflashing() -> Result<()> {
    let mut board = in_a_saved_game()?;
    let (screen, picture) = (board.screen()?, board.picture()?);
    board.flash()?;
    board.restart(SEED + 1)?;
    board.settle()?;
    assert_eq!(board.screen()?, screen);
    assert!(board.picture()? == picture);
    board.play("b")?;
    assert_screen(&board, "shark", 0);
    Ok(())
}

#[test]
fn the_flash_is_left_alone_until_the_player_pauses() -> Result<()> {
    let mut board = started()?;
    board.play(routes::SHARK)?;
    board.play(&"a b wait 1500 ".repeat(3))?;
    assert_eq!((board.status.programs, board.status.erases), (0, 0));
    wait_for_save(&mut board)
}

#[test]
fn at_most_30_seconds_of_unbroken_play_are_unsaved() -> Result<()> {
    let mut board = started()?;
    board.play(routes::SHARK)?;
    board.play("a")?;
    // A key takes 100 ms, so the power goes 30 s after the move, with never a pause of two.
    board.play(&"left wait 1400 right wait 1400 ".repeat(9))?;
    board.play("left wait 1400 right wait 1300")?;
    board.restart(SEED)?;
    assert_screen(&board, "shark", 1);
    Ok(())
}

#[test]
fn the_flash_as_the_first_release_left_it_opens_whole() -> Result<()> {
    const TO_SCORES: &str = "y [Main menu] a [Best scores] a";
    let mut board = Board::new(&FIRMWARE)?;
    preload_listing(&mut board, include_str!("../../../fixtures/flash-v1.hex"))?;
    board.restart(SEED)?;
    assert_screen(&board, "shark", 2);
    assert_eq!(board.screen()?.score, 20);

    // The game, its undo history and the best scores, and then the scores after a save of our own.
    let save = record_in(&mut board, "saves")?.unwrap();
    let mut played = String::new();
    for keys in ["wait 500", "b b wait 900", TO_SCORES] {
        played += &board.play(keys)?;
        board.settle()?;
        assert!(board.picture()? == desktop::resume(&save, &played)?, "after `{keys}`");
    }
    assert_screen(&board, "scores", 0);
    let scores = board.picture()?;
    board.wait(3000.0)?;
    let rewritten = record_in(&mut board, "saves")?.unwrap();
    assert_ne!(rewritten, save);
    for best in [167_u32, 183] {
        assert!(rewritten.windows(4).any(|bytes| bytes == best.to_le_bytes()));
    }
    board.restart(SEED)?;
    board.play(TO_SCORES)?;
    assert!(board.picture()? == scores);
    Ok(())
}

#[test]
fn saves_of_version_2_open_whole_from_a_swap_that_a_power_cut_left_half_done() -> Result<()> {
    let summary = |board: &mut Board| {
        anyhow::Ok(SaveSummary::of(&record_in(board, "saves")?.unwrap())?.to_string())
    };
    let mut board = Board::new(&FIRMWARE)?;
    preload_listing(&mut board, include_str!("../../../fixtures/flash-v2.hex"))?;
    board.restart(SEED)?;
    assert_screen(&board, "shark", 2);
    assert_eq!(summary(&mut board)?, "3 stars; S3-04217 (2 moves) is unfinished");

    board.play("y [Main menu] a")?;
    restore_old_save(&mut board)?;
    board.restart(SEED)?;
    assert_screen(&board, "shark", 1);
    assert_eq!(summary(&mut board)?, "6 stars; S2-00005 (1 move) is unfinished");
    for area in ["aside", "swap"] {
        assert_eq!(record_in(&mut board, area)?, Some(vec![]));
    }
    Ok(())
}

#[test]
fn a_cut_in_the_middle_of_any_operation_leaves_the_last_save_or_the_one_before() -> Result<()> {
    let mut board = before_an_erase()?;
    let worn = copy_of(&mut board, "saves")?;
    let mut outcomes = Vec::new();
    let (erase, program) = ((Stop::Erase, 1, 22.0), |count| (Stop::Program, count, 0.2));
    for (operation, count, half) in [erase].into_iter().chain((1..=4).map(program)) {
        for _ in 0..count {
            board.wait_for(operation, 5000.0)?;
        }
        board.wait(half)?;
        board.restart(SEED)?;
        let screen = board.screen()?;
        assert_eq!(screen.name, "shark", "{operation:?} {count}");
        outcomes.push(screen.moves);

        // Saving still works on what the cut left.
        board.play("b")?;
        board.wait(3000.0)?;
        board.restart(SEED)?;
        assert_screen(&board, "shark", screen.moves - 1);

        board.preload(area("saves")?.start, &worn.bytes)?;
        board.restart(SEED)?;
        board.play("b")?;
    }
    assert!(outcomes.iter().all(|&moves| moves == 1), "{outcomes:?}");
    Ok(())
}

#[test]
fn a_damaged_save_is_reported_once_and_set_aside() -> Result<()> {
    let mut board = in_a_saved_game()?;
    let (mut save, mut flash) =
        (record_in(&mut board, "saves")?.unwrap(), copy_of(&mut board, "saves")?);
    save[10] ^= 1;
    append(&mut flash, &save);
    board.preload(area("saves")?.start, &flash.bytes)?;
    board.restart(SEED)?;
    assert_screen(&board, "notice", 0);
    board.restart(SEED)?;
    assert_screen(&board, "menu", 0);
    board.play(routes::SHARK)?;
    wait_for_save(&mut board)?;
    assert_eq!(record_in(&mut board, "aside")?, Some(save));
    Ok(())
}

#[test]
fn what_another_program_left_in_the_flash_is_erased_without_a_watchdog_reset() -> Result<()> {
    let (mut board, area) = (Board::new(&FIRMWARE)?, area("saves")?);
    let mut random = oorandom::Rand32::new(1);
    board.preload(area.start, &Vec::from_iter(area.clone().map(|_| random.rand_u32() as u8)))?;
    board.set_erase_time(400.0)?;
    board.restart(SEED)?;
    assert_screen(&board, "menu", 0);
    assert_eq!(board.status.erases, 0);
    board.play(routes::TETROMINO)?;
    board.wait_for(Stop::Program, 40_000.0)?;
    board.settle()?;
    board.restart(SEED)?;
    assert_screen(&board, "tetromino", 0);
    assert_eq!(board.status.resets, 0);
    Ok(())
}

#[test]
fn the_chord_at_power_on_clears_the_saves_only_after_asking() -> Result<()> {
    let mut board = in_a_saved_game()?;
    for (answer, screen, moves) in [("a", "shark", 1), ("down a", "menu", 0)] {
        board.key(Key::B, true)?;
        board.key(Key::Y, true)?;
        board.restart(SEED)?;
        board.wait(500.0)?;
        board.key(Key::B, false)?;
        board.key(Key::Y, false)?;
        board.settle()?;
        assert_screen(&board, "question", 1);
        board.play(answer)?;
        board.restart(SEED)?;
        assert_screen(&board, screen, moves);
    }
    Ok(())
}
