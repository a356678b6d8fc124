//! Levels, stars and targets.

use sharkmino_core::Puzzle::{self, Shark, Tetromino};
use sharkmino_core::console::Mode::Play;
use sharkmino_core::console::{Console, Game, Level, Script, Status, Step};

use crate::rig::{HINTED_MOVE, Rig};

/// The three best moves of the first Shark level.
pub const FIRST_LEVEL: &str = "hold up 400 hold left 400 a  hold up 400 hold right 400 down a  a";

fn levels(puzzle: Puzzle) -> impl Iterator<Item = Level> {
    (1..).map_while(move |number| Level::new(puzzle, number))
}

/// The stars on the first Shark level, unaided and hinted, and whether it has been revealed.
fn first_record(rig: &mut Rig) -> (u8, u8, bool) {
    // The save ends with that record, no Tetromino level, no mark and the checksum.
    let save = rig.restarted().save().unwrap();
    let byte = save[save.len() - 7];
    (byte & 3, byte >> 2 & 3, byte & 16 != 0)
}

#[test]
fn hints_reach_the_target_of_every_shark_level() {
    for level in levels(Shark) {
        let Status { score, stars, target, .. } =
            Rig::level(Shark, level.number()).finish("x a").status();
        assert_eq!((Some(score), stars), (target, Some(3)), "{level}");
    }
}

#[test]
fn the_game_to_watch_ends_on_the_target_of_every_level() {
    for level in levels(Shark).chain(levels(Tetromino)) {
        let mut rig = Rig::level(level.puzzle(), level.number());
        rig.finish(if level.puzzle() == Shark { "x a" } else { "a" }).run("wait 3000 right");
        let end = rig.run("right right").settle().status();
        assert!(end.screen.ends_with("-watch") && end.over, "{level}: {end:?}");
        assert_eq!(end.score, level.target(), "{level}");
        assert_eq!(rig.run("b").status().screen, level.puzzle().name());
    }
}

#[test]
fn stars_stay_and_hinted_ones_are_kept_apart() {
    let mut rig = Rig::level(Shark, 1);
    assert_eq!((rig.status().stars, rig.status().target), (Some(0), Some(27)));
    assert_eq!(first_record(rig.run(FIRST_LEVEL)), (3, 0, false));
    assert_eq!(rig.run("wait 1500 left").restarted().status().stars, Some(3));
    assert_eq!(first_record(rig.finish("x a")), (3, 3, true));
    assert_eq!(Rig::game("S1-00001", Play).status().stars, None);
}

#[test]
fn watching_the_target_makes_later_tries_hinted_but_not_this_one() {
    let mut rig = Rig::level(Shark, 1);
    rig.run(FIRST_LEVEL).run("wait 1500 right y [Main menu] a");
    assert_eq!(first_record(&mut rig), (3, 0, true));
    let mut rig = rig.restarted();
    rig.console.open(Game::New(Tetromino), Play);
    let mut rig = rig.restarted();
    rig.console.open(Game::Level(Level::new(Shark, 1).unwrap()), Play);
    assert_eq!(first_record(rig.run(FIRST_LEVEL)), (3, 3, true));

    let mut rig = Rig::game("S1-00001", Play);
    let end =
        rig.finish("a").run("wait 4000 right y [Main menu] a [Continue] a").restarted().status();
    let records = |rig: &mut Rig| [10, 14].map(|at| i32::from(rig.save().unwrap()[at]));
    assert_eq!(records(&mut rig), [end.score, 0]);
    assert_eq!(records(rig.restarted().run("b wait 300 a")), [end.score, end.score]);
}

#[test]
fn a_missed_tetromino_level_can_be_tried_again_unaided() {
    let mut rig = Rig::level(Tetromino, 1);
    assert_eq!((rig.run("a").status().over, rig.status().stars), (true, Some(0)));
    let tries = ["down", "down down", "right"]
        .map(|way| rig.run("wait 3000 left").run(way).run("wait 300 a").status());
    assert!(tries.iter().any(|end| Some(end.score) == end.target), "{tries:?}");
    let save = rig.save().unwrap();
    assert_eq!(save[save.len() - 6], 3);
}

#[test]
fn the_map_opens_three_levels_ahead() {
    let chosen = |rig: &mut Rig, script| rig.restarted().run(script).status().target;
    let target = |number| Some(Level::new(Shark, number).unwrap().target());
    let mut rig = Rig::new();
    assert_eq!(rig.run("a a").status().screen, "levels");
    assert_eq!(chosen(&mut rig, "a a right right a"), target(3));
    assert_eq!(chosen(&mut rig, "a a right right right a"), None);
    rig.run("a").run(FIRST_LEVEL);
    assert_eq!(chosen(&mut rig, "a"), target(2));
    assert_eq!(chosen(&mut rig, "y [Levels] a right right right a"), target(4));
}

#[test]
fn a_level_in_progress_is_saved_and_not_replaced_without_a_yes() {
    let mut rig = Rig::level(Shark, 20).run("x a").restarted();
    let standing = rig.status();
    assert_eq!(standing.moves, 1);
    assert_eq!(rig.run("y [Levels] a a").status(), standing);
    assert_eq!(rig.run("y [Levels] a up up up left left a").status().screen, "question");
}

#[test]
fn a_free_game_has_one_target_whatever_the_hints_and_the_capacities() {
    const WATCH: &str = "wait 9000 right right right wait 200000";
    for id in ["S1-00001", "S3-02819", "S6-00003"] {
        let mut targets = vec![];
        for way in ["x wait 1000 a", HINTED_MOVE, "x wait 300 a x a b"] {
            let mut rig = Rig::game(id, Play);
            let save = rig.run(way).run("x wait 3000").finish("x a").save();
            targets.push(rig.run(WATCH).standing());

            let mut small = Box::new(Console::<2, 4, 512>::with_capacities());
            small.start(1, save.as_deref(), None).unwrap();
            Script::parse(WATCH).unwrap().for_each(|step| match step {
                Step::Event(event) => small.event(event),
                Step::Ticks(count) => small.tick(count),
            });
            assert_eq!(small.status(), rig.status());
        }
        targets.dedup();
        assert!(matches!(targets[..], [("shark-watch", 1.., _)]), "{id}: {targets:?}");
    }
}

#[test]
fn a_perfect_tetromino_game_is_watched_round_by_round() {
    let mut rig = Rig::game("T2-04217", Play);
    rig.finish("down a").run("wait 3000 right a");
    let scores = [(); 5].map(|()| (rig.status().score, rig.run("x")).0);
    assert_eq!((scores, rig.status().over), ([150, 350, 600, 900, 1250], true));
}

#[test]
fn a_alone_reaches_the_first_lesson_plays_it_and_goes_on() {
    let target = |number| Some(Level::new(Shark, number).unwrap().target());
    let mut rig = Rig::new();
    assert_eq!((rig.run("a a a").standing(), rig.status().target), (("shark", 0, 0), target(1)));
    assert_eq!(rig.finish("a").run("wait 1500 a").status().target, target(2));
    assert_eq!(rig.finish("a").run("wait 1500").click(120, 100).status().target, target(3));
}

#[test]
fn watching_the_solver_on_a_level_shows_three_stars_and_is_a_hint() {
    for number in [3, 6] {
        let mut rig = Rig::level(Shark, number);
        let end = rig.run("y [Watch the solver] a wait 1000 y [Restart] a").settle().status();
        assert_eq!((end.screen, Some(end.score)), ("shark-watch", end.target));
        assert_eq!(rig.run("b").standing(), ("shark", 0, 0));
        assert!(rig.is_hinted());
    }
}
