//! Seeded random key presses, clicks and requests, with invariants checked after each.

use std::collections::BTreeSet;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use oorandom::Rand32;
use sharkmino_core::Puzzle::{Shark, Tetromino};
use sharkmino_core::console::{Event, Hardware, Key, Mode, Painter, Request, Status, check_save};
use sharkmino_handheld::Frame;
use sharkmino_tests::workload;

use crate::rig::{Rig, displays, text};

const PRESSES_A_RUN: u32 = 3_000;

struct Monkey {
    random: Rand32,
    rig: Rig,
    painter: Painter,
    /// What a shell that draws only when asked would show.
    panel: Frame,
    screens: BTreeSet<&'static str>,
    finished: u32,
    /// For keys and for clicks, the ticks until a slip is no longer forgiven.
    cooldowns: [u32; 2],
    slips: u32,
}

impl Monkey {
    fn roll(&mut self, sides: u32) -> u32 {
        self.random.rand_range(0..sides)
    }

    /// Presses a key, and checks that it changed the game only as that key may.
    fn press(&mut self) {
        use Key::*;
        // Menus and thinking would take all the time if Y and X were as common as the rest.
        let keys = [Up, Down, Down, Left, Right, Right, A, A, A, A, B, Press];
        let key = match self.roll(30) {
            0 => Y,
            1 => X,
            _ => keys[self.roll(keys.len() as u32) as usize],
        };
        let [before, after] = self.input(Event::Key { key, down: true });
        if Key::ALL.into_iter().all(|key| self.rig.hardware.has(key)) {
            check_move(key, before, after);
        }
        self.finished += u32::from(after.over && !before.over && after.screen == before.screen);
        self.screens.insert(after.screen);

        let held = if self.roll(50) == 0 { 60 } else { 3 };
        self.tick(held);
        self.input(Event::Key { key, down: false });
        let rest = if self.roll(400) == 0 { 300 } else { 3 };
        self.tick(rest);
        self.rig.serve();
    }

    fn tick(&mut self, ticks: u32) {
        self.rig.console.tick(ticks);
        self.cooldowns = self.cooldowns.map(|left| left.saturating_sub(ticks));
    }

    /// The screen and, in a generated Tetromino game, the round and whether it has been answered.
    fn stage(&mut self) -> (&'static str, Option<[u8; 2]>) {
        let Status { screen, game, .. } = self.rig.status();
        let saved = (screen == "tetromino" && game.is_some()).then(|| self.rig.saved_game());
        (screen, saved.map(|game| [game[6], game[14]]))
    }

    /// Gives the status before and after `event`. Within 0.3 s of a like one that changed the
    /// stage, it must play no move, submit no round, and leave no answer or result.
    fn input(&mut self, event: Event) -> [Status; 2] {
        let kind = usize::from(matches!(event, Event::ClickAt { .. }));
        let (before, stage) = (self.rig.status(), self.stage());
        self.rig.console.event(event);
        let (after, next_stage) = (self.rig.status(), self.stage());
        if self.cooldowns[kind] > 0 && matches!(before.screen, "shark" | "tetromino") {
            let is_undo = after.screen == "shark" && after.moves + 1 == before.moves;
            let is_unchanged = after == before && next_stage == stage;
            let is_menu = after.screen == "menu";
            assert!(is_unchanged || is_undo || is_menu, "{event:?}: {before:?}, {after:?}");
            self.slips += 1;
        }
        if next_stage != stage {
            self.cooldowns[kind] = 30;
        }
        [before, after]
    }

    fn interfere(&mut self) {
        self.cooldowns = [0; 2];
        let puzzle = [Shark, Tetromino][self.roll(2) as usize];
        let longest = [5, 12, 32][self.roll(3) as usize];
        let (seed, side) = (self.roll(u32::MAX).into(), 1 + self.roll(longest) as usize);
        let rows = match puzzle {
            Shark => workload::grid(side, side, -1..=1 + self.roll(6) as i16, seed),
            Tetromino => {
                workload::grid(side, 4 + self.roll(longest + 8) as usize, -8000..=8000, seed)
            }
        };
        let input = text(puzzle, &rows);
        match self.roll(8) {
            0 => self.rig.load(puzzle, &rows, Mode::Play),
            1 => self.rig.load(puzzle, &rows, Mode::Watch),
            2 => drop(self.rig.send(&format!("load {puzzle}\n{input}end\n"))),
            3 => drop(self.rig.send(&format!("solve {puzzle}\n{input}end\n"))),
            4 => drop(self.rig.send(&format!("solve {puzzle}\n{}", &input[..input.len() / 2]))),
            5 => self.rig.console.event(Event::SaveFailed),
            6 => self.rig.console.hang_up(),
            _ => self.rig = self.rig.restarted(),
        }
        // The port's progress is drawn only twice a second, so let it end.
        if self.rig.status().screen == "transfer" {
            self.rig.run("wait 3000");
        }
    }

    /// Every new save is valid, and restores the game that is on the screen.
    fn check_save(&mut self) {
        let before = self.rig.stored.clone();
        let Some(save) = self.rig.save().filter(|save| Some(save) != before.as_ref()) else {
            return;
        };
        let status = self.rig.status();
        if matches!(status.screen, "shark" | "tetromino") {
            assert_eq!(Rig::restored(&save).status(), status);
        } else {
            assert_eq!(check_save(&save), Ok(()));
        }
    }

    /// The bands that were asked for add up to the picture that a full redraw gives.
    fn check_panel(&mut self) {
        self.rig.serve();
        if self.rig.requests.drain(..).any(|request| request == Request::Draw) {
            let buffer = &mut vec![0; 256 << self.roll(5)];
            let Ok(()) = self.painter.paint(&self.rig.console, buffer, &mut self.panel);
        }
        assert!(self.panel == self.rig.frame(), "{:?}", self.rig.status());
    }
}

fn check_move(key: Key, before: Status, after: Status) {
    if before.screen != after.screen || (before.over && matches!(key, Key::A | Key::Left)) {
        return;
    }
    let (points, moves) = (after.score - before.score, after.moves as i32 - before.moves as i32);
    let is_group = |points: i32| points >= 4 && points.isqrt().pow(2) == points;
    let allowed = match (before.screen, key, moves) {
        ("shark", Key::A | Key::Press, 1) => is_group(points) && !before.over,
        ("shark", Key::B, -1) => is_group(-points) && !after.over,
        ("tetromino", Key::A, 1) if before.target.is_some() => after.over,
        ("tetromino", Key::A, 1) => (0..=350).contains(&points) && after.moves <= 5,
        ("shark" | "tetromino", _, _) => before == after,
        ("shark-watch", _, _) => points >= 0 && moves >= 0,
        _ => true,
    };
    assert!(allowed, "{key:?} led from {before:?} to {after:?}");
}

fn run(seed: u64, hardware: Hardware) -> Monkey {
    let mut rig = Rig::new();
    let mut monkey = Monkey {
        random: Rand32::new(seed),
        panel: Frame::new(rig.on(hardware).frame().size(), Rgb565::MAGENTA),
        rig,
        painter: Painter::new(),
        screens: BTreeSet::new(),
        finished: 0,
        cooldowns: [0; 2],
        slips: 0,
    };
    for _ in 0..PRESSES_A_RUN {
        monkey.press();
        if monkey.roll(20) == 0 {
            let (x, y) = (monkey.roll(256) as u16, monkey.roll(256) as u16);
            for _ in 0..=monkey.roll(2) {
                monkey.input(Event::ClickAt { x, y });
                monkey.tick(12);
            }
            let (x, y) = (monkey.roll(400) as u16, monkey.roll(256) as u16);
            monkey.rig.console.event(Event::DragTo { x, y });
        }
        if monkey.roll(200) == 0 {
            monkey.interfere();
        }
        monkey.check_save();
        monkey.check_panel();
    }
    monkey
}

#[test]
fn thousands_of_presses_keep_the_invariants_on_every_display() {
    let runs = std::array::from_fn::<_, 6, _>(|seed| {
        std::thread::spawn(move || run(seed as u64, displays()[seed].1))
    });
    let monkeys = runs.map(|run| run.join().unwrap());
    let screens: BTreeSet<_> = monkeys.iter().flat_map(|monkey| &monkey.screens).collect();
    let finished: u32 = monkeys.iter().map(|monkey| monkey.finished).sum();
    assert!(screens.len() >= 14 && finished >= 20, "{screens:?}, {finished}");
    assert!(monkeys.iter().all(|monkey| monkey.slips > 100));
}
