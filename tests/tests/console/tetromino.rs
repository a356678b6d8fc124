//! Whole Tetromino games, played and watched.

use sharkmino_core::Puzzle::Tetromino;
use sharkmino_core::console::Mode::{Play, Watch};
use sharkmino_tests::{tetromino as reference, workload};

use crate::rig::{Rig, rows};

/// Tries every placement that the keys can reach, and gives a script for the one that scores most.
fn best_script(rig: &mut Rig) -> String {
    let save = rig.save().unwrap();
    let shapes = (0..5).flat_map(|piece| (0..8).map(move |turns| (piece, turns)));
    let places = || (0..4).flat_map(|row| (0..4).map(move |column| (row, column)));
    let scripts = shapes.flat_map(|(piece, turns)| {
        let shape = "x ".repeat(piece) + &"press ".repeat(turns / 4) + &"b ".repeat(turns % 4);
        places().map(move |(row, column)| {
            format!("{shape} up up left left {} {} a", "down ".repeat(row), "right ".repeat(column))
        })
    });
    scripts.max_by_key(|script| Rig::restored(&save).run(script).status().score).unwrap()
}

#[test]
fn five_best_placements_make_a_perfect_game() {
    let mut rig = Rig::game("T1-00003", Play);
    let mut scores = vec![];
    while !rig.status().over {
        let script = best_script(&mut rig);
        scores.push(rig.run(&script).status().score);
        rig.run("wait 300 a wait 300");
    }
    assert_eq!(scores, [150, 350, 600, 900, 1250]);
    assert_eq!(rig.run("a").standing(), ("tetromino", 0, 0));
}

#[test]
fn a_loaded_grid_is_one_round_and_the_best_piece_may_need_mirroring() {
    let grid = rows(&[[9, 9, 1], [1, 9, 9]]);
    let end = |script| Rig::loaded(Tetromino, &grid, Play).run(script).status();
    assert_eq!((end("x x press a").score, end("x x press a").over), (150, true));
    assert_eq!(end("x x a").score, 0);
}

#[test]
fn a_watch_of_any_grid_stops_on_the_best_sum_within_two_minutes() {
    for (rows, columns) in [(1, 4), (4, 1), (2, 2), (4, 10), (32, 1), (32, 32), (33, 4), (60, 500)]
    {
        for (low, high) in [(1, 1000), (-8000, 8000), (-8000, -8000)] {
            let grid = workload::grid(rows, columns, low..=high, 9);
            let mut rig = Rig::loaded(Tetromino, &grid, Watch);
            let status = rig.run("wait 119000").status();
            assert_eq!((status.score, status.over), (reference::best(&grid).unwrap().0, true));
            assert_eq!(rig.run("a x wait 10000").status(), status);
            rig.frame();
        }
    }
}

#[test]
fn a_watch_pauses_steps_and_changes_speed() {
    let tried = |script| Rig::game("T2-04217", Watch).run(script).status().moves;
    assert_eq!(tried("a wait 5000"), 0);
    assert_eq!([tried("x x"), tried("x x x"), tried("x x x x wait 5000")], [0, 1, 2]);
    assert!(tried("left wait 5000") < tried("wait 5000"));
    assert!(tried("wait 5000") < tried("right wait 5000"));
}

#[test]
fn a_restart_asks_before_it_throws_rounds_away() {
    let restarted = |script| Rig::game("T2-00001", Play).run(script).run("y [Restart] a").status();
    assert_eq!(
        ["", "a wait 300 a"].map(|script| restarted(script).screen),
        ["tetromino", "question"]
    );
    let moves = |answer| {
        Rig::game("T2-00001", Play).run("a wait 300 a y [Restart] a").run(answer).standing()
    };
    assert_eq!([moves("a").2, moves("[Replace it] a").2], [1, 0]);
}

#[test]
fn a_watch_of_the_game_in_progress_leads_back_to_the_same_round() {
    let mut rig = Rig::game("T2-00001", Play);
    let standing = rig.run("a wait 300 a").standing();
    assert_eq!(rig.run("y [Watch the solver] a wait 500").status().screen, "tetromino-watch");
    assert_eq!(rig.run("y [Back to my game] a").standing(), standing);
}

#[test]
fn a_new_game_has_the_size_of_the_last() {
    let mut rig = Rig::game("T4-00001", Play);
    let after_an_id = rig.finish("a").run("wait 3000 a").frame();
    let by_the_menu = Rig::new().run("[Tetromino] a [Size] right right [Free game] a").frame();
    assert!(after_an_id == by_the_menu);
}
