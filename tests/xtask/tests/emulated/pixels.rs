//! The same script gives the same pixels on the board and in the simulator.

use anyhow::Result;
use xtask::board::{Board, routes};
use xtask::firmware::Firmware;
use xtask::shell;

use crate::{FIRMWARE, SEED, assert_logged, desktop, started};

/// Plays the parts in turn, each of which ends at rest on the screen that it names.
pub fn compare(firmware: &Firmware, name: &str, seed: u64, parts: &[(&str, &str)]) -> Result<()> {
    let mut board = Board::started(firmware, seed)?;
    let mut script = String::new();
    for (part, screen) in parts {
        script += &board.play(part)?;
        board.settle()?;
        let emulated = board.picture()?;
        let (simulated, status) = desktop::simulate_on(firmware.model, &script, seed)?;
        if emulated != simulated {
            let folder = shell::output_folder("mismatches")?;
            emulated.save_png(&folder.join(format!("{name}-emulated.png")))?;
            simulated.save_png(&folder.join(format!("{name}-simulated.png")))?;
            panic!("the frames differ after `{script}`: see {}", folder.display());
        }
        assert_eq!(serde_json::to_string(&board.screen()?)?, status);
        assert_eq!(board.screen()?.name, *screen);
    }
    Ok(())
}

#[test]
fn a_game_of_shark_with_a_hint_and_an_undo() -> Result<()> {
    let parts = [
        ("", "menu"),
        (&*format!("{} wait 500", routes::SHARK), "shark"),
        ("a wait 1200", "shark"),
        ("x wait 1200", "shark"),
        ("a b hold right 420 down", "shark"),
        ("y", "menu"),
    ];
    compare(&FIRMWARE, "shark", u64::MAX - 12_345, &parts)
}

#[test]
fn a_game_of_tetromino() -> Result<()> {
    let parts = [(routes::TETROMINO, "tetromino"), ("right down b x a press", "tetromino")];
    compare(&FIRMWARE, "tetromino", SEED, &parts)
}

#[test]
fn a_watch_of_shark_by_single_steps() -> Result<()> {
    let paused = format!("{} a", routes::LARGEST_SHARK_WATCH);
    compare(
        &FIRMWARE,
        "shark-watch",
        SEED,
        &[(&paused, "shark-watch"), ("x x x wait 600", "shark-watch")],
    )
}

#[test]
fn a_watch_of_tetromino_to_its_result() -> Result<()> {
    let smallest =
        "[Tetromino] a [Size] left [Watch the solver] a right right right right wait 4000";
    compare(&FIRMWARE, "tetromino-watch", SEED, &[(smallest, "tetromino-watch")])
}

#[test]
fn the_self_test_sees_each_key_on_its_own_pin() -> Result<()> {
    let open = "[Device] a [Test screen and keys] a";
    let keys = [open, "up", "down", "left", "right", "press", "a", "b", "x", "y"];
    compare(&FIRMWARE, "self-test", SEED, &keys.map(|keys| (keys, "self-test")))
}

#[test]
fn the_log_decodes() -> Result<()> {
    let board = started()?;
    assert_logged(&board, concat!("INFO sharkmino ", env!("CARGO_PKG_VERSION")));
    assert_logged(&board, "INFO seed 7, last fault None");
    Ok(())
}
