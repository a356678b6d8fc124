//! What a keyboard and a mouse add to the nine keys.

use std::collections::BTreeSet;

use sharkmino_core::console::Event;
use sharkmino_core::console::Mode::Play;

use crate::rig::Rig;

/// The game that A opens after `script` and then `typed`.
fn opened(script: &str, typed: &str) -> Option<String> {
    let mut rig = Rig::new();
    assert!(!rig.console.takes_text() && rig.run("[Enter a game id] a").console.takes_text());
    rig.run(script);
    typed.chars().for_each(|character| rig.console.event(Event::Char(character)));
    rig.run("a press").status().game.map(|id| id.to_string())
}

#[test]
fn a_typed_id_is_read_as_typed() {
    for typed in [
        "S3-04217",
        "s304217",
        "Game S3-04217",
        "http://localhost:8000/index.html?game=S3-04217&board=ssd1306",
        "S3 04217",
        " S3 \u{2013} 04217\n",
        "S3-04218\u{8}7",
        "S3-042177\u{8}",
        "T9\u{8}\u{8}\u{8}S3-\u{8}04217",
        "S3-04217 (score 914), a very good game indeed",
    ] {
        assert_eq!(opened("", typed).as_deref(), Some("S3-04217"), "{typed}");
    }
    assert_eq!(opened("up right right", "90210").as_deref(), Some("T2-90210"));
}

#[test]
fn a_mistyped_id_opens_no_game() {
    for typed in
        ["S7-12345", "T5-12345", "S3-4217", "S3-042170", "S3-4217 (9)", "S3-0x4217", "304217", "S"]
    {
        assert_eq!(opened("", typed), None, "{typed}");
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
