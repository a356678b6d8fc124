//! Old saves: setting them aside, restoring them, and power cuts during both.

use std::sync::LazyLock;

use sharkmino_core::Puzzle;
use sharkmino_core::console::{Event, Fault, Game, Level, Mode, SAVE_CAPACITY, SaveSummary};
use sharkmino_shell::Boot;
use sharkmino_tests::flash::Tear;
use sharkmino_tests::script::spell_out;

use crate::rig::{AREAS, Rig};
use crate::{BOOT, bare_console, picture_of};

const NONE: &[u8] = &[];
const DAMAGED: &[u8] = b"SMNO\x01 and then rubbish";
const NEWER: &[u8] = b"SMNO\xF0 from a later release";

const RESTORE: &str = "[Restore old save] a wait 400";
const YES: &str = "down a wait 400";
const NO: &str = "a wait 400";

/// Three saves. Each has three stars on a level of its own, and one move in its own game.
static SAVES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| [1, 2, 3].map(|n| save_with(n, true)));

fn save_with(number: usize, has_a_game: bool) -> Vec<u8> {
    let mut console = bare_console(NONE);
    console.open(Game::Level(Level::new(Puzzle::Shark, number).unwrap()), Mode::Play);
    for _ in 0..100 {
        if !console.status().over {
            spell_out(&mut console, "wait 400 x wait 2000 a wait 2000");
        }
    }
    if has_a_game {
        console.open(Game::Id(format!("S3-0000{number}").parse().unwrap()), Mode::Play);
        spell_out(&mut console, "wait 400 a wait 2000");
    }
    console.save(&mut [0; SAVE_CAPACITY]).unwrap().to_vec()
}

fn saves() -> [&'static [u8]; 3] {
    SAVES.each_ref().map(Vec::as_slice)
}

fn after_failed_starts(failed_starts: u8) -> Boot {
    Boot { failed_starts, last_fault: Some(Fault::Panic), ..BOOT }
}

fn summary(save: &[u8]) -> String {
    SaveSummary::of(save).unwrap().to_string()
}

/// The summary of a save with `stars` and the game of the save `number`.
fn playing(stars: u8, number: u8) -> String {
    format!("{stars} stars; S3-0000{number} (1 move) is unfinished")
}

impl Rig {
    /// Switched off, with these records in the areas `current`, `aside` and `swap`.
    fn holding(records: [&[u8]; 3]) -> Self {
        let mut rig = Self::new();
        for (area, record) in [AREAS.current, AREAS.aside, AREAS.swap].into_iter().zip(records) {
            rig.store(area, record);
        }
        rig
    }

    fn records(&self) -> [Vec<u8>; 3] {
        [AREAS.current, AREAS.aside, AREAS.swap].map(|area| self.record(area))
    }

    /// Goes to the Device menu from where a start with `save` leads, and plays `script`.
    fn on_device_menu(&mut self, save: &[u8], script: &str) {
        let mut console = bare_console(save);
        console.event(Event::SetAside { just_now: false });
        let home = if console.status().screen == "menu" { "" } else { "y [Main menu] a" };
        self.play(&spell_out(&mut console, &format!("{home} [Device] a {script}")));
    }

    fn restore_old_save(&mut self, answer: &str) {
        self.on_device_menu(&self.record(AREAS.current), RESTORE);
        self.play(answer);
    }

    /// The same from the main menu, where a no has led.
    fn restore_again(&mut self, answer: &str) {
        let mut console = bare_console(NONE);
        console.event(Event::SetAside { just_now: false });
        spell_out(&mut console, "[Device]");
        self.play(&spell_out(&mut console, &format!("a {RESTORE}")));
        self.play(answer);
    }

    /// Goes from a game to the Device menu, and says whether that has "Restore old save".
    fn offers_old_save(&mut self) -> bool {
        self.on_device_menu(&self.record(AREAS.current), "wait 400");
        let shown = self.panel.picture.borrow();
        let matches = |has_row: &bool| {
            let mut console = bare_console(NONE);
            if *has_row {
                console.event(Event::SetAside { just_now: false });
            }
            spell_out(&mut console, "[Device] a wait 400");
            picture_of(&console) == *shown
        };
        [false, true].into_iter().find(matches).expect("this is not the Device menu")
    }

    /// Runs `action` from the present flash once for each way of cutting the power during it.
    fn at_every_cut(
        &mut self,
        action: impl Fn(&mut Self, (usize, Tear)),
        check: impl Fn(&mut Self),
    ) {
        let before = self.flash.0.borrow().clone();
        for operation in 0.. {
            for tear in [Tear::SomeBits, Tear::After] {
                println!("operation {operation}, {tear:?}");
                self.flash.0.replace(before.clone());
                action(self, (operation, tear));
                let was_cut = matches!(self.flash.0.borrow().cut, Some((0, Tear::Before)));
                self.switch_on(BOOT);
                check(self);
                if !was_cut {
                    return assert!(operation >= 4, "the action wrote almost nothing");
                }
            }
        }
    }
}

#[test]
fn restoring_merges_the_stars_and_takes_the_game_only_after_a_yes() {
    let [first, second, _] = saves();
    let mut rig = Rig::holding([first, second, NONE]);
    rig.switch_on(BOOT);
    rig.restore_old_save(NO);
    assert_eq!(summary(&rig.record(AREAS.current)), playing(6, 1));
    assert_eq!(rig.record(AREAS.aside), second);

    rig.switch_on(BOOT);
    rig.restore_old_save(YES);
    assert_eq!(summary(&rig.record(AREAS.current)), playing(6, 2));
    assert!(!rig.offers_old_save());
    rig.switch_on(BOOT);
    assert!(!rig.offers_old_save());
}

#[test]
fn the_row_goes_after_restoring_with_no_current_save() {
    let mut rig = Rig::holding([NONE, saves()[1], NONE]);
    rig.switch_on(BOOT);
    rig.restore_old_save(YES);
    assert_eq!(summary(&rig.record(AREAS.current)), playing(3, 2));
    assert!(!rig.offers_old_save());
    assert_eq!(rig.records()[1..], [NONE, NONE]);
}

#[test]
fn an_old_save_with_no_unfinished_game_merges_without_a_question() {
    let mut rig = Rig::holding([saves()[0], &save_with(2, false), NONE]);
    rig.switch_on(BOOT);
    rig.restore_old_save("");
    assert_eq!(summary(&rig.record(AREAS.current)), playing(6, 1));
    assert_eq!(rig.records()[1..], [NONE, NONE]);
}

#[test]
fn two_old_saves_merge_at_once_and_offer_their_games_in_turn() {
    let [first, second, third] = saves();
    let mut rig = Rig::holding([first, second, third]);
    rig.switch_on(BOOT);
    rig.restore_old_save(NO);
    assert_eq!(summary(&rig.record(AREAS.current)), playing(9, 1));
    rig.restore_again(YES);
    assert_eq!(summary(&rig.record(AREAS.current)), playing(9, 2));
    assert_eq!(rig.records()[1..], [NONE, third]);
    assert!(rig.offers_old_save());
}

#[test]
fn a_power_cut_during_a_restore_loses_no_star_and_no_game_that_was_wanted() {
    let [first, second, _] = saves();
    Rig::holding([first, second, NONE]).at_every_cut(
        |rig, cut| {
            rig.switch_on(BOOT);
            rig.flash.0.borrow_mut().cut = Some(cut);
            rig.restore_old_save(YES);
        },
        |rig| {
            let [current, aside, _] = rig.records();
            let current = summary(&current);
            let is_unfinished = [playing(3, 1), playing(6, 1)].contains(&current);
            assert!(current == playing(6, 2) || (is_unfinished && aside == second), "{current}");
        },
    );
}

#[test]
fn a_power_cut_while_a_save_is_set_aside_leaves_each_save_once() {
    let [first, second, _] = saves();
    Rig::holding([first, second, NONE]).at_every_cut(
        |rig, cut| {
            rig.cut_at_start = Some(cut);
            rig.switch_on(after_failed_starts(2));
        },
        |rig| {
            let records = rig.records();
            assert!(records == [first, second, NONE] || records == [NONE, second, first]);
        },
    );
}

#[test]
fn a_swap_that_version_0_1_left_half_done_loses_neither_save() {
    let [first, second, _] = saves();
    for (records, offered) in
        [([first, second, first], 2), ([second, second, first], 1), ([second, first, first], 1)]
    {
        let mut rig = Rig::holding(records);
        rig.switch_on(BOOT);
        assert_eq!(rig.record(AREAS.current), records[0]);
        rig.restore_old_save(YES);
        assert_eq!(summary(&rig.record(AREAS.current)), playing(6, offered));
        assert!(!rig.offers_old_save());
    }
}

#[test]
fn a_save_that_is_set_aside_replaces_only_a_damaged_one() {
    let [first, second, third] = saves();
    let long_and_newer = &[NEWER, &[7; 3200]].concat()[..];
    for (failed_starts, before, after) in [
        (1, [first, second, NONE], [first, second, NONE]),
        (2, [first, second, NONE], [NONE, second, first]),
        (3, [first, second, NONE], [NONE, second, first]),
        (2, [first, NEWER, NONE], [NONE, NEWER, first]),
        (2, [first, DAMAGED, second], [NONE, first, second]),
        (2, [first, second, third], [first, second, third]),
        (0, [long_and_newer, second, NONE], [NONE, second, long_and_newer]),
        (0, [NEWER, second, third], [NEWER, second, third]),
        (0, [DAMAGED, second, third], [NONE, second, third]),
    ] {
        let mut rig = Rig::holding(before);
        rig.switch_on(after_failed_starts(failed_starts));
        assert!(rig.records() == after, "{failed_starts} failed starts with {before:?}");
    }
}

#[test]
fn with_three_old_saves_none_is_overwritten_until_one_is_restored() {
    const DISMISS_NOTICES: &str = "wait 400 a wait 400 a wait 400";
    let [first, second, third] = saves();
    let mut rig = Rig::holding([first, second, third]);
    rig.switch_on(after_failed_starts(2));
    rig.play(DISMISS_NOTICES);
    rig.on_device_menu(NONE, RESTORE);
    assert_eq!(rig.records(), [first, second, third]);

    rig.play(NO);
    rig.restore_again(YES);
    let [current, aside, swap] = rig.records();
    assert_eq!([current, aside], [first, second]);
    assert_eq!(summary(&swap), playing(9, 3));
}

#[test]
fn a_save_that_cannot_be_read_at_the_start_is_not_overwritten() {
    let mut rig = Rig::holding([saves()[0], NONE, NONE]);
    rig.flash.0.borrow_mut().is_unreadable = true;
    rig.switch_on(BOOT);
    rig.flash.0.borrow_mut().is_unreadable = false;
    // Past the notices, into the first level, and on to a pause.
    rig.play(&"wait 400 a ".repeat(6));
    rig.play("wait 5000");
    assert_eq!(rig.records(), [saves()[0], NONE, NONE]);
}

#[test]
fn clearing_the_saves_clears_every_area() {
    let mut rig = Rig::holding(saves());
    rig.switch_on(BOOT);
    rig.on_device_menu(saves()[0], "[Clear saves] a wait 400 [Clear them] a");
    assert_eq!(rig.records(), [NONE; 3]);
}
