//! Picking cells, and dragging.

use sharkmino_core::Puzzle::{Shark, Tetromino};
use sharkmino_core::console::Mode::Play;
use sharkmino_core::console::{Event, Hardware};
use sharkmino_tests::workload;

use crate::rig::Rig;

/// Its best piece is the T of nines.
const GRID: &str = "1 1 1 1 / 1 9 9 9 / 1 1 9 1";
const T: [(u16, u16); 4] = [(1, 1), (1, 2), (1, 3), (2, 2)];

/// The middle of a cell of [`GRID`].
fn pixel((row, column): (u16, u16)) -> (u16, u16) {
    (48 + 48 * column, 67 + 44 * row)
}

fn tapped(cells: &[(u16, u16)]) -> Rig {
    let mut rig = Rig::grid(GRID);
    for (x, y) in cells.iter().copied().map(pixel) {
        rig.click(x, y);
    }
    rig
}

/// The points and the submissions after a click on Submit.
fn submitted(rig: &mut Rig) -> (i32, u32) {
    assert_eq!(rig.status().moves, 0, "only Submit submits");
    let status = rig.click(40, 230).status();
    (status.score, status.moves)
}

#[test]
fn four_joined_cells_are_the_piece() {
    assert_eq!(submitted(&mut tapped(&T)), (150, 1));
    assert_eq!(submitted(&mut tapped(&[T[3], (0, 0), T[0], (0, 0), T[2], T[1]])), (150, 1));
    assert_eq!(
        submitted(&mut tapped(&[&[(0, 0), (0, 1), (0, 2), (0, 3)], &T[..]].concat())),
        (150, 1)
    );
    assert_eq!(submitted(&mut tapped(&T).restarted()), (150, 1));
}

#[test]
fn fewer_or_scattered_cells_cannot_be_submitted() {
    for cells in [&T[..3], &[T[0], T[1], T[2], (2, 0)], &[T[0], T[1], T[2], T[3], T[0]]] {
        assert_eq!(submitted(tapped(cells).run("a")), (0, 0), "{cells:?}");
    }
}

#[test]
fn keys_carry_on_from_the_picked_piece() {
    assert_eq!(submitted(tapped(&T).run("up down")), (150, 1));
    assert_eq!(submitted(tapped(&T[..1]).run("up")), (0, 1));
}

#[test]
fn a_drag_picks_the_cells_that_it_crosses_however_fast() {
    // Along the row in one step, back over a picked cell, down, and on past the fourth.
    let path = [T[0], T[2], T[1], T[3], (2, 1)].map(pixel);
    assert_eq!(submitted(Rig::grid(GRID).drag(&path)), (150, 1));

    let mut rig = tapped(&T[..1]);
    for (x, y) in [(path[0].0 + 2, path[0].1)].into_iter().chain(path) {
        rig.console.event(Event::DragTo { x, y });
    }
    assert_eq!(submitted(&mut rig), (150, 1), "with a mouse");
}

#[test]
fn a_drag_that_began_on_another_screen_picks_nothing() {
    let mut rig = Rig::grid(GRID);
    let before = rig.frame();
    rig.run("y").click(120, 60).console.event(Event::DragTo { x: 120, y: 110 });
    assert!(rig.frame() == before);
}

#[test]
fn a_click_on_a_hinted_rainbow_takes_the_hinted_group() {
    let mut hinted = 0;
    for seed in 0..12 {
        let board = workload::grid(6, 6, 0..=3, seed);
        let start = || Rig::loaded(Shark, &board, Play).run("x wait 1500").kept();
        let expected = start().run("a").status().score;
        let rainbows = (0..36).filter(|cell| board[cell / 6][cell % 6] == 0);
        for (x, y) in rainbows.map(|cell| (37 + cell as u16 % 6 * 33, 38 + cell as u16 / 6 * 33)) {
            let unhinted = Rig::loaded(Shark, &board, Play).click(x, y).status().score;
            let score = start().click(x, y).status().score;
            assert!(score == expected || score == unhinted);
            hinted += u32::from(score < unhinted);
        }
    }
    assert!(hinted > 2, "only {hinted} rainbows were in a larger group than the hinted one");
}

#[test]
fn a_hint_leaves_a_cursor_that_the_player_has_moved() {
    let game = |script| Rig::game("S6-04217", Play).run(script).kept();
    let cursor = |rig: &mut Rig| rig.saved_game()[6..8].to_vec();
    assert_eq!(cursor(&mut game("x left wait 4000")), cursor(&mut game("left")));
    assert_ne!(cursor(&mut game("x wait 4000")), cursor(&mut game("")));
    let pointed = |script| cursor(game(script).drag(&[(30, 30)]).run("wait 4000"));
    assert_eq!(pointed("x"), pointed(""));
}

#[test]
fn a_drag_scrolls_a_long_menu() {
    let mut rig = Rig::new();
    rig.on(Hardware::new(128, 64).unwrap()).drag(&[(60, 50), (60, 40), (60, 28)]);
    assert_eq!(rig.click(60, 50).status().screen, "menu");
    assert_eq!(rig.status().selected, Some("Test screen and keys"));

    let mut rig = Rig::level(Shark, 1);
    let top = rig.run("y [Levels] a").frame();
    assert!(rig.drag(&[(60, 200), (60, 50)]).frame() != top);
    assert_eq!(rig.run("wait 300").click(30, 50).status().screen, "levels", "that level is closed");
    assert_eq!(rig.drag(&[(60, 50), (60, 200)]).click(30, 50).status().screen, "shark");
}

#[test]
fn a_drag_scrolls_a_board_or_a_grid_that_does_not_fit() {
    let mut board = workload::rows(32, 32, |_, _| -1);
    board[0][..2].copy_from_slice(&[1, 1]);
    board[31][30..].copy_from_slice(&[2, 2]);
    let mut rig = Rig::loaded(Shark, &board, Play);
    rig.on(Hardware::new(128, 64).unwrap());
    for _ in 0..4 {
        rig.drag(&[(70, 58), (4, 4)]);
    }
    assert_eq!(rig.click(70, 58).status().moves, 1);

    let grid = workload::rows(32, 32, |row, column| if row > 29 && column > 29 { 999 } else { 1 });
    let mut rig = Rig::loaded(Tetromino, &grid, Play);
    for _ in 0..8 {
        rig.drag(&[(220, 190), (20, 30)]);
    }
    for (x, y) in [(190, 170), (220, 170), (190, 190), (220, 190)] {
        rig.click(x, y);
    }
    assert_eq!(submitted(&mut rig), (150, 1));
}
