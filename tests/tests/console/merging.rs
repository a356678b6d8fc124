//! Two saves: their progress merges, and a game is given up only when the player says so.

use sharkmino_core::Puzzle::Shark;
use sharkmino_core::console::Mode::Play;
use sharkmino_core::console::{Event, Fault, Game, Level, Request, SaveSummary};

use crate::rig::{Rig, rows};

/// A save with three stars on `level`, and then what `script` does in the game S3-04217.
fn save_with(level: usize, script: &str) -> Vec<u8> {
    Rig::level(Shark, level).finish("x a").open("S3-04217").run(script).save().unwrap()
}

fn summary(rig: &mut Rig) -> String {
    SaveSummary::of(&rig.save().unwrap()).unwrap().to_string()
}

#[test]
fn a_merge_adds_the_stars_and_leaves_the_game() {
    let mut rig = Rig::restored(&save_with(1, "a"));
    rig.console.merge(&save_with(2, "")).unwrap();
    rig.serve();
    assert!(rig.requests.contains(&Request::Save));
    assert_eq!(summary(&mut rig), "6 stars; S3-04217 (1 move) is unfinished");
    assert_eq!(rig.standing(), ("shark", 4, 1));
}

#[test]
fn an_imported_game_replaces_another_only_after_a_yes() {
    let other = save_with(2, "a b");
    for (answer, moves) in [("[Keep my game] a", 1), ("b", 1), ("[Replace it] a", 0)] {
        let mut rig = Rig::restored(&save_with(1, "a"));
        rig.console.import(&other).unwrap();
        assert_eq!(rig.run("wait 300").standing(), ("question", 4, 1));
        if rig.run(answer).requests.contains(&Request::RestoreSave) {
            rig.console.restore(&other).unwrap();
        }
        assert_eq!((rig.status().screen, rig.status().moves), ("shark", moves));
        assert!(summary(&mut rig).starts_with("6 stars"));
    }
}

#[test]
fn the_same_game_and_a_finished_one_are_not_offered() {
    let finished = Rig::level(Shark, 3).finish("x a").save().unwrap();
    for other in [save_with(2, "a left x wait 1000"), finished] {
        let mut rig = Rig::restored(&save_with(1, "a"));
        rig.console.import(&other).unwrap();
        assert_eq!(rig.standing(), ("shark", 4, 1));
    }
}

#[test]
fn a_hint_taken_elsewhere_counts_for_the_same_game_here() {
    let mut rig = Rig::restored(&save_with(1, "a"));
    assert!(!rig.is_hinted());
    rig.console.merge(&save_with(1, "x")).unwrap();
    assert!(rig.is_hinted());
}

#[test]
fn a_hint_taken_elsewhere_counts_for_the_next_try_at_a_finished_game() {
    let mut rig = Rig::level(Shark, 1);
    rig.finish("a").settle().console.merge(&save_with(1, "")).unwrap();
    assert!(!rig.is_hinted());
    assert!(rig.run("wait 300 y [Restart] a").is_hinted());
}

#[test]
fn grids_of_the_same_numbers_in_other_rows_are_different_games() {
    let fingerprint =
        |picture| SaveSummary::of(&Rig::grid(picture).save().unwrap()).unwrap().game_fingerprint();
    assert_ne!(fingerprint("1 2 3 / 4 5 6"), fingerprint("1 2 / 3 4 / 5 6"));
}

#[test]
fn a_damaged_save_changes_nothing() {
    let (save, other) = (save_with(1, "a"), save_with(2, ""));
    let (mut rig, cut) = (Rig::restored(&save), &other[..other.len() - 1]);
    let console = &mut rig.console;
    assert!(
        console.merge(cut).is_err()
            && console.import(cut).is_err()
            && console.restore(cut).is_err()
    );
    assert_eq!((rig.status().screen, rig.save()), ("shark", Some(save)));
}

#[test]
fn a_save_that_was_set_aside_leaves_the_menu_once_it_is_restored() {
    let old = save_with(1, "a");
    let mut rig = Rig::unplugged();
    rig.console.start(1, None, Some(Fault::Watchdog)).unwrap();
    rig.console.event(Event::SetAside { just_now: true });
    assert_eq!(rig.status().screen, "notice");
    rig.run("a [Device] a [Restore old save] a");
    assert_eq!(rig.requests.last(), Some(&Request::ImportSave));
    rig.console.import(&old).unwrap();
    assert_eq!(rig.run("wait 300 [Play it] a").requests.last(), Some(&Request::RestoreSave));
    rig.console.restore(&old).unwrap();
    assert_eq!(summary(&mut rig), "3 stars; S3-04217 (1 move) is unfinished");
    rig.run("y [Main menu] a [Device] a");
    assert!((0..5).all(|_| rig.run("down").status().selected != Some("Restore old save")));
}

#[test]
fn saves_that_are_cleared_elsewhere_are_not_stored_again() {
    let mut rig = Rig::restored(&save_with(1, "a"));
    rig.stored = None;
    rig.console.event(Event::SavesCleared);
    assert_eq!((rig.run("wait 5000").standing(), rig.save()), (("menu", 0, 0), None));
    assert_eq!(summary(rig.open("T1-00001")), "0 stars; T1-00001 is unfinished");
}

#[test]
fn a_game_from_outside_asks_first_unless_it_is_the_one_in_progress() {
    let offered = |script, game| {
        let mut rig = Rig::game("S3-04217", Play);
        rig.run(script).console.offer(game);
        rig.standing()
    };
    let (own, level) =
        (Game::Id("S3-04217".parse().unwrap()), Game::Level(Level::new(Shark, 1).unwrap()));
    assert_eq!([offered("a", own), offered("a y", own)], [("shark", 4, 1); 2]);
    assert_eq!([offered("a", level), offered("", level)], [("question", 4, 1), ("shark", 0, 0)]);

    let board = rows(&[[1, 1], [2, 2]]);
    let mut rig = Rig::loaded(Shark, &board, Play);
    rig.run("a").load(Shark, &board, Play);
    assert_eq!(rig.standing(), ("shark", 4, 1));
    rig.load(Shark, &rows(&[[1, 1], [1, 1]]), Play);
    assert_eq!(rig.status().screen, "question");
    assert_eq!(rig.run("wait 300 [Replace it] a wait 300 a").standing(), ("shark", 16, 1));
}
