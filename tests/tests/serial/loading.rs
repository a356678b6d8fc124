//! What requests do to the display, and to the game in progress.

use sharkmino_core::Puzzle;
use sharkmino_core::console::{Intake, Mode, Request};
use sharkmino_core::text::Event;
use sharkmino_tests::workload;

use crate::host::Host;
use crate::{BOARD, GRID, GRID_REPLY, GRID_REQUEST};

const WAIT: &str = "wait this would replace a game; answer on the display";

fn showing(host: &Host) -> (&'static str, i32) {
    let status = host.console.status();
    (status.screen, status.score)
}

/// A game with a score of 16, and over it the question whether to load a grid instead.
fn asked() -> Host {
    let mut host = playing();
    assert_eq!(host.ask(&format!("load tetromino\n{GRID}end\n")), [WAIT]);
    assert_eq!(showing(&host).0, "question");
    host
}

fn playing() -> Host {
    let mut host = Host::new();
    assert_eq!(host.ask(&format!("load shark\n{BOARD}end\n")), ["ok"]);
    host.press("a wait 2000");
    assert_eq!(showing(&host), ("shark", 16));
    host
}

/// Leaves whatever the port put on the display, and checks that the game is still under it.
#[track_caller]
fn assert_game_is_kept(mut host: Host) {
    if showing(&host).0 != "shark" {
        host.press("b");
    }
    assert_eq!(showing(&host), ("shark", 16));
}

#[test]
fn a_game_is_replaced_only_if_the_player_agrees() {
    let mut host = asked();
    host.press("b");
    assert_eq!(host.lines(), ["error the player kept the game in progress"]);
    assert_game_is_kept(host);

    let mut host = asked();
    host.press("down a");
    assert_eq!(host.lines(), ["ok"]);
    assert_eq!(showing(&host).0, "tetromino");
}

#[test]
fn a_question_is_withdrawn_when_its_request_ends() {
    let mut host = asked();
    assert_eq!(host.ask("\x03"), ["error cancelled"]);
    assert_game_is_kept(host);

    let mut host = asked();
    host.wait(6000);
    assert_eq!(host.lines(), ["error nobody answered the question on the display in 60 s"]);
    assert_game_is_kept(host);

    let mut host = asked();
    assert_eq!(host.ask(GRID_REQUEST)[1..], GRID_REPLY);
    assert_game_is_kept(host);
}

#[test]
fn a_question_outlasts_a_host_that_only_writes() {
    let mut host = asked();
    host.hang_up();
    host.press("down a");
    assert_eq!((showing(&host).0, host.text()), ("tetromino", String::new()));
}

#[test]
fn solving_and_bad_input_leave_the_game_alone() {
    let large = workload::text(&workload::grid(40, 40, 1..=9, 1), 40);
    for request in
        [GRID_REQUEST, &format!("solve tetromino\n{large}end\n"), "load shark\n2 1\n1 1\nend\n"]
    {
        let mut host = playing();
        host.ask(request);
        assert_game_is_kept(host);
    }
}

#[test]
fn only_the_first_puzzle_is_loaded_and_only_if_the_rest_is_sound() {
    let mut host = Host::new();
    let reply = host.ask(&format!("load shark\n{BOARD}2 1\n1 1\nend\n"));
    assert!(matches!(&reply[..], [error] if error.starts_with("error line")), "{reply:?}");
    let reply = host.ask(&format!("load shark\n{BOARD}2 1\n1 1\n1 -1\nend\n"));
    assert_eq!(reply, ["note only the first of 2 puzzles is loaded", "ok"]);
    host.press("a wait 2000");
    assert_eq!(showing(&host), ("shark", 16));
}

#[test]
fn progress_is_drawn_a_few_times_a_second_and_then_the_result() {
    let mut host = Host::new();
    host.send("solve tetromino\n300 2\n");
    let mut frames = 0;
    for row in 1..=300 {
        host.send(&format!("{row} {row}\n"));
        host.wait(1);
        frames +=
            std::iter::from_fn(|| host.console.request()).filter(|&r| r == Request::Draw).count();
    }
    assert!((6..=12).contains(&frames), "{frames} frames in three seconds");
    assert_eq!(host.ask("end\n")[0], "answer 1198 piece=O cells=299,1;299,2;300,1;300,2");
    assert_eq!(showing(&host).0, "transfer");
}

#[test]
fn an_idle_port_lets_the_console_sleep() {
    let mut host = Host::new();
    host.ask(&format!("{GRID_REQUEST}solve chess\nhalf a li"));
    host.wait(100_000);
    assert_eq!(host.console.next_tick(), None);
}

#[test]
fn an_intake_refuses_events_that_make_no_whole_puzzle() {
    let mut intake = Box::new(Intake::<4>::new(Puzzle::Tetromino));
    let row = |index| Event::Row { index, cells: &[1, 2, 3, 4] };
    assert!(intake.take(row(0)).is_err());
    assert!(intake.take(Event::Begin { rows: 2, columns: 5 }).is_err());
    intake.take(Event::Begin { rows: 2, columns: 4 }).unwrap();
    assert!(intake.take(row(1)).is_err());
    intake.take(row(0)).unwrap();
    assert!(intake.take(Event::End).is_err());

    let mut host = playing();
    assert!(host.console.load(&intake, Mode::Play).is_err());
    assert_game_is_kept(host);
}
