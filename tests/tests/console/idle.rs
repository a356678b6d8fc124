//! Starting, resting and the device's own screens.

use sharkmino_core::console::{Event, Fault, Hardware, Key, Mode, Request};

use crate::rig::Rig;

fn saves(rig: &Rig) -> usize {
    rig.requests.iter().filter(|&&request| request == Request::Save).count()
}

#[test]
fn a_resting_console_draws_nothing_and_wakes_only_to_dim_and_go_dark() {
    let mut rig = Rig::game("S3-04217", Mode::Play);
    let frame = rig.run("a wait 5000").frame();
    rig.requests.clear();
    let mut levels = vec![rig.console.backlight()];
    while let Some(ticks) = rig.console.next_tick() {
        rig.console.tick(ticks);
        rig.serve();
        levels.push(rig.console.backlight());
    }
    assert_eq!((levels, &rig.requests), (vec![100, 20, 0], &vec![]));
    assert!(rig.frame() == frame);
}

#[test]
fn the_key_that_wakes_a_dark_display_does_nothing_else_even_if_held() {
    for waking in ["a", "hold right 2000"] {
        let mut rig = Rig::game("S3-04217", Mode::Play);
        let frame = rig.run("wait 200000").frame();
        assert_eq!(rig.console.backlight(), 0);
        assert!(rig.run(waking).frame() == frame);
        assert_eq!(rig.console.backlight(), 100);
        assert_eq!(rig.run("a").status().moves, 1);
    }
}

#[test]
fn a_running_watch_keeps_the_light_on() {
    let mut rig = Rig::game("S6-04217", Mode::Watch);
    assert!(!rig.run("wait 100000").status().over);
    assert_eq!(rig.console.backlight(), 100);
}

#[test]
fn saving_waits_for_a_pause_and_for_something_to_save() {
    let mut rig = Rig::game("S6-04217", Mode::Play);
    rig.run(&"x wait 3000 a wait 1500 ".repeat(3));
    assert_eq!(saves(&rig), 0);
    assert_eq!(saves(rig.run("wait 2000")), 1);
    assert_eq!(saves(rig.run("y down wait 5000 b wait 5000")), 1);
}

#[test]
fn a_failed_save_is_reported_once_and_offered_again() {
    let mut rig = Rig::game("S3-04217", Mode::Play);
    rig.run("wait 3000").console.event(Event::SaveFailed);
    assert_eq!(rig.run("a").status().screen, "notice", "that key was meant for the game");
    assert_eq!(saves(rig.run("wait 200 a wait 3000")), 2);
    rig.console.event(Event::SaveFailed);
    assert_eq!(rig.standing(), ("shark", 0, 0));
}

#[test]
fn a_fault_is_reported_over_the_saved_game() {
    let save = Rig::game("S3-04217", Mode::Play).run("a").save();
    let mut rig = Rig::unplugged();
    rig.console.start(1, save.as_deref(), Some(Fault::Watchdog)).unwrap();
    assert_eq!(rig.status().screen, "notice");
    assert_eq!(rig.run("a").standing(), ("shark", 4, 1));
}

#[test]
fn the_chord_at_power_on_clears_saves_only_after_a_yes() {
    let save = Rig::game("S3-04217", Mode::Play).run("a").save();
    for (answer, standing) in
        [("a", ("shark", 4, 1)), ("b", ("shark", 4, 1)), ("[Clear them] a", ("menu", 0, 0))]
    {
        let mut rig = Rig::unplugged();
        let hold = |rig: &mut Rig, down| {
            [Key::B, Key::Y]
                .into_iter()
                .for_each(|key| rig.console.event(Event::Key { key, down }));
        };
        hold(&mut rig, true);
        rig.console.start(1, save.as_deref(), None).unwrap();
        hold(rig.run("wait 1000"), false);
        assert_eq!(rig.run("wait 100").status().screen, "question");
        assert_eq!(rig.run(answer).run("wait 5000").standing(), standing);
        assert_eq!(rig.requests.contains(&Request::ClearSaves), answer == "[Clear them] a");
        assert_eq!(saves(&rig), 0);
    }
}

#[test]
fn the_loader_comes_after_its_screen_and_a_save() {
    let mut rig = Rig::game("S3-04217", Mode::Play);
    rig.run("a y [Main menu] a [Device] a [Update firmware] a");
    assert!(rig.requests.ends_with(&[Request::Draw, Request::Save, Request::Loader]));
}

#[test]
fn the_self_test_takes_every_key_and_ends_on_a_button_pressed_twice() {
    let mut rig = Rig::new();
    assert_eq!(
        rig.run("[Device] a [Test screen and keys] a  up up down left right press a b x y b")
            .status()
            .screen,
        "self-test"
    );
    assert_eq!(rig.run("b").status().screen, "menu");
}

#[test]
fn play_without_a_pause_is_saved_every_half_minute() {
    let mut rig = Rig::game("S6-04217", Mode::Play);
    // A move every two seconds.
    for played in 1..=45 {
        assert_eq!(rig.run("x wait 1800 a").status().moves, played);
        let saved = rig.stored.as_ref().map_or(0, |save| Rig::restored(save).status().moves);
        assert!(played - saved <= 15, "{saved} of {played} moves are saved");
    }
    assert_eq!(saves(&rig), 3);
}

#[test]
fn a_display_that_is_always_on_never_dims_or_swallows_a_key() {
    let mut rig = Rig::game("S3-04217", Mode::Play);
    rig.on(Hardware::DEFAULT.always_on()).run("wait 200000");
    assert_eq!((rig.console.backlight(), rig.console.next_tick(), saves(&rig)), (100, None, 1));
    assert_eq!(rig.run("a").status().moves, 1);
}
