//! The save file survives whatever happens to a run.

use std::fs::{self, File};

use sharkmino_core::console::SaveSummary;

use crate::{Desk, stderr};

const NEW_GAME: &str = "shark board.txt --save game.bin";
const CARRY_ON: &str = "--save game.bin";

#[test]
fn the_next_run_carries_on_and_can_undo() {
    let desk = Desk::new();
    let first = desk.play(NEW_GAME, "a");
    assert_eq!(first["score"], 16);
    assert_eq!(desk.play(CARRY_ON, ""), first);
    assert_eq!(desk.play(CARRY_ON, "b")["score"], 0);
    assert_eq!(desk.names(), [".game.bin.lock", "board.txt", "game.bin", "keys.txt"]);
}

#[test]
fn a_game_on_the_command_line_replaces_moves_only_after_a_yes() {
    for (opening, moves) in
        [("shark", "a"), ("tetromino --level 2", "a b"), ("--game S1-00001", "a")]
    {
        let desk = Desk::new();
        let first = desk.play(NEW_GAME, moves);
        let open = |script| desk.play(&format!("{opening} {CARRY_ON}"), script);
        assert_eq!(open("")["screen"], "question");
        assert_eq!(open("wait 300 a"), first);
        assert_eq!(desk.play(NEW_GAME, ""), first, "the game in progress is resumed");
        assert_ne!(open("wait 300 down a")["screen"], "question");
        assert_ne!(
            desk.play(NEW_GAME, "")["screen"],
            "question",
            "a game with no moves is no loss"
        );
        assert_eq!(desk.names(), [".game.bin.lock", "board.txt", "game.bin", "keys.txt"]);
    }
}

fn win_level(desk: &Desk, number: usize, save: &str) {
    let end = desk.play(&format!("shark --level {number} --save {save}"), &"x a ".repeat(3));
    assert_eq!(end["stars"], 3);
}

fn summary(desk: &Desk, save: &str) -> String {
    SaveSummary::of(&desk.read(save)).unwrap().to_string()
}

#[test]
fn an_import_merges_the_stars_offers_the_game_and_leaves_its_file_alone() {
    let desk = Desk::new();
    win_level(&desk, 1, "game.bin");
    win_level(&desk, 2, "phone.bin");
    desk.play(NEW_GAME, "a");
    desk.play("--game T1-00001 --save phone.bin", "a");
    let phone = desk.read("phone.bin");
    for (answer, game) in [("", "a loaded board"), ("a", "a loaded board"), ("down a", "T1-00001")]
    {
        desk.play("--import phone.bin --save game.bin", &format!("wait 300 {answer}"));
        assert_eq!(summary(&desk, "game.bin"), format!("6 stars; {game} (1 move) is unfinished"));
    }
    assert_eq!(desk.read("phone.bin"), phone);
}

/// Only here is the data folder under the home folder that the tests give.
#[cfg(target_os = "linux")]
#[test]
fn the_saves_of_all_instances_share_their_progress_and_are_cleared_together() {
    let desk = Desk::new();
    let [usual, second] =
        ["save", "save-2"].map(|name| format!(".local/share/sharkmino/{name}.bin"));
    win_level(&desk, 1, &usual);
    win_level(&desk, 2, &second);
    desk.play(&format!("--game T1-00001 --save {second}"), "a");
    desk.play(&format!("--save {usual}"), "");
    assert_eq!(summary(&desk, &usual), "6 stars");
    assert_eq!(summary(&desk, &second), "6 stars; T1-00001 (1 move) is unfinished");

    // An instance that is still running must not bring its stars back.
    let endless = format!("wait 300 a wait 5000 {}", "hold right 4000000000 ".repeat(1000));
    let before = desk.read(&second);
    let mut running = desk.scripted(&format!("--save {second}"), &endless).spawn().unwrap();
    while desk.read(&second) == before {
        assert_eq!(running.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    desk.write(&format!("{second}.unreadable-1"), "SMNO");
    let mut console = Box::new(sharkmino_core::console::Console::new());
    console.start(0, Some(&desk.read(&usual)), None).unwrap();
    let clear = "y [Main menu] a [Device] a [Clear saves] a wait 300 [Clear them] a";
    desk.play(&format!("--save {usual}"), &sharkmino_tests::script::spell_out(&mut console, clear));
    let interrupt = format!("kill -INT {}", running.id());
    assert!(desk.command("sh").args(["-c", &interrupt]).status().unwrap().success());
    running.wait().unwrap();
    assert_eq!(desk.play(&format!("shark --level 1 --save {usual}"), "")["stars"], 0);
    assert!(!desk.0.path().join(format!("{second}.unreadable-1")).exists());
}

#[test]
fn each_unusable_save_is_reported_and_set_aside() {
    let desk = Desk::new();
    desk.play(NEW_GAME, "a");
    let whole = desk.read("game.bin");
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let bad = [&flipped[..], &whole[..whole.len() - 1], b"", b"SMNO"];
    for (number, bytes) in (1..).zip(bad) {
        desk.write("game.bin", bytes);
        let output = desk.run(NEW_GAME, "");
        assert!(output.status.success());
        assert!(stderr(&output).contains(&format!("game.bin.unreadable-{number}")));
    }
    for (number, bytes) in (1..).zip(bad) {
        assert_eq!(desk.read(&format!("game.bin.unreadable-{number}")), bytes);
    }
}

#[test]
fn a_run_that_would_destroy_a_file_is_refused_and_touches_nothing() {
    let desk = Desk::new();
    desk.play(NEW_GAME, "a");
    desk.write("cut.bin", &desk.read("game.bin")[..20]);
    fs::hard_link(desk.0.path().join("board.txt"), desk.0.path().join("twin.txt")).unwrap();
    for name in ["notes.txt", "old.png"] {
        desk.write(name, "a shopping list");
    }
    let contents = || {
        let read = |name: String| (fs::read(desk.0.path().join(&name)).ok(), name);
        desk.names().into_iter().map(read).collect::<Vec<_>>()
    };
    let before = contents();
    for (args, cause) in [
        ("--save notes.txt --png new.png", "notes.txt is not a sharkmino save"),
        ("shark board.txt --save board.txt", "board.txt is not a sharkmino save"),
        ("--save game.bin --png ./game.bin", "./game.bin: it is also the save"),
        ("--save new.bin --gif new.bin", "new.bin: it is also the save"),
        ("--png old.png --gif game.bin", "game.bin: it is a save"),
        ("shark board.txt --gif twin.txt", "twin.txt: it is also the input"),
        ("shark - --png board.txt", "board.txt: it is also the input"),
        ("--png keys.txt", "keys.txt: it is also the script"),
        ("--png new.png --gif new.png", "it is also the other picture"),
        ("--png old.png --gif nowhere/all.gif", "cannot write nowhere/all.gif"),
        ("--save new.bin --import notes.txt", "notes.txt: it is not a sharkmino save"),
        ("--save game.bin --import cut.bin", "cut.bin: the save is damaged"),
        ("--save game.bin --import none.bin", "cannot read none.bin"),
        ("--save game.bin --import ./game.bin --png old.png", "it is the save in use"),
    ] {
        let board = File::open(desk.0.path().join("board.txt")).unwrap();
        let output = desk.scripted(args, "a").stdin(board).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{args}");
        assert!(stderr(&output).contains(cause), "{args}: {}", stderr(&output));
        assert_eq!(contents(), before, "{args}");
    }
}

#[test]
fn a_save_that_another_instance_has_is_left_alone() {
    let desk = Desk::new();
    desk.play(NEW_GAME, "a");
    let lock = File::open(desk.0.path().join(".game.bin.lock")).unwrap();
    lock.lock().unwrap();
    desk.write("last.png", "an earlier picture");
    let output = desk.run(&format!("{CARRY_ON} --png last.png"), "b");
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(desk.read("last.png"), b"an earlier picture");
    assert!(stderr(&output).contains("another sharkmino is using"));
    lock.unlock().unwrap();
    assert_eq!(desk.play(CARRY_ON, "")["score"], 16);
}

#[test]
fn a_folder_that_cannot_be_written_still_lets_the_script_finish() {
    let output = Desk::new().run("shark board.txt --save board.txt/game.bin", "a wait 5000");
    assert_eq!(output.status.code(), Some(2));
    assert!(stderr(&output).contains("error: cannot save to"));
    assert!(String::from_utf8(output.stdout).unwrap().contains("\"score\":16"));
}

#[test]
fn a_closed_pipe_is_quiet_and_costs_no_save() {
    let desk = Desk::new();
    let (_, closed) = std::io::pipe().unwrap();
    let output = desk.scripted(NEW_GAME, "a").stdout(closed).output().unwrap();
    assert_eq!((output.status.code(), stderr(&output)), (Some(0), String::new()));
    assert_eq!(desk.play(CARRY_ON, "")["score"], 16);
}

#[cfg(unix)]
mod on_unix {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_full_disk_leaves_the_old_save_whole() {
        let desk = Desk::new();
        desk.play(NEW_GAME, "a");
        let before = (desk.names(), desk.read("game.bin"));
        desk.write("keys.txt", "b");
        let no_room =
            "trap '' XFSZ; ulimit -f 0; exec \"$0\" sim --save game.bin --script keys.txt";
        let program = env!("CARGO_BIN_EXE_sharkmino");
        let output = desk.command("sh").args(["-c", no_room, program]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(stderr(&output).contains("cannot save to"));
        assert_eq!((desk.names(), desk.read("game.bin")), before);
    }

    #[test]
    fn control_c_ends_a_run_with_its_save_in_place() {
        let desk = Desk::new();
        let endless = format!("a wait 5000 {}", "hold right 4000000000 ".repeat(1000));
        let mut child = desk.scripted(NEW_GAME, &endless).spawn().unwrap();
        while !desk.0.path().join("game.bin").exists() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        let interrupt = format!("kill -INT {}", child.id());
        assert!(desk.command("sh").args(["-c", &interrupt]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(desk.play(CARRY_ON, "")["score"], 16);
    }

    #[test]
    fn a_link_stays_a_link_whether_or_not_its_save_exists() {
        let desk = Desk::new();
        let link = |name, target| std::os::unix::fs::symlink(target, desk.0.path().join(name));
        link("link.bin", "game.bin").unwrap();
        desk.play("shark board.txt --save link.bin", "a");
        assert_eq!(desk.play(CARRY_ON, "")["score"], 16);
        desk.play("--save link.bin", "b");
        assert_eq!(desk.play(CARRY_ON, "")["score"], 0);

        link("loop.bin", "loop.bin").unwrap();
        assert!(stderr(&desk.run("--save loop.bin", "")).contains("a loop of symbolic links"));
    }
}
