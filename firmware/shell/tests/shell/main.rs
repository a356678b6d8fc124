//! The shell on the desktop, against mock hardware.

mod ili9341;
mod mocks;
mod rig;
mod saves;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use sharkmino_core::console::{Console, SAVE_CAPACITY};
use sharkmino_handheld::Frame;
use sharkmino_shell::display::Ssd1306;
use sharkmino_shell::{Boot, FEEDING_INTERVAL};
use sharkmino_tests::script::spell_out;

use crate::mocks::StuckBus;
use crate::rig::{AREAS, HARDWARE, Rig, SIZE};

const BOOT: Boot = Boot { seed: 7, last_fault: None, failed_starts: 0 };
const SHARK: &str = "[Shark] a [Free game] a wait 500 a wait 1000";
const TETROMINO: &str = "[Tetromino] a [Free game] a right b";

/// A console with no shell around it, started with `save` unless that is empty.
fn bare_console(save: &[u8]) -> Box<Console> {
    let mut console = Box::new(Console::new());
    console.set_hardware(HARDWARE);
    console.start(BOOT.seed, (!save.is_empty()).then_some(save), None).unwrap();
    console
}

/// `script` with no labels, for a console that starts with no save.
fn plain_keys(script: &str) -> String {
    spell_out(&mut bare_console(&[]), script)
}

fn picture_of(console: &Console) -> Frame {
    let mut frame = Frame::new(SIZE, Rgb565::BLACK);
    console.draw(&mut frame).unwrap();
    frame
}

/// The picture and the save that a bare console gives for `script`.
fn expected(script: &str) -> (Frame, Vec<u8>) {
    let mut console = bare_console(&[]);
    spell_out(&mut console, script);
    (picture_of(&console), console.save(&mut [0; SAVE_CAPACITY]).unwrap_or_default().to_vec())
}

fn started() -> Rig {
    let mut rig = Rig::new();
    rig.switch_on(BOOT);
    rig
}

#[test]
fn keys_reach_the_display_and_the_game_survives_a_power_cycle() {
    let mut rig = started();
    let (picture, save) = expected(SHARK);
    rig.play(&plain_keys(SHARK));
    assert!(*rig.panel.picture.borrow() == picture);
    rig.play("wait 3000");
    assert_eq!(rig.record(AREAS.current), save);
    rig.switch_on(Boot { seed: 8, ..BOOT });
    assert!(*rig.panel.picture.borrow() == picture);
}

#[test]
fn a_display_that_fails_for_a_while_is_sent_the_whole_picture_again() {
    let mut rig = started();
    rig.panel.is_broken.set(true);
    rig.play(&plain_keys(TETROMINO));
    rig.panel.is_broken.set(false);
    rig.play("wait 1000");
    assert!(*rig.panel.picture.borrow() == expected(TETROMINO).0);
}

#[test]
fn the_game_goes_on_while_the_display_bus_is_stuck() {
    let mut rig = Rig::new();
    rig.switch_on_with(Ssd1306::new(StuckBus), BOOT);
    rig.play(&plain_keys(&format!("wait 500 {SHARK} wait 3000")));
    assert_eq!(rig.record(AREAS.current), expected(SHARK).1);
}

#[test]
fn a_request_of_many_packets_is_answered() {
    let mut rig = started();
    let request = format!("solve tetromino\n1000 4\n{}end\n", "1 2 3 4\n".repeat(1000));
    rig.usb.to_board.borrow_mut().extend(request.bytes());
    rig.wait(20);
    let reply = String::from_utf8(rig.usb.to_host.take()).unwrap();
    assert!(reply.starts_with("answer 16 ") && reply.ends_with("\r\nok\r\n"), "{reply}");
}

#[test]
fn the_watchdog_is_fed_while_idle_and_the_game_is_saved_before_the_loader() {
    let mut rig = started();
    rig.play("wait 5000");
    assert!(rig.watchdog.has_started.get());
    assert_eq!(rig.watchdog.longest_wait.get(), FEEDING_INTERVAL);
    let update = "y [Main menu] a [Device] a [Update firmware] a wait 400 a wait 100";
    rig.play(&plain_keys(&format!("{TETROMINO} {update}")));
    assert!(rig.watchdog.is_in_loader.get());
    assert_eq!(rig.record(AREAS.current), expected(TETROMINO).1);
}
