//! A game of Shark, and its result.

use super::screen::{Action, Context, Screen, Shortcut, Trigger, View, Work};
use super::{Route, result};
use crate::console::game::{GameStatus, Mode, Playing, Rating, Session, SharkGame};
use crate::console::shell::Key;
use crate::console::ui::FontSize::Small;
use crate::console::ui::board::BoardView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, Layout, Pixel, Shade, card};
use crate::{Position, Puzzle};

/// A board that scrolls shows so many cells beyond the cursor.
const CELLS_AHEAD: usize = 2;

#[derive(Default)]
pub(crate) struct SharkScreen {
    /// The first cell in view, when the board is too big for the display.
    scroll: Position,
}

impl SharkScreen {
    pub fn new(view: &View) -> Self {
        let mut screen = Self::default();
        if let Playing::Shark(game) = &view.session.playing {
            screen.follow(game, view.layout, usize::MAX);
        }
        screen
    }

    /// The board, with the cursor in view.
    fn picture(&self, game: &SharkGame, layout: Layout) -> BoardView {
        let (side, layout) =
            (game.history.board().side(), layout.with_caption(lesson(game).is_some()));
        BoardView::new(
            layout,
            side,
            BoardView::new(layout, side, self.scroll).scroll_to_show(game.cursor(), 0),
        )
    }

    fn follow(&mut self, game: &SharkGame, layout: Layout, margin: usize) {
        self.scroll = self.picture(game, layout).scroll_to_show(game.cursor(), margin);
    }
}

impl Screen for SharkScreen {
    fn name(&self) -> &'static str {
        "shark"
    }

    fn legend(&self, view: &View) -> Legend {
        let Playing::Shark(game) = &view.session.playing else { return Legend::of_stage(&[]) };
        let undo = Entry::key(Key::B, "Undo").when(game.history.played() > 0);
        let take = Entry::key(Key::A, if game.would_redo() { "Redo" } else { "Take" });
        if game.shows_result() {
            result::legend(view, Some(undo))
        } else {
            Legend::of_stage(&[
                take.when(game.selection().is_some()),
                undo,
                Entry::key(Key::X, "Hint"),
                Entry::MENU,
            ])
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let Playing::Shark(game) = &view.session.playing else { return };
        draw_hud(canvas, game, view.session);
        if let Some(level) = game.origin.level().filter(|_| game.shows_result()) {
            return result::draw_level(canvas, level, game.history.score() as i32);
        }
        let (board, motion, picture) =
            (game.history.board(), game.motion(), self.picture(game, view.layout));
        let selection = game.selection().filter(|_| motion.is_none());
        let hint = game.shown_hint().map(|(anchor, _)| anchor).filter(|_| motion.is_none());
        let is_on_hint = selection.zip(hint).is_some_and(|(group, anchor)| group.contains(anchor));
        let shows_card = game.shows_result() && game.history.played() > 0;
        let shade = match hint {
            _ if shows_card => Shade::DEEP,
            Some(_) => Shade::HALF,
            None if picture.is_crowded() => Shade::SLIGHT,
            None => Shade::NONE,
        };
        picture.arrows(canvas, motion);
        picture.draw(canvas, board, motion, shade);
        if let Some(lesson) = lesson(game) {
            BoardView::caption(canvas, view.layout.with_caption(true), lesson);
        }
        if let Some(group) = selection {
            picture.highlight(canvas, board, group);
        }
        // In colour, a golden cursor is enough to mark the hint that it is on.
        let outlined = hint.filter(|_| !is_on_hint || view.layout.hardware.is_monochrome());
        if let Some(group) = outlined.and_then(|anchor| board.group_at(anchor)) {
            picture.outline(canvas, |at| group.contains(at), canvas.palette.gold);
        }
        if shows_card {
            draw_result(canvas, game);
        } else if motion.is_none() && !game.is_over() {
            picture.cursor(canvas, game.cursor(), is_on_hint);
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let Playing::Shark(game) = &mut context.session.playing else { return Action::None };
        let is_double_click =
            context.trigger == Trigger::Pointer && key == Key::A && context.guard.is_on();
        if game.motion().is_some() {
            if is_double_click {
                return Action::None;
            }
            // A key acts on the board as it stands after the move.
            game.skip_animation();
            if game.is_over() {
                context.guard.start();
            }
        }
        match (key, key.direction()) {
            (Key::Y, _) => return Action::Open(Route::Pause(Puzzle::Shark, Mode::Play)),
            (Key::B, _) => game.undo(context.checkpoints),
            _ if game.is_over() => return result::on_key(key, context),
            (Key::X, _) => game.hint(),
            (_, Some(direction)) => game.move_cursor(direction),
            (_, None) => {
                game.take(context.checkpoints);
                context.guard.start();
            }
        }
        // Scrolling would take the cell from under the pointer.
        self.follow(
            game,
            context.layout,
            if context.trigger == Trigger::Pointer { 0 } else { CELLS_AHEAD },
        );
        context.session.record_progress();
        Action::None
    }

    fn on_pointer(&mut self, pixel: Pixel, context: &mut Context) -> Option<Key> {
        let Playing::Shark(game) = &mut context.session.playing else { return None };
        self.follow(game, context.layout, 0);
        game.point(self.picture(game, context.layout).cell_at(pixel).filter(|_| !game.is_over())?);
        Some(Key::A)
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, _: &mut Context) -> Option<Key> {
        matches!(shortcut, Shortcut::Undo).then_some(Key::B)
    }

    fn work(&self, session: &Session) -> Work {
        if matches!(&session.playing, Playing::Shark(game) if game.is_busy()) {
            Work::Brief
        } else {
            Work::None
        }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        let Playing::Shark(game) = &mut context.session.playing else { return false };
        if game.is_over() && game.motion().is_some() {
            context.guard.start();
        }
        let (cursor, has_changed) = (game.cursor(), game.tick(context.planner));
        if game.cursor() != cursor {
            self.follow(game, context.layout, CELLS_AHEAD);
        }
        has_changed
    }

    fn standing(&self, view: &View) -> Option<GameStatus> {
        view.session.standing(Mode::Play)
    }
}

fn lesson(game: &SharkGame) -> Option<&'static str> {
    game.origin.level()?.lesson()
}

fn draw_hud(canvas: &mut Canvas, game: &SharkGame, session: &Session) {
    let (palette, score) = (canvas.palette, game.history.score());
    let mut hud = Hud::new(canvas);
    hud.score(palette.text, &score, game.is_hinted());
    if game.shows_result() {
        if game.history.played() == 0 {
            hud.note(Small, palette.gold, &"This board has no group");
        } else if let Some(level) = game.origin.level() {
            hud.note(Small, palette.muted, &level);
        } else if let Some(id) = game.origin.id() {
            hud.record(session.progress.records.best(id.preset).of(game.is_hinted()), score);
        }
        return;
    }
    if let Some(motion) = game.motion() {
        hud.gain(palette.muted, motion.group().points());
    } else if let Some(group) = game.selection() {
        hud.gain(palette.accent, group.points());
    }
    if let Some(percent) = game.adviser.progress().filter(|_| !game.is_over()) {
        hud.thinking(percent);
    } else if let Some((_, total)) = game.shown_hint() {
        hud.note(Small, palette.gold, &format_args!("Plan {total}"));
    } else if let Some(level) = game.origin.level() {
        hud.target(level.target());
        hud.aside(&level);
    } else if let Some(par) = game.par() {
        hud.note(Small, palette.muted, &format_args!("Par {par}"));
    }
}

fn draw_result(canvas: &mut Canvas, game: &SharkGame) {
    let verdict = match game.rating() {
        None => "No group is left",
        Some(Rating::BelowPar) => "Below par",
        Some(Rating::Par) => "Level with par",
        Some(Rating::AbovePar) => "Above par",
        Some(Rating::HalfWayToTarget) => "Far above par",
        Some(Rating::Target) => "Target reached",
        Some(Rating::AboveTarget) => "Target beaten!",
    };
    let palette = canvas.palette;
    let bars = [
        ("You", Some(game.history.score()), palette.accent),
        ("Par", game.par(), palette.muted),
        ("Target", game.target(), palette.gold),
    ];
    let bars = bars.map(|(name, score, colour)| (name, score.map(u32::cast_signed), colour));
    card::result(canvas, verdict, game.rating().map_or(0, Rating::stars), bars);
}
