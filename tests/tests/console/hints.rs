//! A game whose answers the player has seen is marked as hinted, however it is begun again.

use sharkmino_core::console::Mode::{Play, Watch};

use crate::rig::Rig;

/// The id on offer is that of the game in progress.
const TO_OWN_ID: &str = "y [Main menu] a [Enter a game id] a";
const PLAY_WHAT_IS_WATCHED: &str = "y [Play this one] a";

#[test]
fn a_shark_hint_outlasts_every_way_back_to_the_first_board() {
    let by_watch = "b y [Watch the solver] a y [Back to my game] a";
    for way in ["b", "y [Restart] a", by_watch] {
        for (hint, hinted) in [("x wait 1000", true), ("", false)] {
            let mut rig = Rig::game("S3-04217", Play).run(hint).run("a").restarted();
            assert_eq!(rig.run(way).standing(), ("shark", 0, 0), "{way}");
            assert_eq!(rig.is_hinted(), hinted, "{way}");
            assert!(!rig.open("S3-04218").is_hinted());
        }
    }
}

#[test]
fn a_tetromino_answer_counts_as_a_hint_when_its_game_begins_again() {
    for (answer, hinted) in [("a", true), ("a wait 300 a", true), ("right", false)] {
        let mut rig = Rig::game("T2-04217", Play).run(answer).restarted();
        assert!(!rig.is_hinted());
        let agree = if hinted { "[Replace it] a" } else { "" };
        assert_eq!(rig.restarted().run("y [Restart] a").run(agree).is_hinted(), hinted);
        assert_eq!(rig.open("T2-04217").is_hinted(), hinted);
        assert!(!rig.open("T2-04218").is_hinted());
    }
}

#[test]
fn watching_the_search_is_a_hint_for_that_grid_alone() {
    let after = |script: &str| Rig::game("T2-04217", Play).run(script).is_hinted();
    assert!(after("y [Watch the solver] a"));
    assert!(after(&format!("{TO_OWN_ID} x")));
    assert!(!after(&format!("{TO_OWN_ID} right right up x")));
    assert!(!after("a y [Watch the solver] a"), "the grid has had its answer");

    let watched = || Rig::game("T2-04217", Watch);
    assert!(watched().run(PLAY_WHAT_IS_WATCHED).is_hinted());
    assert!(watched().open("T2-04217").is_hinted());
    assert!(!watched().open("T2-04218").is_hinted());
}

#[test]
fn help_is_remembered_through_other_games_and_restarts() {
    let mut hinted = Rig::game("S1-00001", Play);
    hinted.run("x wait 1000");
    for (mut rig, id) in [(hinted, "S1-00001"), (Rig::game("T1-00001", Watch), "T1-00001")] {
        let mut later = rig.restarted().open("S2-00001").restarted();
        assert!(!later.is_hinted() && later.open(id).is_hinted(), "{id}");
    }
}

#[test]
fn only_the_newest_sixteen_helped_games_are_remembered() {
    let mut rig = Rig::new();
    for number in 10..27 {
        rig.open(&format!("S1-000{number}")).run("x");
    }
    assert!(rig.restarted().open("S1-00011").is_hinted());
    assert!(!rig.restarted().open("S1-00010").is_hinted());
}
