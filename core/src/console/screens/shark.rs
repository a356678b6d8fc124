//! A game of Shark.

use super::play::{GameScreen, Play};
use super::result;
use super::screen::{Drag, Shortcut, Trigger};
use crate::console::game::{Playing, Session, SharkGame};
use crate::console::shell::Key;
use crate::console::ui::FontSize::Small;
use crate::console::ui::board::BoardView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, Layout, Pixel, Shade};
use crate::{Position, Puzzle};

/// A board that scrolls shows so many cells beyond the cursor.
const CELLS_AHEAD: usize = 2;

#[derive(Default)]
pub(crate) struct SharkScreen {
    /// The first cell in view, when the board is too big for the display.
    scroll: Position,
}

impl SharkScreen {
    fn board_view(&self, game: &SharkGame, layout: Layout) -> BoardView {
        let layout = layout.with_caption(lesson(game).is_some());
        BoardView::new(layout, game.history.board().side(), self.scroll)
    }

    /// The board, with the cursor in view.
    fn picture(&self, game: &SharkGame, layout: Layout) -> BoardView {
        let scroll = self.board_view(game, layout).scroll_to_show(game.cursor(), 0);
        Self { scroll }.board_view(game, layout)
    }

    fn follow(&mut self, game: &SharkGame, layout: Layout, margin: usize) {
        self.scroll = self.picture(game, layout).scroll_to_show(game.cursor(), margin);
    }
}

impl GameScreen for SharkScreen {
    type Game = SharkGame;
    const PUZZLE: Puzzle = Puzzle::Shark;

    fn game(playing: &Playing) -> Option<&SharkGame> {
        if let Playing::Shark(game) = playing { Some(game) } else { None }
    }

    fn game_mut(playing: &mut Playing) -> Option<&mut SharkGame> {
        if let Playing::Shark(game) = playing { Some(game) } else { None }
    }

    fn open(&mut self, game: &SharkGame, layout: Layout) {
        self.follow(game, layout, usize::MAX);
    }

    fn shows_result(&self, game: &SharkGame) -> bool {
        game.shows_result()
    }

    fn result_entry(game: &SharkGame) -> Option<Entry> {
        Some(undo_entry(game))
    }

    fn legend(&self, game: &SharkGame) -> Legend {
        let take = Entry::key(Key::A, if game.would_redo() { "Redo" } else { "Take" });
        let hint = Entry::key(Key::X, "Hint").when(!game.is_over());
        Legend::of_stage(&[
            take.when(game.selection().is_some()),
            undo_entry(game),
            hint,
            Entry::MENU,
        ])
        .also(&[Key::Up, Key::Down, Key::Left, Key::Right, Key::Press])
    }

    fn draw(&self, canvas: &mut Canvas, game: &SharkGame, session: &Session) {
        if game.shows_result() && game.history.played() > 0 {
            return result::draw(canvas, session, game.is_hinted(), game.targets());
        }
        draw_hud(canvas, game);
        let layout =
            if game.shows_result() { canvas.layout.with_tall_legend() } else { canvas.layout };
        let board = game.history.board();
        let motion = game.motion();
        let picture = self.picture(game, layout);
        let selection = game.selection().filter(|_| motion.is_none());
        let hint = game.shown_hint().map(|(anchor, _)| anchor).filter(|_| motion.is_none());
        let is_on_hint = selection.zip(hint).is_some_and(|(group, anchor)| group.contains(anchor));
        let shade = match hint {
            Some(_) => Shade::HALF,
            None if picture.is_crowded() => Shade::SLIGHT,
            None => Shade::NONE,
        };
        picture.arrows(canvas, motion);
        picture.draw(canvas, board, motion, shade);
        if let Some(lesson) = lesson(game) {
            BoardView::caption(canvas, layout.with_caption(true), lesson);
        }
        if let Some(group) = selection {
            picture.highlight(canvas, board, group);
        }
        // In colour, a golden cursor is enough to mark the hint that it is on.
        let outlined = hint.filter(|_| !is_on_hint || layout.hardware.is_monochrome());
        if let Some(group) = outlined.and_then(|anchor| board.group_at(anchor)) {
            picture.outline(canvas, |at| group.contains(at), canvas.palette.gold);
        }
        if motion.is_none() && !game.is_over() {
            picture.cursor(canvas, game.cursor(), is_on_hint);
        }
    }

    fn on_key(
        &mut self,
        key: Key,
        Play { game, layout, checkpoints, trigger, .. }: Play<SharkGame>,
    ) {
        let is_click = trigger == Trigger::Click;
        // While the board is turning, the player cannot see what a click would take.
        if is_click && key == Key::A && game.motion().is_some() {
            return;
        }
        // A key acts on the board as it stands after the move.
        game.skip_animation();
        match (key, key.direction()) {
            (Key::B, _) => game.undo(checkpoints),
            _ if game.is_over() => {}
            (Key::X, _) => game.hint(),
            (_, Some(direction)) => game.move_cursor(direction),
            (_, None) => game.take(checkpoints),
        }
        // Scrolling would take the cell from under the pointer.
        self.follow(game, layout, if is_click { 0 } else { CELLS_AHEAD });
    }

    fn on_pointer(
        &mut self,
        pixel: Pixel,
        Play { game, layout, .. }: Play<SharkGame>,
    ) -> Option<Key> {
        self.follow(game, layout, 0);
        game.point(self.picture(game, layout).cell_at(pixel).filter(|_| !game.is_over())?);
        Some(Key::A)
    }

    /// Shows the group under the finger. A board that does not fit moves along with it.
    fn on_drag(&mut self, drag: Drag, Play { game, layout, .. }: Play<SharkGame>) {
        self.scroll = self.picture(game, layout).scroll_after_drag(drag.from, drag.to);
        if let Some(cell) = self.board_view(game, layout).cell_at(drag.to) {
            game.point(cell);
        }
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, _: Play<SharkGame>) -> Option<Key> {
        matches!(shortcut, Shortcut::Undo).then_some(Key::B)
    }

    fn is_busy(&self, game: &SharkGame) -> bool {
        game.is_busy()
    }

    fn tick(&mut self, Play { game, layout, planner, .. }: Play<SharkGame>) -> bool {
        let cursor = game.cursor();
        let has_changed = game.tick(planner);
        if game.cursor() != cursor {
            self.follow(game, layout, CELLS_AHEAD);
        }
        has_changed
    }
}

fn undo_entry(game: &SharkGame) -> Entry {
    Entry::key(Key::B, "Undo").when(game.history.played() > 0)
}

fn lesson(game: &SharkGame) -> Option<&'static str> {
    game.origin.level()?.lesson()
}

fn draw_hud(canvas: &mut Canvas, game: &SharkGame) {
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    hud.score(palette.text, &game.history.score(), game.is_hinted());
    if game.shows_result() {
        return hud.note(Small, palette.gold, &"This board has no group");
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
