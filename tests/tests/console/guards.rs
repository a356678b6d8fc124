//! A press that is meant for one screen does nothing irreversible on the next.

use sharkmino_core::console::Mode::{Play, Watch};

use crate::rig::Rig;

#[test]
fn an_untouched_piece_is_not_submitted_just_after_next_round() {
    let submitted = |script| Rig::game("T2-04217", Play).run(script).status().moves;
    assert_eq!(["a a a", "a a a a"].map(submitted), [1, 1]);
    assert_eq!(["a a wait 200 a", "a a right a", "a a x a"].map(submitted), [2, 2, 2]);
    assert!(
        Rig::game("T2-04217", Play).run("a a a").frame()
            == Rig::game("T2-04217", Play).run("a a").frame()
    );

    let mut rig = Rig::game("T2-04217", Play);
    assert_eq!(rig.run("a").click(120, 111).run("wait 150").click(120, 111).status().moves, 1);
    assert_eq!(rig.run("wait 150").click(120, 111).status().moves, 2);
}

#[test]
fn a_double_click_takes_one_group_and_two_presses_take_two() {
    // After the first move, another group lies under the middle.
    let game = || Rig::board("2 2 2 / 1 1 1 / 3 3 3").run("right").restarted();
    for (x, y) in [(120, 120), (30, 230)] {
        for (pause, moves) in [("", 1), ("wait 250", 1), ("wait 1000", 2)] {
            assert_eq!(game().click(x, y).run(pause).click(x, y).status().moves, moves, "{pause}");
        }
    }
    assert_eq!(game().run("a a").status().moves, 2);
}

#[test]
fn a_result_that_has_just_come_is_not_left() {
    let shark = |script| Rig::board("1 1 / 2 3").run(script).status();
    for script in ["up press press", "up press wait 500 press press", "up press wait 700 press"] {
        assert!(shark(script).over, "{script}");
    }
    assert!(!shark("up press wait 1300 press").over && !shark("up press b").over);

    let tetromino = |script| Rig::grid("1 2 3 4").run(script).status();
    assert!(tetromino("a press").over && tetromino("a left press").over);
    assert!(!tetromino("a wait 200 press").over);
}

#[test]
fn keys_meant_for_the_game_do_not_answer_a_question_from_usb() {
    let mut rig = Rig::game("S3-04217", Play);
    rig.run("a").send("load shark\n2 1\n1 1\n1 1\nend\n");
    assert_eq!(rig.click(120, 200).run("down a b").status().screen, "question");
    assert_eq!(rig.run("a").standing(), ("shark", 4, 1));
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
