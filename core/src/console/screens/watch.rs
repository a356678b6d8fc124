//! Watching a solver, or the game that reaches a target.

use super::Route;
use super::screen::{Action, Context, Screen, View, Work};
use crate::Puzzle;
use crate::console::game::{
    GameStatus, Mode, Motion, Origin, Pace, Session, SharkWatch, TetrominoGame, TetrominoReplay,
    TetrominoWatch, Watching,
};
use crate::console::shell::Key;
use crate::console::ui::FontSize::{Medium, Small};
use crate::console::ui::board::BoardView;
use crate::console::ui::grid::GridView;
use crate::console::ui::heat::HeatView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::{Canvas, Shade, card};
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
        match view.session.watching.pace() {
            Pace::Finished => Legend::of_stage(&[Entry::BACK, Entry::MENU]),
            pace => Legend::of_stage(&[
                Entry::key(Key::A, if pace == Pace::Running { "Pause" } else { "Run" }),
                Entry::key(Key::X, "Step"),
                Entry::new(KeyIcon::LeftRight, view.session.settings.speed.label()),
                Entry::BACK,
                Entry::MENU,
            ])
            .also(&[Key::Press]),
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        canvas.layout = view.layout.with_tall_legend();
        match &view.session.watching {
            Watching::Shark(watch) => draw_shark(canvas, watch),
            Watching::Tetromino(watch) => draw_tetromino(canvas, watch),
            Watching::Replay(replay) => draw_replay(canvas, replay),
            Watching::None => {}
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let Session { watching, settings, .. } = context.session;
        match key {
            Key::Y => return Action::Open(Route::Pause(self.0, Mode::Watch)),
            Key::B => return Action::Back,
            Key::A | Key::Press => watching.toggle(),
            Key::X => watching.step(),
            Key::Right => settings.speed = settings.speed.faster(),
            Key::Left => settings.speed = settings.speed.slower(),
            Key::Up | Key::Down => {}
        }
        Action::None
    }

    fn work(&self, session: &Session) -> Work {
        match session.watching.pace() {
            Pace::Running | Pace::Stepping => Work::Lasting,
            Pace::Paused | Pace::Finished => Work::None,
        }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        context.session.watching.tick(context.session.settings.speed)
    }

    fn game_status(&self, view: &View) -> Option<GameStatus> {
        view.session.status(Mode::Watch)
    }
}

fn draw_shark(canvas: &mut Canvas, watch: &SharkWatch) {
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
        let when =
            if watch.pace == Pace::Paused && motion.is_between_phases() { "Next: " } else { "" };
        hud.gain(palette.muted, motion.group().points());
        hud.note(Small, palette.muted, &format_args!("{when}{}", action(motion.phase())));
    } else {
        hud.note(Small, palette.muted, &"No group is left");
    }

    // A board that scrolls is centred on the group.
    let layout = canvas.layout;
    let side = watch.board.side();
    let group = watch.choice.as_ref().map(|choice| &choice.group).or(motion.map(Motion::group));
    let anchor = group.map(Group::anchor).unwrap_or_default();
    let scroll = BoardView::new(layout, side, anchor).scroll_to_show(anchor, usize::MAX);
    let picture =
        BoardView::new(layout, side, scroll).partly_shaded(watch.appeared(), SharkWatch::APPEARING);
    picture.arrows(canvas, motion);
    picture.draw(
        canvas,
        &watch.board,
        motion,
        if motion.is_some() { Shade::NONE } else { Shade::HALF },
    );
    if let Some(choice) = &watch.choice {
        picture.highlight(canvas, &watch.board, &choice.group);
        if let Some(rival) = choice.runner_up.as_ref().filter(|_| choice.rule != Rule::Size) {
            picture.outline(
                canvas,
                |at| rival.contains(at) && !choice.group.contains(at),
                palette.muted,
            );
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

fn draw_tetromino(canvas: &mut Canvas, watch: &TetrominoWatch) {
    let grid = &watch.grid;
    let best = watch.search.best();
    let path = watch.search.path();
    let palette = canvas.palette;
    let is_finished = watch.pace == Pace::Finished;
    let mut hud = Hud::new(canvas);
    hud.best_sum(best);
    if is_finished {
        hud.note(Small, palette.muted, &format_args!("{} tried", watch.tried));
    } else {
        let sum: i32 = path.iter().filter_map(|&cell| grid.get(cell)).map(i32::from).sum();
        hud.note(Medium, palette.accent, &format_args!("Trying {sum}"));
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

fn draw_replay(canvas: &mut Canvas, TetrominoReplay { game, .. }: &TetrominoReplay) {
    let Some(best) = game.placement() else { return };
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    hud.best_sum(Some(best));
    match game.origin {
        Origin::Id(_) => hud.note(
            Small,
            palette.muted,
            &format_args!("Round {}/{}", game.submitted(), TetrominoGame::rounds(game.origin)),
        ),
        Origin::Level(level) => hud.note(Small, palette.muted, &level),
        Origin::Loaded => {}
    }
    let mut picture = GridView::played(canvas.layout, &game.grid, best.corner());
    let cells = best.cells();
    picture.show(best);
    picture.draw(canvas, (&cells, palette.gold), (&cells, palette.text));
}
