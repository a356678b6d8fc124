//! Every screen, on displays of many sizes and with every choice of keys.

use std::collections::BTreeSet;

use super::{Console, Event, Fault, Game, Hardware, Key, Level, Mode, Script, Step};
use crate::Puzzle;
use crate::console::fingerprint::Fingerprint;
use crate::console::ui::{Layout, Pass, Tiles, audit};

/// A game to open or bytes to receive, and then scripts, in which `[Label]` moves to that row of a
/// menu. The picture is checked at each `|`, and at the end.
const TOURS: &[(&str, &str)] = &[
    (
        "",
        "| [Device] | a | down | down | down | [Clear saves] a | b [Test screen and keys] a | up left a",
    ),
    ("", "[Shark] a | [Size] left | [How to play] | b [Tetromino] a | [Size] left"),
    ("", "[Enter a game id] a | up | right | b [Best scores] a | right"),
    ("", "[How to play] a | right | right | right | right | right | right"),
    ("S6-99999", "| x wait 100 | wait 3000 | a wait 900 | y | up | up | [New game] a"),
    ("S1-00001", "FINISH | wait 9000 | y [Main menu] a | [Best scores] a | down down down"),
    (
        "T4-99999",
        "| a | wait 300 a | x x a wait 300 | y [Restart] a | b b ROUND ROUND ROUND | wait 3000 | right",
    ),
    ("T1-00000", "y [Watch the solver] a | y | a right right wait 20000"),
    (
        "S6-00001",
        "y [Watch the solver] a | a x | wait 500 | x x wait 900 | a right right wait 200000",
    ),
    (
        "load shark\n4 4\n1 1 2 -1\n3 4 2 3\n-1 3 4 0\n4 1 3 -1\nend\n",
        "y [New game] a | b [Watch the solver] a",
    ),
    ("load shark\n1 1\n1\nend\n", "wait 100"),
    (
        "load tetromino\n1 4\n-8000 -8000 -8000 -8000\nend\n",
        "| y [New game] a | b [Watch the solver] a | b wait 300 a | wait 3000",
    ),
    (
        "",
        "a a | a | wait 300 x a | y [Levels] a right a | b b b x a x a wait 2000 | right | wait 9000 | b y [Main menu] a [Shark] | a",
    ),
    (
        "",
        "[Tetromino] a a | a | wait 300 a | wait 300 right | b wait 300 left down wait 300 a | wait 3000",
    ),
    ("LARGE 32", "| a | y [Watch the solver] a wait 9000"),
    ("LARGE 500", ""),
    ("solve tetromino\n900 2\n1 2\n3 4\n5 6\n", "| wait 61000"),
    ("solve tetromino\n4 1\n-8000\n-8000\n-8000\n-8000\nend\n", ""),
    ("solve shark\n", ""),
    ("solve shark\n2 1\n1 1\n1 1\nend\n", ""),
    ("solve tetromino\n2 3\n1,000 2 3\n", ""),
];

fn displays() -> Vec<Hardware> {
    let widths = [128, 143, 144, 160, 199, 200, 239, 240, 320];
    let heights = [64, 80, 95, 96, 110, 127, 128, 135, 160, 176, 239, 240];
    let sizes = widths.into_iter().flat_map(|width| heights.map(|height| (width, height)));
    let buttons: [&[Key]; 5] =
        [&Key::ALL, &[], &[Key::B, Key::Press], &[Key::B], &[Key::B, Key::X, Key::Y]];
    let hardware = |(width, height)| Hardware::new(width, height).unwrap().with_loader("RPI-RP2");
    let colour = sizes.flat_map(|size| buttons.map(|buttons| hardware(size).with_buttons(buttons)));
    colour.chain([hardware((128, 64)).monochrome(), hardware((240, 240)).monochrome()]).collect()
}

fn play(console: &mut Console, script: &str) {
    for part in script.split('[') {
        let (label, keys) = part.split_once(']').unwrap_or(("", part));
        for moves in 0.. {
            if label.is_empty() || console.status().selected == Some(label) {
                break;
            }
            assert!(moves < 10, "no row is {label}");
            play(console, "down");
        }
        for step in Script::parse(keys).unwrap() {
            match step {
                Step::Event(event) => console.event(event),
                Step::Ticks(count) => console.tick(count),
            }
        }
    }
}

fn send(console: &mut Console, text: &str) {
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        rest = &rest[console.receive(rest)..];
        console.tick(1);
    }
    console.tick(60);
}

#[test]
fn no_text_or_icon_is_clipped_or_overlaps_on_any_display() {
    let (displays, mut faults) = (displays(), BTreeSet::new());
    let mut check = |console: &mut Console| {
        for &hardware in &displays {
            console.set_hardware(hardware);
            let is_adapted = !hardware.has(Key::B) && console.status().screen.ends_with(['k', 'o']);
            for _ in 0..=usize::from(is_adapted) {
                let draw = || console.render(Pass::Fingerprint(Tiles(&mut [Fingerprint::NONE; _])));
                for fault in audit::faults(Layout::new(hardware).screen, draw) {
                    faults.insert((
                        fault,
                        console.status().screen,
                        hardware.width(),
                        hardware.height(),
                    ));
                }
                if is_adapted {
                    console.keypad.toggle_shift();
                }
            }
        }
        console.set_hardware(Hardware::DEFAULT);
    };
    for (start, scripts) in TOURS {
        let mut console = Box::new(Console::new());
        console.start(1, None, None).unwrap();
        console.event(Event::SetAside { just_now: false });
        if let Ok(id) = start.parse() {
            console.open(Game::Id(id), Mode::Play);
        } else if let Some(side) = start.strip_prefix("LARGE ") {
            let count = side.parse().unwrap();
            let row = "-8000 ".repeat(count) + "\n";
            send(
                &mut console,
                &format!("load tetromino\n{side} {side}\n{}end\n", row.repeat(count)),
            );
        } else {
            send(&mut console, start);
        }
        for script in scripts.split('|') {
            let script = script.replace("ROUND", "wait 300 a wait 300 a");
            while script.contains("FINISH") && !console.status().over {
                play(&mut console, "x wait 1000 a");
            }
            play(&mut console, &script.replace("FINISH", "wait 800"));
            check(&mut console);
        }
    }

    for level in [Puzzle::Shark, Puzzle::Tetromino].into_iter().flat_map(Level::all) {
        if level.lesson().is_some() || level.next().is_none() {
            let mut console = Box::new(Console::new());
            console.start(1, None, None).unwrap();
            console.open(Game::Level(level), Mode::Play);
            check(&mut console);
            while !console.status().over {
                play(&mut console, "x a");
            }
            // The last move is still being animated.
            check(&mut console);
            console.tick(300);
            check(&mut console);
        }
    }

    // Each help page's picture, and each way in which a typed id can stand.
    let mut console = Box::new(Console::new());
    console.start(1, None, None).unwrap();
    console.set_hardware(Hardware::new(128, 64).unwrap());
    play(&mut console, "[How to play] a a");
    for _ in 0..7 {
        check(&mut console);
        play(&mut console, "right");
    }
    play(&mut console, "b [Enter a game id] a");
    for character in "x\u{8}s7\u{8}3x".chars() {
        console.event(Event::Char(character));
        check(&mut console);
    }

    // Every notice, and the question that comes over USB.
    let panic = Fault::PanicAt { file: "sequential-storage-7.1.0/src/item.rs", line: 1234 };
    for (save, fault) in [
        (&b"SMNO\xFF"[..], Fault::Watchdog),
        (b"", Fault::Panic),
        (b"", panic),
        (b"", Fault::ProcessorAt(0x1000_ABCD)),
    ] {
        let mut console = Box::new(Console::new());
        console.start(1, Some(save), Some(fault)).unwrap_err();
        console.open(Game::Id("T1-00000".parse().unwrap()), Mode::Play);
        send(&mut console, "load shark\n1 1\n1\nend\n");
        console.event(Event::SaveFailed);
        for turn in 0..5 {
            check(&mut console);
            play(&mut console, "wait 400 a");
            if turn == 3 {
                console.event(Event::SetAside { just_now: true });
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{}",
        faults.iter().map(|fault| format!("{fault:?}\n")).collect::<String>()
    );
}

#[test]
fn the_audit_finds_clipping_and_overlap() {
    let console = Box::new(Console::new());
    let draw = || console.render(Pass::Fingerprint(Tiles(&mut [Fingerprint::NONE; _])));
    let screen = Layout::new(Hardware::DEFAULT).screen;
    assert!(audit::faults(screen.inset(20), draw).contains(&"\"Move\" is clipped".into()));
    let twice = || (0..2).for_each(|_| draw());
    assert!(audit::faults(screen, twice).contains(&"\"Move\" overlaps \"Move\"".into()));
}
