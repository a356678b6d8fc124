//! A save with a right checksum is refused, or else can be drawn, played on and saved again.

#![no_main]

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use sharkmino_core::Puzzle;
use sharkmino_core::console::{Console, Game, Key, Mode, SAVE_CAPACITY, check_save};
use sharkmino_fuzz::{draw, tap};

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Moves, undoes, hints and submits.
const KEYS: [Key; 7] = [Key::Right, Key::A, Key::B, Key::B, Key::X, Key::Press, Key::A];

/// Real saves of each kind, without their checksums. The input says how to change one.
static ORIGINALS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let shark = "load shark\n4 3\n1 1 2 2\n0 -1 3 3\n1 2 2 1\n3 3 0 1\nend\n";
    let tetromino = "load tetromino\n3 4\n1 -2 3 4\n5 6 7 8\n9 8000 1 2\nend\n";
    let mut saves = vec![Vec::new()];
    for (puzzle, request) in [(Puzzle::Shark, shark), (Puzzle::Tetromino, tetromino)] {
        for is_loaded in [false, true] {
            let mut console = Box::new(Console::new());
            console.start(1, None, None).unwrap();
            if is_loaded {
                assert_eq!(console.receive(request.as_bytes()), request.len());
            } else {
                console.open(Game::New(puzzle), Mode::Play);
            }
            for key in [Key::X, Key::A, Key::X, Key::A, Key::B] {
                console.tick(300);
                tap(&mut console, key);
            }
            let save = console.save(&mut [0; SAVE_CAPACITY]).unwrap().to_vec();
            saves.push(save[..save.len() - size_of::<u32>()].to_vec());
        }
    }
    saves
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [original, cut, changes @ ..] = input else { return };
    let mut save = ORIGINALS[usize::from(*original) % ORIGINALS.len()].clone();
    save.resize(save.len().saturating_sub(usize::from(*cut)).max(changes.len()), 0);
    save.iter_mut().zip(changes).for_each(|(byte, change)| *byte ^= change);
    save.extend(CHECKSUM.checksum(&save).to_le_bytes());

    let mut console = Box::new(Console::new());
    let verdict = check_save(&save);
    assert_eq!(console.start(1, Some(&save), None), verdict);
    if verdict.is_ok() {
        for key in KEYS {
            draw(&console);
            tap(&mut console, key);
            if let Some(again) = console.save(&mut [0; SAVE_CAPACITY]) {
                assert_eq!(check_save(again), Ok(()), "after {key:?}");
            }
        }
    }
});
