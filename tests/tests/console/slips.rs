//! A press or a click that is meant for one screen does nothing irreversible on the next.

use sharkmino_core::Puzzle::{Shark, Tetromino};
use sharkmino_core::console::Mode::{Play, Watch};

use sharkmino_core::console::Status;

use crate::rig::Rig;

#[test]
fn a_double_press_submits_no_round_and_skips_no_answer() {
    let after = |script| Rig::game("T2-04217", Play).run(script).restarted();
    assert!(after("a a a").frame() == after("a").frame());
    assert!(after("a wait 200 a a a").frame() == after("a wait 200 a").frame());
    assert_eq!(after("a wait 200 a wait 200 a").status().moves, 2);
    assert_eq!(after("y [Resume] a a").status().moves, 0);
}

#[test]
fn a_double_press_plays_no_move_but_keys_within_a_game_act_at_once() {
    let moves = |script| Rig::game("S3-04217", Play).run(script).status().moves;
    assert_eq!(["a", "a a", "a a b"].map(moves), [1, 2, 1]);
    assert_eq!(["y a a", "y a press", "y a wait 200 a"].map(moves), [0, 0, 1]);
    assert_eq!(moves("a a y [Restart] a a"), 0);
}

#[test]
fn a_double_click_anywhere_does_no_more_harm_than_one() {
    let starts: [fn() -> Rig; 7] = [
        || Rig::game("S3-04217", Play).run("a a y").kept(),
        || Rig::game("S3-04217", Play).run("a a y [New game] a").kept(),
        || Rig::game("S3-04217", Play).settle().kept(),
        || Rig::game("T2-04217", Play).run("y").kept(),
        || Rig::game("T2-04217", Play).run("a").kept(),
        || Rig::level(Shark, 1).finish("a").settle().kept(),
        || Rig::level(Tetromino, 1).run("y [Levels] a").kept(),
    ];
    for (index, start) in starts.into_iter().enumerate() {
        for (x, y) in (30..240).step_by(60).flat_map(|x| (50..240).step_by(20).map(move |y| (x, y)))
        {
            let mut rig = start();
            let once = rig.run("wait 300").click(x, y).status();
            let twice = rig.run("wait 250").click(x, y).status();
            let is_undo = twice.screen == "shark" && twice.moves + 1 == once.moves;
            if matches!(once.screen, "shark" | "tetromino" | "question") && !is_undo {
                let game = |it: Status| (it.score, it.moves, it.over, it.game, it.target);
                assert_eq!(game(twice), game(once), "{index} at {x}, {y}");
            }
        }
    }
}

#[test]
fn a_click_on_a_turning_board_takes_nothing() {
    for (x, y) in [(120, 120), (30, 230)] {
        for (pause, moves) in [("", 1), ("wait 500", 1), ("wait 1000", 2)] {
            let mut rig = Rig::board("2 2 2 / 1 1 1 / 3 3 3");
            assert_eq!(rig.click(x, y).run(pause).click(x, y).status().moves, moves, "{pause}");
        }
    }
}

#[test]
fn a_result_is_left_only_once_it_has_been_seen_and_by_a_key_in_its_legend() {
    let stays = |script| Rig::board("1 1 / 2 3").run(script).status().over;
    for script in ["a a", "a press a", "a wait 700 a", "a wait 2000 press x up left"] {
        assert!(stays(script), "{script}");
    }
    assert!(!stays("a wait 1300 a") && !stays("a b"));

    let after = |script| Rig::grid("1 2 3 4").run(script).frame();
    assert!(after("a wait 500 press right b x") == after("a"), "the answer is still shown");
    assert!(after("a wait 500 a a right") == after("a wait 3000"), "the result is still shown");
    assert!(!Rig::grid("1 2 3 4").run("a wait 3000 a").status().over);
}

#[test]
fn keys_meant_for_the_game_do_not_answer_a_question_from_usb() {
    let mut rig = Rig::game("S3-04217", Play);
    rig.run("a").send("load shark\n2 1\n1 1\n1 1\nend\n");
    assert_eq!(rig.click(120, 200).run("down a b").status().screen, "question");
    assert_eq!(rig.run("[Keep my game] a").standing(), ("shark", 4, 1));
    assert_eq!(
        rig.run("y [New game] a [Replace it] a").standing(),
        ("shark", 0, 0),
        "an own question is not guarded"
    );
}

#[test]
fn a_stalled_request_leaves_a_watch_running() {
    let (mut disturbed, mut alone) = (Rig::game("S6-04217", Watch), Rig::game("S6-04217", Watch));
    let request = b"solve shark\n2 1\n1 1\n";
    assert_eq!(disturbed.console.receive(request), request.len());
    for _ in 0..3 {
        assert_eq!(disturbed.run("wait 25000").status(), alone.run("wait 25000").status());
    }
    assert!(disturbed.send("").starts_with("error the input stopped"));
}
