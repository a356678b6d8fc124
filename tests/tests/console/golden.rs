//! Every screen against its picture in `tests/golden`, and a few on other displays too.
//! `docs/contributing.md` says how to refresh them and how to look at the rest.

use std::path::Path;

use sharkmino_core::Puzzle::{Shark, Tetromino};
use sharkmino_core::console::Mode::{Play, Watch};
use sharkmino_core::console::{Event, Fault, Key};
use sharkmino_handheld::Frame;
use sharkmino_tests::picture::load_png;
use sharkmino_tests::workload;

use crate::levels::FIRST_LEVEL;
use crate::rig::{HINTED_MOVE, Rig, Rows, displays, rows, text};

/// The screens that are also kept for the other displays.
const ON_EVERY_DISPLAY: [&str; 4] = ["home", "levels", "shark-hint", "tetromino-missed"];

impl Rig {
    /// The picture on each of the displays, with the end of its file's name.
    fn pictures(&mut self) -> Vec<(&'static str, Frame)> {
        displays().map(|(suffix, hardware)| (suffix, self.on(hardware).frame())).into()
    }
}

fn check(screens: &[(&str, Vec<(&str, Frame)>)]) {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden");
    let refresh = std::env::var_os("REFRESH_GOLDEN").is_some();
    let mut changed = vec![];
    for (name, (suffix, frame)) in
        screens.iter().flat_map(|(name, all)| all.iter().map(move |one| (name, one)))
    {
        let file = format!("{name}{suffix}.png");
        if let Some(gallery) = std::env::var_os("GALLERY") {
            frame.save_png(&Path::new(&gallery).join(&file)).unwrap();
        }
        let is_kept = suffix.is_empty() || ON_EVERY_DISPLAY.contains(name);
        if is_kept && load_png(&golden.join(&file)).ok().as_ref() != Some(frame) {
            let folder = if refresh { &golden } else { Path::new(env!("CARGO_TARGET_TMPDIR")) };
            frame.save_png(&folder.join(&file)).unwrap();
            changed.push(folder.join(file));
        }
    }
    assert!(refresh || changed.is_empty(), "these differ from {golden:?}: {changed:#?}");
}

#[test]
fn menus() {
    let after = |script| Rig::new().run(script).pictures();
    let mut typing = Rig::new();
    typing.run("[Enter a game id] a");
    "S7-12345".chars().for_each(|character| typing.console.event(Event::Char(character)));
    check(&[
        ("home", Rig::game("S3-04217", Play).run("y [Main menu] a").pictures()),
        ("home-first-time", after("")),
        ("menu-shark", after("[Shark] a")),
        ("menu-tetromino", after("[Tetromino] a [Size]")),
        ("menu-device", after("[Device] a")),
        ("menu-game", Rig::game("S3-04217", Play).run("y").pictures()),
        ("menu-watch", Rig::game("T2-04217", Watch).run("y").pictures()),
        ("game-id", after("[Enter a game id] a right right right up up up up right down")),
        (
            "scores",
            Rig::game("S1-00001", Play)
                .finish(HINTED_MOVE)
                .run("y [Main menu] a [Best scores] a")
                .pictures(),
        ),
        ("help-groups", after("[How to play] a")),
        ("help-turns", after("[How to play] a right")),
        ("help-par", after("[How to play] a right right")),
        ("help-pieces", after("[Tetromino] a [How to play] a")),
        ("help-points", after("[Tetromino] a [How to play] a right")),
        ("help-levels", after("[How to play] a left left")),
        ("help-stars", after("[How to play] a left")),
        ("game-id-mistyped", typing.pictures()),
        ("menu-update", after("[Device] a [Update firmware]")),
        ("loader", after("[Device] a [Update firmware] a")),
    ]);
}

#[test]
fn questions_and_notices() {
    let started = |save: Option<&[u8]>, fault| {
        let mut rig = Rig::unplugged();
        assert_eq!(rig.console.start(1, save, fault).is_err(), save.is_some());
        rig.pictures()
    };
    let (mut failing, mut testing) = (Rig::new(), Rig::new());
    failing.console.event(Event::SaveFailed);
    testing
        .run("[Device] a [Test screen and keys] a up left a y")
        .console
        .event(Event::Key { key: Key::X, down: true });
    let file = "embassy-rp-0.10.0/src/i2c.rs";
    check(&[
        ("question-replace", Rig::game("S3-04217", Play).run("a y [New game] a").pictures()),
        ("question-clear", Rig::new().run("[Device] a [Clear saves] a").pictures()),
        ("notice-panic", started(None, Some(Fault::Panic))),
        ("notice-panic-at", started(None, Some(Fault::PanicAt { file, line: 417 }))),
        ("notice-hard-fault", started(None, Some(Fault::ProcessorAt(0x1000_2F4C)))),
        ("notice-watchdog", started(None, Some(Fault::Watchdog))),
        ("notice-damaged", started(Some(b"rubbish"), None)),
        ("notice-newer", started(Some(b"SMNO\xFF"), None)),
        ("notice-save-failed", failing.pictures()),
        ("self-test", testing.pictures()),
    ]);
}

#[test]
fn shark_games() {
    let after = |id, script| Rig::game(id, Play).run(script).pictures();
    let loaded = |rows: &Rows| Rig::loaded(Shark, rows, Play).settle().pictures();
    check(&[
        ("shark-6", after("S1-04217", "wait 100")),
        ("shark-10", after("S3-04217", "wait 100")),
        ("shark-15", after("S5-04217", "wait 1000")),
        ("shark-20", after("S6-04217", "wait 1000")),
        ("shark-32", loaded(&workload::grid(32, 32, -1..=6, 1))),
        ("shark-2", loaded(&rows(&[[5, 0], [6, -1]]))),
        ("shark-no-move", loaded(&rows(&[[1]]))),
        ("shark-thinking", after("S6-04217", "wait 1000 x wait 600")),
        ("shark-hint", after("S3-04217", "x wait 1000 a x wait 1000 a x wait 1000 a x wait 1000")),
        ("shark-removing", after("S3-04217", "hold a 0")),
        ("shark-turning", after("S3-04217", "a wait 380")),
        ("shark-turning-20", after("S6-04217", "a wait 420")),
        ("shark-result", Rig::game("S3-04217", Play).finish(HINTED_MOVE).settle().pictures()),
    ]);
}

#[test]
fn levels() {
    let mut rig = Rig::level(Shark, 1);
    rig.run(FIRST_LEVEL);
    for _ in 0..7 {
        rig.run("wait 1500 a").finish("x a");
    }
    check(&[
        ("levels", rig.run("y [Levels] a right").pictures()),
        ("home-stars", rig.run("b [Main menu] a [Shark]").pictures()),
        ("level-shark-lesson", Rig::level(Shark, 4).pictures()),
        ("level-shark", Rig::level(Shark, 60).pictures()),
        ("level-shark-result", Rig::level(Shark, 1).run(FIRST_LEVEL).settle().pictures()),
        (
            "level-shark-watch",
            Rig::level(Shark, 12).finish("x a").run("wait 1500 right").pictures(),
        ),
        ("level-tetromino-lesson", Rig::level(Tetromino, 7).pictures()),
        ("level-tetromino", Rig::level(Tetromino, 30).run("x x down").pictures()),
        ("level-tetromino-result", Rig::level(Tetromino, 9).run("down a").pictures()),
    ]);
}

#[test]
fn shark_watches() {
    let tie = rows(&[[1, 1, 2, -1], [3, 4, 2, 3], [-1, 3, 4, 0], [4, 1, 3, -1]]);
    check(&[
        ("shark-watch", Rig::game("S3-04217", Watch).pictures()),
        (
            "shark-watch-20",
            Rig::game("S6-04217", Watch).run("wait 60000 a x x x wait 500").pictures(),
        ),
        ("shark-watch-tie", Rig::loaded(Shark, &tie, Watch).pictures()),
        ("shark-watch-falling", Rig::game("S1-04217", Watch).run("wait 1340").pictures()),
        ("shark-watch-end", Rig::game("S1-04217", Watch).settle().pictures()),
    ]);
}

#[test]
fn tetromino_games() {
    let after = |id, script| Rig::game(id, Play).run(script).pictures();
    let extreme = workload::grid(32, 32, -8000..=8000, 2);
    let strip = rows(&[[1, 2, 3, 4]]);
    check(&[
        ("tetromino-smallest", after("T1-04217", "x down right")),
        ("tetromino", after("T2-04217", "x x down right right")),
        ("tetromino-largest", after("T4-04217", "x x x x b down down right right")),
        ("tetromino-picking", Rig::game("T2-04217", Play).drag(&[(100, 40), (170, 40)]).pictures()),
        ("tetromino-missed", after("T2-04217", "x x down right right a")),
        ("tetromino-result", Rig::game("T2-04217", Play).finish("down a").settle().pictures()),
        (
            "tetromino-replay",
            Rig::game("T2-04217", Play)
                .finish("down a")
                .run("wait 3000 right wait 3000")
                .pictures(),
        ),
        ("tetromino-found", Rig::loaded(Tetromino, &strip, Play).run("a").pictures()),
        (
            "tetromino-scrolled",
            Rig::loaded(Tetromino, &extreme, Play)
                .run("x x hold down 1200 hold right 900")
                .pictures(),
        ),
    ]);
}

/// Hills and noise, so that a heat map has something to show.
fn landscape(rows: usize, columns: usize) -> Rows {
    let mut grid = workload::grid(rows, columns, 1..=300, 3);
    for (row, values) in grid.iter_mut().enumerate() {
        for (column, value) in values.iter_mut().enumerate() {
            let ridge =
                |at: usize, period: usize| (at % period).abs_diff(period / 2) * 700 / period;
            *value += (ridge(row + column / 3, rows * 2 / 3) + ridge(column, columns / 2)) as i16;
        }
    }
    grid
}

#[test]
fn tetromino_watches() {
    let watch = |rows: &Rows, script| Rig::loaded(Tetromino, rows, Watch).run(script).pictures();
    check(&[
        ("tetromino-watch", Rig::game("T2-04217", Watch).run("wait 20000 a").pictures()),
        ("tetromino-watch-end", Rig::game("T4-04217", Watch).settle().pictures()),
        ("tetromino-watch-small-print", watch(&workload::grid(10, 10, 1..=999, 4), "wait 30000")),
        ("tetromino-watch-32", watch(&workload::grid(32, 32, -8000..=-1000, 2), "wait 30000")),
        ("heat-map", watch(&landscape(240, 240), "")),
    ]);
}

#[test]
fn serial_requests() {
    let sent = |mut rig: Rig, request: &str| {
        rig.send(request);
        rig.run("wait 400").pictures()
    };
    let large = text(Tetromino, &landscape(96, 96));
    let board = text(Shark, &workload::grid(6, 6, -1..=3, 5));
    let grid = text(Tetromino, &workload::grid(5, 5, 1..=99, 5));
    let half = |text: &str| {
        text.lines().take(text.lines().count() * 3 / 5).collect::<Vec<_>>().join("\n") + "\n"
    };
    check(&[
        ("usb-reading", sent(Rig::new(), &format!("solve shark\n{}", half(&board)))),
        ("usb-reading-large", sent(Rig::new(), &format!("solve tetromino\n{}", half(&large)))),
        ("usb-shark", sent(Rig::new(), &format!("solve shark\n{board}end\n"))),
        ("usb-tetromino", sent(Rig::new(), &format!("solve tetromino\n{grid}end\n"))),
        ("usb-error", sent(Rig::new(), "solve shark\n3 2\n1 1 1\n2 2\n1 1 1\nend\n")),
        ("usb-question", sent(Rig::game("S3-04217", Play), &format!("load shark\n{board}end\n"))),
    ]);
}
