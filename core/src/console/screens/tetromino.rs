//! A game of Tetromino, and its result.

use super::screen::{Action, Context, Screen, Shortcut, View, Work};
use super::{Route, result};
use crate::console::game::{GameStatus, HeldPiece, Mode, Origin, Playing, Session, TetrominoGame};
use crate::console::shell::{Key, TICK_MS};
use crate::console::ui::FontSize::Small;
use crate::console::ui::grid::GridView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::{Align, Canvas, Layout, Pixel};
use crate::{Position, Puzzle};

/// How long the last round is shown before the result.
const LAST_ROUND_TICKS: u32 = 2000 / TICK_MS;

#[derive(Default)]
pub(crate) struct TetrominoScreen {
    /// The first cell in view, when the grid is too big for the display.
    scroll: Position,
    /// Ticks until the result is shown.
    delay: u32,
}

impl TetrominoScreen {
    /// The grid, with the piece in view, or the best placement once that is shown.
    fn picture<'a>(&self, game: &'a TetrominoGame, layout: Layout) -> GridView<'a> {
        let layout = layout.with_caption(lesson(game).is_some());
        let mut picture = GridView::played(layout, &game.grid, self.scroll);
        for shown in game.placement().into_iter().chain(game.verdict.map(|verdict| verdict.best)) {
            picture.show(shown);
        }
        picture
    }
}

impl Screen for TetrominoScreen {
    fn name(&self) -> &'static str {
        "tetromino"
    }

    fn legend(&self, view: &View) -> Legend {
        let Playing::Tetromino(game) = &view.session.playing else { return Legend::of_stage(&[]) };
        match game.verdict {
            Some(_) if self.delay > 0 => {
                Legend::of_stage(&[Entry::key(Key::A, "Result"), Entry::MENU])
            }
            Some(_) if game.is_over() => result::legend(view, None),
            Some(_) => Legend::of_stage(&[Entry::key(Key::A, "Next round"), Entry::MENU]),
            None => Legend::of_stage(&[
                Entry::new(KeyIcon::Arrows, "Move"),
                Entry::key(Key::Press, "Mirror"),
                Entry::key(Key::X, "Piece"),
                Entry::key(Key::A, "Submit"),
                Entry::key(Key::B, "Turn"),
                Entry::MENU,
            ]),
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let Playing::Tetromino(game) = &view.session.playing else { return };
        let (Some(own), palette) = (game.placement(), canvas.palette) else { return };
        if game.is_over() && self.delay == 0 {
            return draw_result(canvas, game, view.session);
        }
        draw_hud(canvas, game, own.sum());
        let (picture, cells) = (self.picture(game, view.layout), own.cells());
        match (game.verdict, lesson(game)) {
            (Some(verdict), _) => picture.draw(
                canvas,
                (&verdict.best.cells(), palette.gold),
                (&cells, palette.accent),
            ),
            (None, lesson) => {
                picture.draw(canvas, (&cells, palette.accent), (&cells, palette.text));
                GridView::caption(
                    canvas,
                    view.layout.with_caption(lesson.is_some()),
                    lesson.unwrap_or_default(),
                );
            }
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let Playing::Tetromino(game) = &mut context.session.playing else { return Action::None };
        let guard = &mut *context.guard;
        match (game.verdict, key) {
            (_, Key::Y) => return Action::Open(Route::Pause(Puzzle::Tetromino, Mode::Play)),
            (Some(_), Key::A) if self.delay > 0 && !guard.is_on() => self.delay = 0,
            (Some(_), _) if game.is_over() => return result::on_key(key, context),
            (Some(_), Key::A) => {
                game.next_round();
                self.scroll = Position::default();
                guard.start();
            }
            (Some(_), _) => {}
            (None, Key::A) if guard.is_on() => {}
            (None, Key::A) => {
                game.submit();
                // A level keeps its answer hidden after a miss, so that it can be tried again.
                let is_hidden =
                    game.origin.level().is_some_and(|level| game.score() < level.target());
                self.delay = if game.is_over() && !is_hidden { LAST_ROUND_TICKS } else { 0 };
                guard.start();
            }
            (None, _) => {
                // The player has seen this round, so the next A is meant for it.
                guard.stop();
                match (key, key.direction()) {
                    (_, Some(direction)) => game.piece.shift(direction, &game.grid),
                    (Key::B, None) => game.piece.turn(&game.grid),
                    (Key::X, None) => game.piece.swap(&game.grid),
                    (_, None) => game.piece.mirror(&game.grid),
                }
            }
        }
        self.scroll = self.picture(game, context.layout).scroll();
        context.session.record_progress();
        Action::None
    }

    /// Scrolling would take the cell from under the pointer, so the piece stays in view instead.
    fn on_pointer(&mut self, pixel: Pixel, context: &mut Context) -> Option<Key> {
        let Playing::Tetromino(game) = &mut context.session.playing else { return None };
        let picture = self.picture(game, context.layout);
        let hand = HeldPiece::around(picture.cell_at(pixel)?, game.piece.shape, &game.grid);
        if let Some(hand) = hand.filter(|_| game.verdict.is_none()) {
            (self.scroll, game.piece.corner) =
                (picture.scroll(), picture.nearest_in_view(hand.corner, hand.shape));
        }
        Some(Key::A)
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Option<Key> {
        let Playing::Tetromino(game @ TetrominoGame { verdict: None, .. }) =
            &mut context.session.playing
        else {
            return None;
        };
        match shortcut {
            Shortcut::RightClick => return Some(Key::X),
            Shortcut::Wheel { up } => game.piece.roll(!up, &game.grid),
            Shortcut::Undo | Shortcut::Char(_) => {}
        }
        None
    }

    fn work(&self, _: &Session) -> Work {
        if self.delay > 0 { Work::Brief } else { Work::None }
    }

    fn tick(&mut self, _: &mut Context) -> bool {
        self.delay -= 1;
        self.delay == 0
    }

    fn standing(&self, view: &View) -> Option<GameStatus> {
        view.session.standing(Mode::Play)
    }
}

fn lesson(game: &TetrominoGame) -> Option<&'static str> {
    game.origin.level()?.lesson()
}

fn draw_result(canvas: &mut Canvas, game: &TetrominoGame, session: &Session) {
    let (palette, score) = (canvas.palette, game.score());
    let mut hud = Hud::new(canvas);
    hud.score(palette.text, &score, game.hinted);
    match game.origin {
        Origin::Level(level) => {
            hud.note(Small, palette.muted, &level);
            return result::draw_level(canvas, level, score);
        }
        Origin::Id(id) => hud
            .record(session.progress.records.best(id.preset).of(game.hinted), score.unsigned_abs()),
        Origin::Loaded => {}
    }
    result::draw_card(canvas, score, game.targets(), "Perfect");
}

fn draw_hud(canvas: &mut Canvas, game: &TetrominoGame, sum: i32) {
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    if let Some(level) = game.origin.level() {
        hud.score(palette.accent, &format_args!("Sum {sum}"), game.hinted);
        hud.target(level.target());
        return hud.aside(&level);
    }
    hud.score(palette.text, &game.score(), game.hinted);
    match game.verdict {
        None => hud.focus(&format_args!("Sum {sum}")),
        Some(verdict) => hud.gain(palette.accent, verdict.points),
    }
    if game.origin.id().is_some() {
        let (round, rounds) = (game.tally.round + 1, TetrominoGame::rounds(game.origin));
        hud.note(Small, palette.muted, &format_args!("Round {round}/{rounds}"));
    }
    match (game.verdict, game.tally.streak + 1) {
        (None, _) => {}
        (Some(verdict), _) if !verdict.perfect => {
            hud.remark(Align::Left, palette.accent, &format_args!("Yours {sum}"));
            hud.remark(Align::Right, palette.gold, &format_args!("Best {}", verdict.best.sum()));
        }
        (Some(_), 1) => {
            hud.remark(Align::Centre, palette.gold, &format_args!("{sum} is the best!"))
        }
        (Some(_), streak) => {
            hud.remark(Align::Centre, palette.gold, &format_args!("The best, {streak} in a row!"))
        }
    }
}
