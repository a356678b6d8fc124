//! Whole Shark games, played and watched.

use sharkmino_core::Puzzle::Shark;
use sharkmino_core::console::Mode::{Play, Watch};
use sharkmino_tests::{shark as reference, workload};

use crate::rig::{HINTED_MOVE, Rig, Rows, rows, text};

fn par(rows: &Rows) -> i32 {
    reference::Board(rows.clone()).par() as i32
}

#[test]
fn a_game_played_by_hand_scores_as_the_rules_say() {
    let mut rig = Rig::board("1 1 2 / * # 2 / 1 3 3");
    assert_eq!(rig.run("hold up 1000 hold left 1000 down right a").standing(), ("shark", 0, 0));
    // From the rainbow block.
    assert_eq!(rig.run("left a").standing(), ("shark", 16, 1));
    assert_eq!(rig.run("a").standing(), ("shark", 20, 2), "the cursor has gone to the last group");
    assert!(rig.status().over);
}

#[test]
fn following_hints_makes_at_least_1_8_times_par() {
    let (mut total, mut total_par) = (0, 0);
    for board in (0..10).map(|seed| workload::Mix::CONSOLE.board(seed)) {
        let score = Rig::loaded(Shark, &board, Play).finish(HINTED_MOVE).status().score;
        assert!(score >= par(&board));
        (total, total_par) = (total + score, total_par + par(&board));
    }
    assert!(total * 10 >= total_par * 18, "{total} points against a par of {total_par}");
}

#[test]
fn a_hint_comes_within_a_second_on_the_usual_board_and_three_on_the_largest() {
    for (id, wait) in [("S3-04217", "x wait 900"), ("S6-04217", "x wait 2900")] {
        assert_ne!(Rig::game(id, Play).settle().run(wait).console.next_tick(), Some(1));
    }
}

#[test]
fn interrupting_the_planner_never_lowers_what_it_promised() {
    for id in ["S3-00001", "S4-00002", "S5-00003"] {
        let mut rig = Rig::game(id, Play);
        let mut promised = 0;
        for wait in [3000, 700, 100, 3000, 500, 800, 3000] {
            rig.run(&format!("x wait {wait} a"));
            // Without waiting, each hint comes from the line that has been found already.
            let total = rig.restarted().finish("x a").status().score;
            assert!(total >= promised, "{id} fell from {promised} to {total}");
            promised = total;
        }
    }
}

#[test]
fn undo_and_restart_keep_what_the_hints_promised() {
    for (moves, way_back) in [(8, "b ".repeat(8)), (99, "y [Restart] a".into())] {
        let mut rig = Rig::game("S3-04217", Play);
        rig.run(&format!("{HINTED_MOVE} ").repeat(moves));
        let promised = rig.restarted().finish("x a").status().score;
        assert_eq!(rig.run(&way_back).standing(), ("shark", 0, 0));
        assert!(rig.run("x wait 1500").restarted().finish("x a").status().score >= promised);
    }
}

#[test]
fn keys_work_while_a_hint_is_worked_out() {
    let mut rig = Rig::game("S6-04217", Play);
    assert_eq!(rig.run("wait 1000 x wait 100").console.next_tick(), Some(1));
    assert_eq!(rig.run("a").status().moves, 1);
}

#[test]
fn after_each_move_the_cursor_is_on_a_group() {
    let mut rig = Rig::game("S4-00001", Play);
    for moves in 1.. {
        assert_eq!(rig.run("a").status().moves, moves);
        if rig.status().over {
            break;
        }
    }
    assert_eq!(rig.run("wait 5000 a").standing(), ("shark", 0, 0));
}

#[test]
fn b_leaves_a_watch_for_where_it_was_opened() {
    assert_eq!(
        Rig::game("S3-04217", Play).run("a y [Watch the solver] a wait 500 b").standing(),
        ("shark", 4, 1)
    );
    assert_eq!(
        Rig::new().run("[Shark] a [Watch the solver] a b").status().selected,
        Some("Watch the solver")
    );
}

#[test]
fn a_whole_game_can_be_undone_redone_and_restarted() {
    let mut rig = Rig::game("S3-00007", Play);
    let mut standings = vec![rig.standing()];
    while !rig.status().over {
        standings.push(rig.run(HINTED_MOVE).standing());
    }
    for standing in standings.iter().rev().skip(1) {
        assert_eq!(rig.run("b").standing(), *standing);
    }
    assert_eq!(rig.run("b").standing(), standings[0]);
    for standing in &standings[1..] {
        assert_eq!(rig.run("a").standing(), *standing);
    }
    assert_eq!(rig.run("y [Restart] a").standing(), standings[0]);
    assert_eq!(rig.run("up left y [Redo] a").standing(), standings[1]);
}

#[test]
fn a_key_during_an_animation_ends_it_and_still_counts() {
    let after = |script| Rig::game("S3-04217", Play).run("wait 100").run(script).frame();
    assert!(after("a left") == after("a wait 2000 left"));
    assert!(after("a wait 400 b") == after("a wait 2000 b"));
}

#[test]
fn the_mouse_plays_blocks_and_presses_the_legend() {
    let mut rig = Rig::board("1 1 1 / 2 2 3 / 4 5 6");
    assert_eq!(rig.click(120, 155).click(5, 120).standing(), ("shark", 0, 0));
    assert_eq!(rig.click(155, 85).standing(), ("shark", 9, 1));
    assert_eq!(rig.click(90, 230).standing(), ("shark", 0, 0));
    assert_eq!(rig.click(210, 230).status().screen, "menu");
    assert_eq!(rig.run("wait 300").click(120, 108).standing(), ("shark", 9, 1));
}

#[test]
fn a_watch_stops_on_par_and_leaves_the_game_in_progress_alone() {
    for side in [1, 2, 6, 32] {
        let board = workload::grid(side, side, -1..=4, 7);
        let mut rig = Rig::game("S3-04217", Play);
        let save = rig.run("a").save();
        rig.load(Shark, &board, Watch);
        let status =
            rig.run(if side == 32 { "right right wait 120000" } else { "wait 60000" }).status();
        assert_eq!((status.screen, status.score, status.over), ("shark-watch", par(&board), true));
        assert_eq!(rig.run("wait 60000 a x").status(), status);
        assert_eq!(rig.run("b [Continue] a").standing(), ("shark", 4, 1));
        assert!(side == 32 || rig.save() == save);
    }
}

#[test]
fn a_watch_pauses_and_steps_one_phase_at_a_time() {
    let mut rig = Rig::loaded(Shark, &rows(&[[3, 2, 2], [1, 1, 4], [1, 5, 6]]), Watch);
    assert_eq!(rig.run("a wait 10000").standing(), ("shark-watch", 0, 0));
    for _phase in ["remove", "fall", "turn", "fall again"] {
        let before = rig.frame();
        assert_eq!(rig.run("x wait 5000").standing(), ("shark-watch", 9, 1));
        assert!(rig.frame() != before);
    }
    assert_eq!(rig.run("x wait 5000").standing(), ("shark-watch", 13, 2));
    assert!(rig.run("a wait 5000").status().over);
}

#[test]
fn nothing_replaces_an_unfinished_game_without_a_yes() {
    let load = format!("load shark\n{}end\n", text(Shark, &rows(&[[1, 1], [1, 1]])));
    let mut rig = Rig::game("S3-04217", Play);
    assert_eq!(rig.run("a y [New game] a").status().screen, "question");
    assert_eq!(rig.run("a b").standing(), ("shark", 4, 1));
    rig.send(&load);
    assert_eq!(rig.run("wait 300 a").standing(), ("shark", 4, 1));
    assert!(rig.send("").starts_with("error"));
    rig.send(&load);
    assert_eq!(rig.run("wait 300 [Replace it] a wait 300 a").standing(), ("shark", 16, 1));
    assert_eq!(rig.send(""), "ok\r\n");
}

#[test]
fn moves_that_can_be_redone_are_not_thrown_away_without_a_yes() {
    let screen =
        |script| Rig::game("S3-04217", Play).run(script).run("y [New game] a").status().screen;
    assert_eq!(["", "a b", "a y [Restart] a"].map(screen), ["shark", "question", "question"]);
}
