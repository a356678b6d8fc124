//! What the ends of both games share: where to go next, and the card of a level.
//!
//! A player who is finishing a game may well press A or X once too often, so neither leads on.

use super::Route;
use super::screen::{Action, Context, Source, Trigger, View};
use crate::console::game::{Game, Mode, Origin, stars_for};
use crate::console::shell::{Hardware, Key};
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, card};
use crate::deals::Level;

/// `undo` is Shark's own entry.
pub(super) fn legend(view: &View, undo: Option<Entry>) -> Legend {
    let (session, hardware) = (view.session, view.layout.hardware);
    let (onward, retry) = match session.level() {
        Some(_) => (Entry::key(next_key(hardware), "Next"), Some(Entry::key(Key::Left, "Retry"))),
        None => (Entry::key(Key::Press, "New"), None),
    };
    let watch = Entry::key(Key::Right, "Watch").when(session.has_target_game());
    let entries: heapless::Vec<_, 5> =
        [Some(onward), retry, undo, Some(watch), Some(Entry::MENU)].into_iter().flatten().collect();
    Legend::of_stage(&entries)
}

pub(super) fn on_key(key: Key, context: &Context) -> Action {
    let Some((puzzle, origin, _)) = context.session.summary(Mode::Play) else {
        return Action::None;
    };
    let start = |source| Action::Start(source, Mode::Play);
    match (key, origin) {
        // These presses may be meant for the game.
        _ if context.guard.is_on() || context.trigger == Trigger::Repeat => Action::None,
        (Key::Right, _) if context.session.has_target_game() => {
            Action::Start(Source::Target, Mode::Watch)
        }
        (Key::Left, Origin::Level(_)) => start(Source::Current(Mode::Play)),
        (_, Origin::Level(level)) if key == next_key(context.layout.hardware) => match level.next()
        {
            Some(next) if context.session.progress.levels.is_open(next) => {
                start(Source::Named(Game::Level(next)))
            }
            _ => Action::Open(Route::Levels(puzzle)),
        },
        (Key::Press, Origin::Id(_) | Origin::Loaded) => start(Source::Named(Game::New(puzzle))),
        _ => Action::None,
    }
}

/// Leaving a level loses nothing, so without a joystick push it need not take a long press.
fn next_key(hardware: Hardware) -> Key {
    if hardware.has(Key::Press) { Key::Press } else { Key::A }
}

pub(super) fn draw_level(canvas: &mut Canvas, level: Level, score: i32) {
    draw_card(
        canvas,
        score,
        level.targets(),
        if level.is_proven() { "Proven best" } else { "Three stars" },
    );
}

/// Compares `score` with the `targets` for one, two and three stars. The last is called `best`.
pub(super) fn draw_card(canvas: &mut Canvas, score: i32, targets: [i32; 3], best: &'static str) {
    let (stars, palette, [one, two, three]) = (stars_for(score, targets), canvas.palette, targets);
    let (name, next) = if stars == 0 { ("One star", one) } else { ("Two stars", two) };
    let bars = [
        ("You", Some(score), palette.accent),
        (name, Some(next), palette.muted),
        (best, Some(three), palette.gold),
    ];
    let verdict = ["No star yet", "Good", "Very good", "Perfect!"][usize::from(stars)];
    card::short_result(canvas, verdict, stars, bars);
}
