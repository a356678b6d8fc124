//! A game whose answers the player has seen is marked as hinted, however it is begun again.

use sharkmino_core::console::Game;
use sharkmino_core::console::Mode::{Play, Watch};

use crate::rig::Rig;

/// The id on offer is that of the game in progress.
const TO_OWN_ID: &str = "y up a  down down down a";
const PLAY_WHAT_IS_WATCHED: &str = "y down down down a";

/// Reads the flag that follows the records and the kind of game in a save.
fn is_hinted(rig: &mut Rig) -> bool {
    let save = rig.save().unwrap();
    save[10 + 9 * usize::from(save[8])] == 1
}

fn open<'a>(rig: &'a mut Rig, id: &str) -> &'a mut Rig {
    rig.console.open(Game::Id(id.parse().unwrap()), Play);
    rig
}

#[test]
fn a_shark_hint_outlasts_every_way_back_to_the_first_board() {
    let by_id = format!("b {TO_OWN_ID} a down a");
    let by_watch = format!("b y up up up a {PLAY_WHAT_IS_WATCHED}");
    for way in ["b", "y down down down a", &by_id, &by_watch] {
        for (hint, hinted) in [("x wait 1000", true), ("", false)] {
            let mut rig = Rig::game("S3-04217", Play).run(hint).run("a").restarted();
            assert_eq!(rig.run(way).standing(), ("shark", 0, 0), "{way}");
            assert_eq!(is_hinted(&mut rig), hinted, "{way}");
            assert!(!is_hinted(open(&mut rig, "S3-04218")));
        }
    }
}

#[test]
fn a_tetromino_answer_counts_as_a_hint_when_its_game_begins_again() {
    for (answer, hinted) in [("a", true), ("a a", true), ("right", false)] {
        let mut rig = Rig::game("T2-04217", Play).run(answer).restarted();
        assert!(!is_hinted(&mut rig));
        let agree = if hinted { "down a" } else { "" };
        assert_eq!(is_hinted(rig.restarted().run("y down down a").run(agree)), hinted);
        assert_eq!(is_hinted(open(&mut rig, "T2-04217")), hinted);
        assert!(!is_hinted(open(&mut rig, "T2-04218")));
    }
}

#[test]
fn watching_the_search_is_a_hint_for_that_grid_alone() {
    let after = |script: &str| is_hinted(Rig::game("T2-04217", Play).run(script));
    assert!(after("y up up up a"));
    assert!(after(&format!("{TO_OWN_ID} x")));
    assert!(!after(&format!("{TO_OWN_ID} right right up x")));
    assert!(!after("a y up up up a"), "the grid has had its answer");

    let watched = || Rig::game("T2-04217", Watch);
    assert!(is_hinted(watched().run(PLAY_WHAT_IS_WATCHED)));
    assert!(is_hinted(open(&mut watched(), "T2-04217")));
    assert!(!is_hinted(open(&mut watched(), "T2-04218")));
}
