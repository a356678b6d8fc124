//! Puzzles over USB, as from a terminal.

use anyhow::Result;
use sharkmino_core::console::{USB_ID, USB_MANUFACTURER, USB_PRODUCT};
use xtask::board::{Board, Port};

use crate::{SEED, assert_screen, in_a_saved_game, started, wait_for_save};

const GRID: &str = "2 3\n1 2 3\n4 5 6\n";
const BOARD: &str = "3 2\n1 1 2\n2 -1 2\n2 0 1\n";
const HALF_A_REQUEST: &str = "solve tetromino\n4 4\n1 2 3 4\n5 6";

fn plugged_in() -> Result<Board<'static>> {
    let mut board = started()?;
    board.plug()?;
    Ok(board)
}

#[track_caller]
pub fn assert_next_request_works(board: &mut Board) {
    let reply = board.request(format!("solve tetromino\n{GRID}end\n")).unwrap();
    assert_eq!(reply, ["answer 18 piece=L cells=1,3;2,1;2,2;2,3", "ok"]);
}

#[test]
fn the_board_enumerates_under_the_names_that_hosts_look_for() -> Result<()> {
    let usb = plugged_in()?.status.usb.clone().unwrap();
    assert_eq!((usb.vendor, usb.product), USB_ID);
    assert_eq!((&*usb.manufacturer_name, &*usb.product_name), (USB_MANUFACTURER, USB_PRODUCT));
    Ok(())
}

#[test]
fn a_request_typed_by_hand_without_dtr_is_echoed_and_answered() -> Result<()> {
    let mut board = plugged_in()?;
    board.set_port(Port::WithoutDtr)?;
    for key in "solve shark\r".bytes() {
        board.wait(100.0)?;
        board.send([key])?;
    }
    board.wait(100.0)?;
    let reply = board.request(BOARD.replace('\n', "\r") + "\x04")?;
    assert_eq!(reply[0], "> solve shark");
    assert_eq!(reply[reply.len() - 2..], ["answer 17 turns=3", "ok"]);
    Ok(())
}

#[test]
fn replies_of_every_length_arrive_whole() -> Result<()> {
    let mut board = plugged_in()?;
    // Two of these make each length from 12 to 74 bytes, a full packet's 64 among them.
    for length in 2..=64 {
        let (first, second) = ("w".repeat(length / 2), "w".repeat(length - length / 2));
        board.send(format!("ping {first}\nping {second}\n"))?;
        // After a full packet, the board waits 20 ms for more.
        board.wait(25.0)?;
        assert_eq!(board.take_replies(), format!("ok {first}\r\nok {second}\r\n").as_bytes());
    }
    Ok(())
}

#[test]
fn the_next_request_works_after_bad_input_and_after_one_that_stops() -> Result<()> {
    let mut board = plugged_in()?;
    let reply = board.request("solve tetromino\n2 3\n1 2 3\n4 x 6\nend\n")?;
    assert!(reply[0].starts_with("error line 3, column 3"), "{reply:?}");
    assert_next_request_works(&mut board);

    let mut dice = oorandom::Rand32::new(1);
    board.send(Vec::from_iter((0..3000).map(|_| dice.rand_u32() as u8)))?;
    board.wait(3000.0)?;
    board.take_replies();
    assert_next_request_works(&mut board);

    board.send(HALF_A_REQUEST)?;
    board.wait(5000.0)?;
    assert!(board.read_reply()?[0].starts_with("error the input stopped"));
    assert_next_request_works(&mut board);
    Ok(())
}

#[test]
fn the_next_request_works_after_a_closed_port_and_after_a_pulled_cable() -> Result<()> {
    let mut board = plugged_in()?;
    board.send(HALF_A_REQUEST)?;
    board.wait(50.0)?;
    board.set_port(Port::Closed)?;
    board.wait(0.5)?;
    board.set_port(Port::Open)?;
    board.wait(0.5)?;
    assert_next_request_works(&mut board);

    board.send(format!("solve tetromino\n1000 4\n{}", "1 2 3 4\n".repeat(1000)))?;
    board.wait(3.0)?;
    assert!(board.status.unsent > 0);
    board.unplug()?;
    board.wait(500.0)?;
    board.plug()?;
    assert_next_request_works(&mut board);
    Ok(())
}

#[test]
fn closing_the_port_at_1200_baud_saves_the_game_and_enters_the_loader() -> Result<()> {
    let mut board = in_a_saved_game()?;
    board.plug()?;
    board.play("b")?;
    for baud in [9600, 1200] {
        board.set_port(Port::Open)?;
        board.wait(10.0)?;
        board.set_baud(baud)?;
        assert_next_request_works(&mut board);
        board.set_port(Port::Closed)?;
        board.wait(200.0)?;
        assert_eq!(board.status.in_loader, baud == 1200);
    }
    board.flash()?;
    board.wait_for_start()?;
    assert_screen(&board, "shark", 0);
    Ok(())
}

#[test]
fn dropping_dtr_and_then_setting_1200_baud_enters_the_loader_too() -> Result<()> {
    let mut board = plugged_in()?;
    board.set_baud(9600)?;
    board.set_port(Port::WithoutDtr)?;
    board.wait(200.0)?;
    assert!(!board.status.in_loader);
    board.set_baud(1200)?;
    board.wait(200.0)?;
    assert!(board.status.in_loader);
    Ok(())
}

#[test]
fn the_game_runs_on_while_a_host_never_reads() -> Result<()> {
    let mut board = in_a_saved_game()?;
    board.plug()?;
    board.set_port(Port::NeverReading)?;
    board.send("help\n".repeat(1000))?;
    board.wait(500.0)?;
    assert!(board.status.unsent > 0);
    board.play("b wait 3000")?;
    assert_screen(&board, "shark", 0);

    // The next program may be handed one packet of its predecessor's replies, and no more.
    board.set_port(Port::Closed)?;
    board.wait(100.0)?;
    board.set_port(Port::Open)?;
    board.wait(100.0)?;
    let stale = board.take_replies();
    assert!(stale.len() < 64, "{}", String::from_utf8_lossy(&stale));
    assert_next_request_works(&mut board);
    assert_eq!(board.status.resets, 0);
    Ok(())
}

#[test]
fn solving_leaves_the_game_alone_and_loading_asks_first() -> Result<()> {
    let mut board = in_a_saved_game()?;
    let game = board.picture()?;
    board.plug()?;
    assert_next_request_works(&mut board);
    board.settle()?;
    assert_screen(&board, "transfer", 1);
    board.play("b")?;
    assert!(board.picture()? == game);

    for (answer, verdict, moves) in
        [("wait 300 a", "error the player kept", 1), ("wait 300 down a", "ok", 0)]
    {
        board.send(format!("load shark\n{BOARD}end\n"))?;
        board.settle()?;
        assert_screen(&board, "question", 1);
        board.play(answer)?;
        assert!(board.read_reply()?.last().unwrap().starts_with(verdict));
        assert_screen(&board, "shark", moves);
    }
    wait_for_save(&mut board)?;
    let loaded = board.picture()?;
    board.restart(SEED)?;
    board.settle()?;
    assert!(board.picture()? == loaded && loaded != game);
    Ok(())
}

#[test]
fn a_puzzle_sent_by_a_program_that_closes_the_port_at_once_is_loaded() -> Result<()> {
    let mut board = plugged_in()?;
    board.set_port(Port::NeverReading)?;
    board
        .send(format!("load tetromino\n32 32\n{}end\n", ("1000 ".repeat(32) + "\n").repeat(32)))?;
    board.wait(0.05)?;
    while board.status.unsent > 0 {
        board.wait(0.05)?;
    }
    board.set_port(Port::Closed)?;
    board.settle()?;
    assert_screen(&board, "tetromino", 0);
    Ok(())
}
