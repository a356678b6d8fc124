//! Every size that can be loaded is played and drawn. The link-time proofs do not cover the screens,
//! so this is what finds an overflow or a full buffer in them.

use sharkmino_core::Puzzle::{Shark, Tetromino};
use sharkmino_core::console::Mode::{Play, Watch};
use sharkmino_tests::workload;

use crate::rig::Rig;

#[test]
fn a_board_of_any_side_is_drawn_all_through_a_move() {
    for side in 2..=32 {
        // The bottom row is a group, so everything above it falls.
        let cell = |row, column| if row == side - 1 { 1 } else { 2 + ((row + column) % 5) as i16 };
        let mut rig = Rig::loaded(Shark, &workload::rows(side, side, cell), Play);
        assert_eq!(rig.settle().run("a").standing(), ("shark", side.pow(2) as i32, 1));
        let mut frames: Vec<_> = (0..30).map(|_| rig.run("wait 30").frame()).collect();
        frames.dedup();
        // What is left of the removal, the fall and the turn lasts 640 ms.
        assert!(frames.len() >= 20, "only {} different frames on {side}x{side}", frames.len());
    }
}

#[test]
fn the_highest_possible_score_is_shown_and_kept() {
    let mut rig = Rig::loaded(Shark, &workload::rows(32, 32, |_, _| 6), Play);
    let end = rig.run("x wait 3000 a").settle().frame();
    assert_eq!(rig.standing(), ("shark", 1 << 20, 1));
    assert!(rig.restarted().settle().frame() == end);
}

#[test]
fn a_grid_of_any_shape_and_values_is_played_in_its_corners() {
    let sides = [1, 2, 3, 4, 5, 8, 9, 12, 13, 16, 17, 31, 32];
    let sizes = sides.into_iter().flat_map(|rows| sides.map(|columns| (rows, columns)));
    for (rows, columns) in sizes.filter(|(rows, columns)| rows * columns >= 4) {
        for values in [-8000..=-8000, -8000..=8000, 0..=0] {
            let grid = workload::grid(rows, columns, values.clone(), 1);
            Rig::loaded(Tetromino, &grid, Watch).run("wait 2000").frame();
            let mut rig = Rig::loaded(Tetromino, &grid, Play);
            rig.run("b hold down 2600 hold right 2600 x press").frame();
            rig.click(120, 111).drag(&[(0, 0), (239, 200)]).frame();
            let end = rig.run("left a").status();
            assert!(end.over && (0..=150).contains(&end.score), "{rows}x{columns}: {end:?}");
            assert!(values.len() > 1 || end.score == 150, "among equals, every piece is the best");
            rig.frame();
            assert_eq!(rig.restarted().status(), end);
        }
    }
}
