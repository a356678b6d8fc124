//! Game ids name the same game for ever.

use sharkmino_core::Puzzle;
use sharkmino_core::console::{Game, Mode};

use crate::rig::Rig;

fn watched_to_the_end(id: &str) -> i32 {
    let status = Rig::game(id, Mode::Watch).run("right right").settle().status();
    assert!(status.over);
    status.score
}

/// The golden frames pin whole boards; par and best sums pin these.
#[test]
fn pinned_ids_keep_their_answers() {
    let ids = [
        "S1-00000", "S2-12345", "S3-04217", "S4-99999", "S5-50000", "S6-00001", "T1-00000",
        "T2-04217", "T3-31415", "T4-99999",
    ];
    let answers = ids.map(watched_to_the_end);
    assert_eq!(answers, [144, 150, 369, 781, 910, 2295, 31, 70, 169, 352]);
}

#[test]
fn an_id_entered_with_the_joystick_is_that_game() {
    let mut rig = Rig::new();
    rig.run(
        "[Enter a game id] a  right up  right down  right up up  right right right up up up  a",
    );
    assert!(rig.settle().frame() == Rig::game("S4-92003", Mode::Play).settle().frame());
    rig.run("y [Main menu] a [Enter a game id] a  up right down  a");
    assert!(rig.frame() == Rig::game("T1-92003", Mode::Play).frame());
}

#[test]
fn new_games_follow_the_seed_and_differ_from_each_other() {
    let first_two = |seed| {
        let mut rig = Rig::unplugged();
        rig.console.start(seed, None, None).unwrap();
        [(); 2].map(|()| {
            rig.console.open(Game::New(Puzzle::Shark), Mode::Play);
            rig.save()
        })
    };
    let [a, b] = first_two(1);
    let [c, d] = first_two(2);
    assert_eq!(first_two(1), [a.clone(), b.clone()]);
    assert!(a != b && a != c && b != c && b != d);
}
