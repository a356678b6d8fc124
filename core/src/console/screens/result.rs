//! The end of a game: its card, and where to go next.

use super::{Action, Route, Source};
use crate::Puzzle;
use crate::console::game::{Game, GameStatus, Mode, Origin, Playing, Session, stars_for};
use crate::console::shell::Key;
use crate::console::ui::FontSize::Small;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, card};

pub(super) fn legend(session: &Session) -> Legend {
    let onward = Entry::key(Key::A, if session.level().is_some() { "Next" } else { "New" });
    let retry = session.level().map(|_| Entry::key(Key::Left, "Retry"));
    let mut undo = None;
    let mut watch = Entry::key(Key::Right, "Watch");
    if let Playing::Shark(game) = &session.playing {
        undo = Some(Entry::key(Key::B, "Undo").when(game.history.played() > 0));
        watch.enabled = game.targets().is_some_and(|[.., target]| target > 0);
    }
    let entries = [Some(onward), retry, undo, Some(watch), Some(Entry::MENU)];
    Legend { is_tall: true, ..Legend::of_stage(entries.into_iter().flatten(), &[]) }
}

pub(super) fn on_key(key: Key, session: &Session) -> Option<Action> {
    let puzzle = session.puzzle(Mode::Play)?;
    let play = |game| Action::Start(Source::Named(game), Mode::Play);
    Some(match (key, session.level()) {
        (Key::A, None) => play(Game::New(puzzle)),
        (Key::A, Some(level)) => match level.next() {
            Some(next) if session.progress.levels.is_open(next) => play(Game::Level(next)),
            _ => Action::Open(Route::Levels(puzzle)),
        },
        (Key::Left, Some(level)) => play(Game::Level(level)),
        (Key::Right, _) => Action::Start(Source::Target, Mode::Watch),
        _ => return None,
    })
}

/// `targets` are the scores for one, two and three stars, once they are known.
pub(super) fn draw(
    canvas: &mut Canvas,
    session: &Session,
    hinted: bool,
    targets: Option<[i32; 3]>,
) {
    let Some(GameStatus { puzzle, origin, score, .. }) = session.status(Mode::Play) else { return };
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    hud.score(palette.text, &score, hinted);
    match origin {
        Origin::Level(level) => hud.note(Small, palette.muted, &level),
        Origin::Id(id) => {
            hud.record(session.progress.records.best(id.preset, hinted), score.unsigned_abs())
        }
        Origin::Loaded => {}
    }

    // The planner's score can be beaten, but a proven best cannot.
    let is_best = origin.level().is_some() || puzzle == Puzzle::Tetromino;
    let stars = targets.map_or(0, |targets| stars_for(score, targets));
    let verdict = match (targets, stars) {
        (None, _) => "No group is left",
        (_, 0) => "No star yet",
        (_, 1) => "Good",
        (_, 2) => "Very good",
        _ if is_best => "Perfect!",
        (Some([.., target]), _) if score > target => "Target beaten!",
        _ => "Target reached",
    };
    let names = if is_best { ["", "", "Best"] } else { ["Par", "", "Target"] };
    card::result(canvas, verdict, score, stars, targets, names);
}
