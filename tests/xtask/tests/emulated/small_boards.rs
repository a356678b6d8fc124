//! The Pico-LCD-1.14 and the SSD1306.

use std::sync::LazyLock;

use anyhow::Result;
use sharkmino_tests::{tetromino, workload};
use xtask::board::{Board, routes};
use xtask::firmware::{Chip, Firmware, Model};

use crate::{SEED, assert_screen, desktop, pixels, saved_game_on};

static LCD: LazyLock<Firmware> =
    LazyLock::new(|| Firmware::build(Model::Lcd114, Chip::Rp2040).unwrap());
static OLED: LazyLock<Firmware> =
    LazyLock::new(|| Firmware::build(Model::Ssd1306, Chip::Rp2040).unwrap());

#[test]
fn the_small_lcd_gives_the_simulators_pixels_with_its_long_presses() -> Result<()> {
    let parts = [
        ("", "menu"),
        ("[Shark] a [Free game] a wait 500 a wait 1200 left up", "shark"),
        ("hold press 500 wait 1200", "shark"),
        ("b right down", "shark"),
        ("hold b 500", "menu"),
    ];
    pixels::compare(&LCD, "lcd-1.14", SEED, &parts)
}

#[test]
fn the_oled_gives_the_simulators_pixels_with_a_hint_and_an_undo() -> Result<()> {
    let parts = [
        ("", "menu"),
        ("[Shark] a [Free game] a wait 500 a wait 1200 left up right down", "shark"),
        ("hold a 500 up wait 1200", "shark"),
        ("left", "shark"),
        ("down", "menu"),
    ];
    pixels::compare(&OLED, "ssd1306", SEED, &parts)
}

#[test]
fn each_one_keeps_its_game_through_a_power_cycle_on_both_chips() -> Result<()> {
    for rp2040 in [&*LCD, &*OLED] {
        let mut pictures = Vec::new();
        for firmware in [rp2040, &Firmware::build(rp2040.model, Chip::Rp2350)?] {
            let mut board = saved_game_on(firmware)?;
            pictures.push(board.picture()?);
            board.restart(SEED + 1)?;
            board.settle()?;
            assert_screen(&board, "shark", 1);
            pictures.push(board.picture()?);
        }
        assert!(pictures.iter().all(|picture| *picture == pictures[0]), "{:?}", rp2040.model);
    }
    Ok(())
}

#[test]
fn the_oled_board_fits_64_kib_and_streams_512_columns() -> Result<()> {
    assert!(OLED.address("__sheap")? <= 0x2000_0000 + 64 * 1024);
    let rows = workload::grid(20, 512, 1..=1000, 3);
    let mut board = Board::started(&OLED, SEED)?;
    board.plug()?;
    let reply = board.request(format!("solve tetromino\n{}end\n", workload::text(&rows, 512)))?;
    let (sum, _) = tetromino::best(&rows).unwrap();
    assert!(reply[0].starts_with(&format!("answer {sum} ")), "{reply:?}");
    Ok(())
}

#[test]
fn the_game_goes_on_while_the_oled_is_unplugged_and_the_picture_comes_back() -> Result<()> {
    let mut board = Board::started(&OLED, SEED)?;
    board.connect_display(false)?;
    let route = board.play(routes::TETROMINO)?;
    board.wait(3000.0)?;
    board.connect_display(true)?;
    board.wait(1200.0)?;
    assert!(board.picture()? == desktop::simulate_on(Model::Ssd1306, &route, SEED)?.0);
    assert_eq!((board.status.resets, board.status.backlight), (0, 1.0));
    Ok(())
}

#[test]
fn an_oled_that_lost_its_power_under_a_still_picture_comes_back_by_itself() -> Result<()> {
    let mut board = Board::started(&OLED, SEED)?;
    let picture = board.picture()?;
    for unplugged in [1.0, 300.0, 5000.0] {
        board.connect_display(false)?;
        board.wait(unplugged)?;
        board.connect_display(true)?;
        assert_eq!(board.status.resets, 0);
        board.wait(2200.0)?;
        assert!(board.picture()? == picture, "after {unplugged} ms");
        assert_eq!(board.status.backlight, 1.0);
    }
    Ok(())
}

#[test]
fn an_oled_that_lost_its_power_comes_back_while_every_tick_draws() -> Result<()> {
    let mut board = Board::started(&OLED, SEED)?;
    board.play(&format!("{} wait 400 right right", routes::LARGEST_TETROMINO_WATCH))?;
    board.finish_frame()?;
    board.connect_display(false)?;
    board.connect_display(true)?;
    board.wait(2200.0)?;
    assert!(!board.screen()?.over);
    assert_eq!(board.status.backlight, 1.0);
    Ok(())
}

#[test]
fn the_oleds_refresh_never_blinks_and_stops_once_it_is_dark() -> Result<()> {
    let mut board = Board::started(&OLED, SEED)?;
    let first = board.frames.len();
    for _ in 0..2500 {
        board.wait(1.0)?;
        assert_eq!(board.status.backlight, 1.0);
    }
    assert_eq!(Vec::from_iter(board.frames[first..].iter().map(|frame| frame.changed_pixels)), [0]);
    board.wait(180_000.0)?;
    let sent = board.status.panel_bytes;
    board.wait(10_000.0)?;
    assert_eq!((board.status.backlight, board.status.panel_bytes), (0.0, sent));
    Ok(())
}

#[test]
fn an_oled_at_its_other_address_starts_as_soon() -> Result<()> {
    let mut usual = Board::started(&OLED, SEED)?;
    let mut board = Board::new(&OLED)?;
    board.set_display_address(0x3D)?;
    board.restart(SEED)?;
    assert!(board.picture()? == usual.picture()?);
    assert!(board.status.millis < usual.status.millis + 5.0);
    Ok(())
}
