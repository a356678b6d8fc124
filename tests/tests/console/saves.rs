//! Saves: what they keep, and what is refused.

use sharkmino_core::Puzzle::{Shark, Tetromino};
use sharkmino_core::console::Mode::Play;
use sharkmino_core::console::{Console, Event, Key, SaveError, SaveSummary, check_save};
use sharkmino_core::tetromino::Grid;
use sharkmino_tests::workload;

use crate::rig::{HINTED_MOVE, Rig};

/// CRC-32 as `docs/save-format.md` describes it, one bit at a time.
fn sealed(body: &[u8]) -> Vec<u8> {
    let step = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    let crc = body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    [body, &(!crc).to_le_bytes()].concat()
}

/// Reads a listing of hexadecimal bytes with `#` comments.
fn fixture(listing: &str) -> Vec<u8> {
    let words = listing.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
    words.map(|word| u8::from_str_radix(word, 16).unwrap()).collect()
}

fn fixtures() -> [Vec<u8>; 5] {
    [
        include_str!("../../fixtures/save-v1-shark.hex"),
        include_str!("../../fixtures/save-v1-shark-loaded.hex"),
        include_str!("../../fixtures/save-v1-tetromino-loaded.hex"),
        include_str!("../../fixtures/save-v2-level.hex"),
        include_str!("../../fixtures/save-v3-marks.hex"),
    ]
    .map(fixture)
}

#[test]
fn version_1_is_read() {
    let [generated, board, grid, ..] = fixtures();
    assert_eq!(Rig::restored(&generated).standing(), ("shark", 4, 1));
    assert_eq!(Rig::restored(&board).run("a").standing(), ("shark", 20, 2));
    assert_eq!(Rig::restored(&grid).run("a").standing(), ("tetromino", 150, 1));
}

#[test]
fn version_2_is_read() {
    let [.., save, _] = fixtures();
    let status = Rig::restored(&save).status();
    assert_eq!((status.stars, status.target), (Some(2), Some(41)));
    assert_eq!(SaveSummary::of(&save).unwrap().to_string(), "6 stars; Shark level 2 is unfinished");
}

#[test]
fn version_3_is_read_and_written() {
    let [.., save] = fixtures();
    let mut rig = Rig::restored(&save);
    assert_ne!(rig.run("a").save().as_ref(), Some(&save));
    assert_eq!(rig.run("b").save(), Some(save));
    assert!(rig.open("T1-00001").is_hinted() && rig.open("S3-04217").is_hinted());
    assert!(!rig.open("S1-00001").is_hinted());
}

#[test]
fn an_old_save_is_written_whole_in_the_newest_version() {
    for old in fixtures() {
        let mut rig = Rig::new();
        rig.console.restore(&old).unwrap();
        let new = rig.save().unwrap();
        let scores = 5..9 + 9 * usize::from(old[8]);
        assert_eq!((new[4], &new[scores.clone()]), (3, &old[scores]));
        assert_eq!(SaveSummary::of(&new), SaveSummary::of(&old));
        for script in ["", "a", "b b"] {
            let after = |save| Rig::restored(save).run(script).settle().frame();
            assert!(after(&new) == after(&old), "{script}");
        }
    }
}

#[test]
fn a_hinted_game_in_an_old_save_is_remembered_as_hinted() {
    let [old, ..] = fixtures();
    let mut body = old[..old.len() - 4].to_vec();
    body[10 + 9 * usize::from(old[8])] = 1;
    let mut rig = Rig::new();
    rig.console.merge(&sealed(&body)).unwrap();
    assert!(rig.open("S3-04217").is_hinted());
}

#[test]
fn a_restart_brings_back_the_same_picture_and_the_same_future() {
    let games = [
        Rig::game("S3-04217", Play),
        Rig::game("T3-04217", Play),
        Rig::loaded(Shark, &workload::grid(7, 7, -1..=6, 1), Play),
        Rig::loaded(Tetromino, &workload::grid(32, 32, -8000..=8000, 1), Play),
    ];
    for mut rig in games {
        for script in ["right", "x wait 1000", "a", "x wait 1000 a b", "down a a", "b b"] {
            let mut restarted = rig.settle().run("wait 300").restarted();
            assert!(
                restarted.run(script).settle().frame() == rig.run(script).settle().frame(),
                "{script}"
            );
            assert_eq!(restarted.save(), rig.save());
            // The next new game comes from the seed, which is not saved.
            if rig.status().over {
                break;
            }
        }
    }
}

#[test]
fn a_watch_does_not_put_off_the_save() {
    let mut rig = Rig::game("S3-04217", Play);
    let status = rig.run("a y [Watch the solver] a wait 2100").status();
    assert_eq!((status.screen, status.over), ("shark-watch", false));
    assert_eq!(Rig::restored(&rig.stored.unwrap()).standing(), ("shark", 4, 1));
}

#[test]
fn a_restart_never_lowers_what_a_hint_promised() {
    let mut rig = Rig::game("S4-00002", Play);
    rig.run("x wait 1500");
    // Without waiting, each hint comes from the line that was first found.
    let promised = rig.restarted().finish("x a").status().score;
    while !rig.status().over {
        rig = rig.run(HINTED_MOVE).restarted();
    }
    assert!(rig.status().score >= promised, "{promised}: {:?}", rig.status());
}

#[test]
fn settings_and_scores_are_kept_and_hinted_games_are_scored_apart() {
    // The first record follows the magic, the version, three settings and the count.
    let record = |rig: &mut Rig| {
        let save = rig.restarted().run("y [Main menu] a [Best scores] a").save().unwrap();
        [10, 14].map(|at| i32::from_le_bytes(save[at..at + 4].try_into().unwrap()))
    };
    let mut rig = Rig::game("S1-00001", Play);
    let hinted = rig.finish(HINTED_MOVE).status().score;
    assert_eq!(record(&mut rig), [0, hinted]);

    rig.run("y [Main menu] a [Shark] a [Size] right");
    assert_eq!(rig.restarted().save().unwrap()[5], 2, "8x8 is the size");
    rig.run("left [Free game] a").finish("a");
    assert_eq!(record(&mut rig), [rig.status().score, hinted]);
}

#[test]
fn a_long_game_on_the_largest_board_is_kept_with_its_undone_moves() {
    // Dominoes, none of which touches its own colour.
    let dominoes = workload::rows(32, 32, |row, column| 1 + (column / 2 + row % 2 * 3) as i16 % 6);
    let mut rig = Rig::loaded(Shark, &dominoes, Play);
    let end = rig.run("wait 5000 x wait 1000").finish("x a").status();
    rig.run("y [Restart] a  x wait 1000");
    let mut restarted = rig.restarted();
    assert!(end.moves > 100, "{end:?}");
    assert_eq!(restarted.finish("y [Redo] a").status(), end);
}

#[test]
fn any_flipped_bit_or_cut_is_refused_and_nothing_is_taken_from_it() {
    for save in fixtures() {
        for bit in 0..save.len() * 8 {
            let mut flipped = save.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(check_save(&flipped).is_err());
            assert_eq!(check_save(&save[..bit / 8]), Err(SaveError::Damaged));
        }
        let mut rig = Rig::unplugged();
        assert_eq!(
            rig.console.start(1, Some(&save[..save.len() - 1]), None),
            Err(SaveError::Damaged)
        );
        assert_eq!(rig.status().screen, "notice");
        assert!(rig.run("a wait 5000").frame() == Rig::new().frame());
        assert_eq!(rig.save(), None);
    }
}

#[test]
fn a_wrong_field_under_a_right_checksum_is_refused_or_playable() {
    let (mut refused, mut played) = (0, 0);
    for save in fixtures() {
        let body = &save[..save.len() - 4];
        assert_eq!(sealed(body), save);
        assert_eq!(check_save(&sealed(&[body, &[0]].concat())), Err(SaveError::Damaged));
        for (index, byte) in (0..body.len())
            .flat_map(|index| [0, 1, 2, 5, 0x11, 0x7F, 0xFF].map(|byte| (index, byte)))
        {
            let mut body = body.to_vec();
            body[index] = byte;
            let save = sealed(&body);
            if check_save(&save).is_err() {
                refused += 1;
            } else {
                let mut rig = Rig::restored(&save);
                assert_eq!(check_save(&rig.run("x wait 200 a b a").save().unwrap()), Ok(()));
                played += 1;
            }
        }
    }
    assert!(refused > played && played > 100, "{refused} refused, {played} played");
}

#[test]
fn a_console_with_the_smallest_capacities_opens_and_undoes_a_long_game() {
    let mut rig = Rig::game("S6-04217", Play);
    let (end, save) = (rig.run("x wait 3000").finish("x a").status(), rig.save().unwrap());
    let mut small = Box::new(Console::<2, 0, 32>::with_capacities());
    small.start(1, Some(&save), None).unwrap();
    for _ in 0..end.moves {
        assert_eq!(small.status(), rig.status());
        for down in [true, false] {
            small.event(Event::Key { key: Key::B, down });
            small.tick(5);
        }
        rig.run("b");
    }
    assert!(end.moves > 50 && small.status().moves == 0);

    let mut reply = [0; 200];
    small.receive(b"solve tetromino\n4 33\n");
    let length = small.transmit(&mut reply);
    assert!(String::from_utf8_lossy(&reply[..length]).contains("32"));
}

#[test]
fn a_board_with_empty_cells_is_opened_and_kept() {
    let mut rig = Rig::board(". . 1 / . # 1 / 2 2 *");
    assert!(rig.restarted().settle().frame() == rig.settle().frame());
    assert_eq!(rig.run("a").restarted().standing(), ("shark", 9, 1));
    assert!(rig.console.open_grid(&Grid::EMPTY, Play).is_err());
}
