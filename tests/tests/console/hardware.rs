//! Fewer keys, other displays and no loader.

use std::collections::BTreeSet;

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};
use sharkmino_core::Puzzle::Shark;
use sharkmino_core::console::Mode::Play;
use sharkmino_core::console::{Event, Hardware, Key};
use sharkmino_tests::workload;

use crate::rig::Rig;

fn with_buttons(id: &str, buttons: &[Key]) -> Rig {
    let mut rig = Rig::game(id, Play);
    rig.on(Hardware::DEFAULT.with_buttons(buttons));
    rig
}

#[test]
fn long_presses_stand_in_for_x_and_y() {
    let after = |script| with_buttons("S3-04217", &[Key::Press, Key::B]).run(script).restarted();
    let with_every_key = |script| Rig::game("S3-04217", Play).run(script).save();
    for (long, plain) in [
        ("hold press 400 wait 900", "x wait 1000"),
        ("press", "a"),
        ("a b", "a b"),
        ("a hold b 900", "a y"),
    ] {
        assert_eq!(after(long).stored, with_every_key(plain), "{long}");
    }
    assert_eq!(
        with_buttons("S3-04217", &[Key::Press, Key::B]).run("hold b 2000").status().screen,
        "menu"
    );
}

#[test]
fn with_a_alone_a_long_press_shifts_the_directions_to_the_missing_keys() {
    let mut rig = with_buttons("S3-04217", &[]);
    assert_eq!(rig.run("a  hold a 500  right").status().moves, 1, "right stands for nothing here");
    assert_eq!(rig.run("left a").status().moves, 0, "left undoes, and A only ends the shift");
    assert_eq!(rig.run("wait 300 a  hold a 500 down").standing(), ("menu", 4, 1));
    assert_eq!(
        rig.run("hold a 500").standing(),
        ("shark", 4, 1),
        "the one missing key needs no shift"
    );

    // Used while A is still down, the shift ends with it.
    rig.console.event(Event::Key { key: Key::A, down: true });
    rig.run("wait 500 left").console.event(Event::Key { key: Key::A, down: false });
    assert_eq!([rig.status().moves, rig.run("wait 50 a").status().moves], [0, 1]);
}

#[test]
fn a_long_press_outlasts_the_progress_of_a_transfer() {
    let mut rig = with_buttons("S3-04217", &[]);
    rig.send("solve tetromino\n300 2\n");
    assert_eq!(rig.run("wait 300").status().screen, "transfer");
    rig.console.event(Event::Key { key: Key::A, down: true });
    for _ in 0..45 {
        rig.send("1 2\n");
    }
    assert_eq!(rig.status().screen, "shark");
}

#[test]
fn all_nineteen_shapes_are_within_reach_of_every_set_of_keys() {
    use Key::{B, Press, X, Y};
    for set in 0..16 {
        let buttons: Vec<_> = [Press, B, X, Y]
            .into_iter()
            .enumerate()
            .filter(|(bit, _)| set >> bit & 1 == 1)
            .map(|(_, key)| key)
            .collect();
        // Every press that changes the piece and nothing else, however the legend arranges them.
        let names = buttons.iter().map(|key| key.name()).chain(["a"]);
        let scripts: Vec<_> = names
            .flat_map(|key| {
                ["", "up", "left", "right"]
                    .map(|to| {
                        format!("hold {key} 500 {to} {}", if to.is_empty() { "" } else { key })
                    })
                    .into_iter()
                    .chain([key.into()])
            })
            .collect();
        let mut open = vec![with_buttons("T2-04217", &buttons).save().unwrap()];
        let mut shapes = BTreeSet::new();
        while let Some(save) = open.pop() {
            for script in &scripts {
                let mut rig = Rig::restored(&save);
                rig.on(Hardware::DEFAULT.with_buttons(&buttons)).run(script);
                if rig.standing() == ("tetromino", 0, 0) && shapes.insert(rig.shape()) {
                    open.push(rig.save().unwrap());
                }
            }
        }
        assert_eq!(shapes.len(), 19, "with {buttons:?}");
    }
}

#[test]
fn only_hardware_with_a_loader_offers_an_update() {
    let mut rig = Rig::new();
    rig.on(Hardware::new(240, 240).unwrap()).run("[Device] a");
    assert!((0..5).all(|_| rig.run("down").status().selected != Some("Update firmware")));
}

#[test]
fn a_wide_pointer_reaches_the_right_of_a_wide_display() {
    let mut rig = Rig::game("S3-04217", Play);
    rig.on(Hardware::new(320, 240).unwrap()).console.event(Event::ClickAt { x: 300, y: 230 });
    assert_eq!(rig.status().screen, "menu");
}

#[test]
fn monochrome_is_black_and_white_and_tells_every_block_apart() {
    for side in [2, 6, 10] {
        let picture = |number| {
            // The corner is the only cell that differs, and is in no group.
            let board = workload::rows(
                side,
                side,
                |row, column| if row + column == 0 { number } else { -1 },
            );
            let mut rig = Rig::loaded(Shark, &board, Play);
            rig.on(Hardware::new(128, 64).unwrap().monochrome()).settle().frame()
        };
        let pictures: Vec<_> = (-1..=6).map(picture).collect();
        let mut pixels = pictures.iter().flat_map(|picture| picture.pixels());
        assert!(pixels.all(|&pixel| pixel == Rgb565::BLACK || pixel == Rgb565::WHITE));
        let different = |(index, picture)| !pictures[..index].contains(picture);
        assert!(pictures.iter().enumerate().all(different), "on {side}x{side}");
    }
}

#[test]
fn a_board_that_is_too_large_scrolls_with_the_cursor() {
    let mut board = workload::rows(32, 32, |_, _| -1);
    board[0][..2].copy_from_slice(&[1, 1]);
    board[31][30..].copy_from_slice(&[2, 2]);
    let mut rig = Rig::loaded(Shark, &board, Play);
    rig.on(Hardware::new(128, 64).unwrap());
    // The window is twelve cells by ten, of six pixels each.
    assert_eq!(rig.run("hold up 3000 hold left 3000").click(4, 4).status().moves, 1);
    assert_eq!(rig.run("b hold down 3000 hold right 3000").click(4, 4).status().moves, 0);
    assert_eq!(rig.run("wait 300").click(70, 58).status().moves, 1);
}
