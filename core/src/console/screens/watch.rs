//! Watching a solver, or the game that reaches a target.

use super::{Action, Context, Route, Screen, View, Work};
use crate::Puzzle;
use crate::console::game::{
    GameStatus, Mode, Motion, Origin, Pace, SearchWatch, Session, SharkWatch, Subject,
    TetrominoGame, Watch, sum_of,
};
use crate::console::shell::Key;
use crate::console::ui::FontSize::{Medium, Small};
use crate::console::ui::board::BoardView;
use crate::console::ui::grid::GridView;
use crate::console::ui::heat::HeatView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::{Canvas, Shade, card, overlay};
use crate::shark::{Group, Phase, Rule};

pub(crate) struct WatchScreen(pub Puzzle);

impl Screen for WatchScreen {
    fn name(&self) -> &'static str {
        match self.0 {
            Puzzle::Shark => "shark-watch",
            Puzzle::Tetromino => "tetromino-watch",
        }
    }

    fn legend(&self, view: &View) -> Legend {
        let pace = view.session.watch.pace;
        if pace == Pace::Finished {
            return Legend::of_stage([Entry::BACK, Entry::MENU], &[]);
        }
        let entries = [
            Entry::key(Key::A, if pace == Pace::Running { "Pause" } else { "Run" }),
            Entry::key(Key::X, "Step"),
            Entry::new(KeyIcon::LeftRight, view.session.settings.speed.label()),
            Entry::BACK,
            Entry::MENU,
        ];
        Legend::of_stage(entries, &[Key::Press])
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        canvas.layout.has_tall_legend = true;
        let watch = &view.session.watch;
        match &watch.subject {
            Subject::Shark(shark) => draw_shark(canvas, shark, watch.pace, watch.appeared()),
            Subject::Search(search) => draw_search(canvas, search, watch.pace == Pace::Finished),
            Subject::Replay(game) => draw_replay(canvas, game),
            Subject::None => {}
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let Session { watch, settings, .. } = context.session;
        match key {
            Key::Y => return Action::Open(Route::Pause(self.0, Mode::Watch)),
            Key::B => return Action::Back,
            Key::X => watch.step(),
            Key::Right => settings.speed = settings.speed.faster(),
            Key::Left => settings.speed = settings.speed.slower(),
            _ if watch.pace == Pace::Running => watch.pace = Pace::Paused,
            _ => watch.pace = Pace::Running,
        }
        Action::None
    }

    fn work(&self, session: &Session) -> Work {
        match session.watch.pace {
            Pace::Running | Pace::Stepping => Work::Lasting,
            Pace::Paused | Pace::Finished => Work::None,
        }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        context.session.watch.tick(context.session.settings.speed)
    }

    fn game_status(&self, view: &View) -> Option<GameStatus> {
        view.session.status(Mode::Watch)
    }
}

fn draw_shark(canvas: &mut Canvas, watch: &SharkWatch, pace: Pace, appeared: u32) {
    let palette = canvas.palette;
    let motion = watch.motion.as_ref();
    let mut hud = Hud::new(canvas);
    hud.score(palette.text, &watch.score, false);
    if let Some(choice) = &watch.choice {
        hud.gain(palette.accent, choice.group.points());
        match &watch.line {
            Some(line) => hud.note(
                Small,
                palette.gold,
                &format_args!("Move {} of {}", watch.turns + 1, line.len()),
            ),
            None => hud.note(Small, palette.gold, &reason(choice.rule)),
        }
    } else if let Some(motion) = motion {
        let when = if pace == Pace::Paused && motion.is_between_phases() { "Next: " } else { "" };
        hud.gain(palette.muted, motion.group().points());
        hud.note(Small, palette.muted, &format_args!("{when}{}", action(motion.phase)));
    } else {
        hud.note(Small, palette.muted, &"No group is left");
    }

    // A board that scrolls is centred on the group.
    let group = watch.choice.as_ref().map(|choice| &choice.group).or(motion.map(Motion::group));
    let anchor = group.map(Group::anchor).unwrap_or_default();
    let side = watch.board.side();
    let mut picture = BoardView::new(canvas.layout, side, anchor).showing(anchor, usize::MAX);
    picture.shaded_rows = side * appeared as usize / Watch::APPEARING as usize;
    let shade = if motion.is_some() { Shade::NONE } else { Shade::HALF };
    picture.arrows(canvas, motion);
    picture.draw(canvas, &watch.board, motion, shade);
    if let Some(choice) = &watch.choice {
        picture.highlight(canvas, &watch.board, &choice.group);
        if let Some(rival) = choice.runner_up.as_ref().filter(|_| choice.rule != Rule::Size) {
            let is_rival = |at| rival.contains(at) && !choice.group.contains(at);
            overlay::outline(canvas, &picture.window, is_rival, palette.muted);
        }
        if matches!(choice.rule, Rule::AnchorRow | Rule::AnchorColumn) {
            picture.cursor(canvas, choice.group.anchor(), true);
        }
    } else if motion.is_none() {
        let room = card::figure_panel(canvas);
        let name = if watch.line.is_some() { "Target" } else { "Par" };
        card::total(canvas, room, name, watch.score, watch.turns);
    }
}

fn reason(rule: Rule) -> &'static str {
    match rule {
        Rule::OnlyGroup => "Only group",
        Rule::Size => "Largest group",
        Rule::Rainbows => "Tie: most rainbows",
        Rule::AnchorRow => "Tie: lowest anchor",
        Rule::AnchorColumn => "Tie: right anchor",
    }
}

fn action(phase: Phase) -> &'static str {
    match phase {
        Phase::Remove => "Remove",
        Phase::Fall => "Fall",
        Phase::Rotate => "Turn",
        Phase::FallAgain => "Fall again",
    }
}

fn draw_search(canvas: &mut Canvas, watch: &SearchWatch, is_finished: bool) {
    let grid = &watch.grid;
    let best = watch.search.best();
    let path = watch.search.path();
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    hud.best_sum(best);
    if is_finished {
        hud.note(Small, palette.muted, &format_args!("{} tried", watch.tried));
    } else {
        hud.note(Medium, palette.accent, &format_args!("Trying {}", sum_of(grid, path)));
    }

    let cells = best.map(|best| best.cells());
    let cells = cells.as_ref().map_or(&[][..], |cells| cells);
    match GridView::watched(canvas.layout, grid) {
        Some(picture) if is_finished => {
            picture.draw(canvas, (cells, palette.gold), (cells, palette.text))
        }
        Some(picture) => picture.draw(canvas, (path, palette.accent), (cells, palette.gold)),
        None => HeatView::of_grid(canvas, grid, path).show_best(canvas, best, |cell| cell),
    }
}

fn draw_replay(canvas: &mut Canvas, game: &TetrominoGame) {
    let Some(best) = game.placement() else { return };
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    hud.best_sum(Some(best));
    match game.origin {
        Origin::Id(_) => hud.round(game),
        Origin::Level(level) => hud.note(Small, palette.muted, &level),
        Origin::Loaded => {}
    }
    let mut picture = GridView::played(canvas.layout, &game.grid, best.corner());
    let cells = best.cells();
    picture.show(best);
    picture.draw(canvas, (&cells, palette.gold), (&cells, palette.text));
}
