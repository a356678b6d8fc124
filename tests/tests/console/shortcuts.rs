//! What a keyboard and a mouse add to the nine keys.

use std::collections::BTreeSet;

use sharkmino_core::console::Event;
use sharkmino_core::console::Mode::Play;

use crate::rig::Rig;

#[test]
fn an_id_can_be_typed() {
    for (typed, id) in
        [("t4-90210", "T4-90210"), ("S604218\u{8}17", "S6-04217"), ("s9 2 1234x5", "S2-12345")]
    {
        let mut rig = Rig::new();
        assert!(!rig.console.takes_text() && rig.run("[Enter a game id] a").console.takes_text());
        typed.chars().for_each(|character| rig.console.event(Event::Char(character)));
        assert_eq!(rig.run("a").save(), Rig::game(id, Play).save(), "{typed}");
    }
}

#[test]
fn undo_takes_back_a_shark_move_and_does_nothing_elsewhere() {
    for (id, script, moves) in
        [("S3-04217", "a", 0), ("S3-04217", "a y", 1), ("T2-04217", "a a", 1)]
    {
        let mut rig = Rig::game(id, Play);
        let before = rig.run(script).frame();
        rig.console.event(Event::Undo);
        assert_eq!((rig.status().moves, rig.frame() == before), (moves, moves == 1));
    }
}

#[test]
fn the_wheel_and_the_right_button_reach_every_shape() {
    let (mut rig, mut shapes) = (Rig::game("T2-04217", Play), BTreeSet::new());
    let mut after = |event| {
        rig.console.event(event);
        rig.shape()
    };
    for _piece in 0..5 {
        let first = after(Event::RightClick);
        shapes.extend([(); 8].map(|()| after(Event::Wheel { up: false })));
        after(Event::Wheel { up: false });
        assert_eq!(after(Event::Wheel { up: true }), first);
    }
    assert_eq!(shapes.len(), 19);
}

#[test]
fn a_hint_stays_while_the_pointer_moves() {
    let after = |script| {
        let mut rig = Rig::game("S3-04217", Play);
        rig.run(script).console.event(Event::PointAt { x: 30, y: 210 });
        rig.frame()
    };
    assert!(after("x wait 1000") != after("x wait 1000 left"));
    assert!(after("x wait 1000 left") == after("x wait 1000 up"));
}
