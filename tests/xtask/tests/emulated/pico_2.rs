//! The firmware on an emulated RP2350, which starts through its real boot ROM.

use std::fs;
use std::sync::LazyLock;

use anyhow::Result;
use xtask::board::{Board, routes};
use xtask::firmware::{Chip, FLASH_ADDRESS, Firmware, Model, Uf2Files};

use crate::{FIRMWARE, SEED, assert_screen, faults, pixels, saved_game_on, serial};

static PICO_2: LazyLock<Firmware> =
    LazyLock::new(|| Firmware::build(Model::Lcd13, Chip::Rp2350).unwrap());

#[test]
fn both_games_and_every_key_give_the_simulators_pixels() -> Result<()> {
    let parts = [
        (routes::TETROMINO, "tetromino"),
        ("right down left up b x press a", "tetromino"),
        ("y [Main menu] a [Shark] a [Free game] a wait 400 [Replace it] a wait 500", "shark"),
        ("a left x wait 1200", "shark"),
    ];
    pixels::compare(&PICO_2, "pico-2", SEED, &parts)
}

#[test]
fn it_answers_over_usb_and_its_save_survives_a_power_cycle() -> Result<()> {
    let mut board = saved_game_on(&PICO_2)?;
    let game = board.picture()?;
    board.plug()?;
    serial::assert_next_request_works(&mut board);
    board.restart(SEED + 1)?;
    board.settle()?;
    assert_screen(&board, "shark", 1);
    assert!(board.picture()? == game);
    Ok(())
}

#[test]
fn each_fault_has_its_own_notice_and_keeps_the_game() -> Result<()> {
    faults::recover_from_each_fault(saved_game_on(&PICO_2)?)
}

#[test]
fn the_menu_enters_the_loader() -> Result<()> {
    faults::update_firmware(saved_game_on(&PICO_2)?)
}

#[test]
fn each_chips_own_file_has_one_family_and_the_joined_one_starts_on_both() -> Result<()> {
    const FAMILY: std::ops::Range<usize> = 28..32;
    let Uf2Files { pico, pico_2, joined } = Uf2Files::build(Model::Lcd13)?;
    for (firmware, own) in [(&*FIRMWARE, pico), (&*PICO_2, pico_2)] {
        let own = fs::read(own)?;
        assert!(own.chunks(512).all(|block| block[FAMILY] == own[FAMILY]));
        let mut board = Board::new(firmware)?;
        board.preload(FLASH_ADDRESS, &vec![0; firmware.flash_size])?;
        board.flash_file(&joined)?;
        board.restart(SEED)?;
        assert_screen(&board, "menu", 0);
    }
    Ok(())
}
