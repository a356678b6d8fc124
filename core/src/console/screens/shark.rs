//! A game of Shark.

use super::{Gesture, Trigger};
use crate::Position;
use crate::console::game::{Checkpoint, SharkGame};
use crate::console::shell::Key;
use crate::console::ui::FontSize::Small;
use crate::console::ui::board::BoardView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, Layout, Shade, overlay};
use crate::shark::{Planner, Slot};

/// A board that scrolls shows so many cells beyond the cursor.
const CELLS_AHEAD: usize = 2;

#[derive(Default)]
pub(crate) struct SharkScreen {
    /// The first cell in view, when the board is too big for the display.
    scroll: Position,
}

impl SharkScreen {
    fn board_view(&self, game: &SharkGame, layout: Layout) -> BoardView {
        let layout = layout.with_caption(game.origin.lesson().is_some());
        BoardView::new(layout, game.history.board().side(), self.scroll)
    }

    /// The board, with the cursor in view.
    fn picture(&self, game: &SharkGame, layout: Layout) -> BoardView {
        self.board_view(game, layout).showing(game.cursor, 0)
    }

    pub fn follow(&mut self, game: &SharkGame, layout: Layout, margin: usize) {
        self.scroll = self.picture(game, layout).showing(game.cursor, margin).window.first;
    }

    pub fn legend(game: &SharkGame) -> Legend {
        let take = if game.would_redo() { "Redo" } else { "Take" };
        let entries = [
            Entry::key(Key::A, take).when(game.selection.is_some()),
            Entry::key(Key::B, "Undo").when(game.history.played() > 0),
            Entry::key(Key::X, "Hint").when(!game.is_over),
            Entry::MENU,
        ];
        Legend::of_stage(entries, &[Key::Up, Key::Down, Key::Left, Key::Right, Key::Press])
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &SharkGame) {
        draw_hud(canvas, game);
        canvas.layout.has_tall_legend = game.shows_result();
        let board = game.history.board();
        let motion = game.motion.as_ref();
        let picture = self.picture(game, canvas.layout);
        let hint = game.shown_hint().map(|(anchor, _)| anchor).filter(|_| motion.is_none());
        let shade = match hint {
            Some(_) => Shade::HALF,
            None if picture.is_crowded() => Shade::SLIGHT,
            None => Shade::NONE,
        };
        picture.arrows(canvas, motion);
        picture.draw(canvas, board, motion, shade);
        overlay::caption(canvas, picture.stage, game.origin.lesson());
        if motion.is_some() || game.is_over {
            return;
        }
        let mut is_on_hint = false;
        if let Some(group) = &game.selection {
            picture.highlight(canvas, board, group);
            is_on_hint = hint.is_some_and(|anchor| group.contains(anchor));
        }
        // In colour, a golden cursor is enough to mark the hint that it is on.
        let outlined = hint.filter(|_| !is_on_hint || canvas.layout.is_monochrome());
        if let Some(group) = outlined.and_then(|anchor| board.group_at(anchor)) {
            overlay::outline(canvas, &picture.window, |at| group.contains(at), canvas.palette.gold);
        }
        picture.cursor(canvas, game.cursor, is_on_hint);
    }

    pub fn on_key(
        &mut self,
        game: &mut SharkGame,
        key: Key,
        trigger: Trigger,
        layout: Layout,
        checkpoints: &mut [Checkpoint],
    ) {
        let is_click = trigger == Trigger::Click;
        // While the board is turning, the player cannot see what a click would take.
        if is_click && key == Key::A && game.motion.is_some() {
            return;
        }
        // A key acts on the board as it stands after the move.
        game.motion = None;
        match (key, key.direction()) {
            (Key::B, _) => game.undo(checkpoints),
            _ if game.is_over => {}
            (Key::X, _) => game.hint(),
            (_, Some(direction)) => game.move_cursor(direction),
            (_, None) => game.take(checkpoints),
        }
        // Scrolling would take the cell from under the pointer.
        self.follow(game, layout, if is_click { 0 } else { CELLS_AHEAD });
    }

    pub fn on_gesture(
        &mut self,
        game: &mut SharkGame,
        gesture: Gesture,
        layout: Layout,
    ) -> Option<Key> {
        let window = self.picture(game, layout).window;
        match gesture {
            Gesture::Point(pixel) => {
                self.scroll = window.first;
                game.point(window.cell_at(pixel).filter(|_| !game.is_over)?);
                Some(Key::A)
            }
            // Shows the group under the finger. A board that does not fit moves along with it.
            Gesture::Drag { from, to, .. } => {
                self.scroll = window.scroll_after_drag(from, to);
                game.point(self.board_view(game, layout).window.cell_at(to)?);
                None
            }
            Gesture::Undo => Some(Key::B),
            _ => None,
        }
    }

    pub fn tick(
        &mut self,
        game: &mut SharkGame,
        layout: Layout,
        planner: &mut Planner<[Slot]>,
    ) -> bool {
        let cursor = game.cursor;
        let has_changed = game.tick(planner, layout.hardware.hint_slots);
        if game.cursor != cursor {
            self.follow(game, layout, CELLS_AHEAD);
        }
        has_changed
    }
}

fn draw_hud(canvas: &mut Canvas, game: &SharkGame) {
    let palette = canvas.palette;
    let mut hud = Hud::new(canvas);
    hud.score(palette.text, &game.history.score(), game.is_hinted());
    if game.shows_result() {
        return hud.note(Small, palette.gold, &"This board has no group");
    }
    if let Some(motion) = &game.motion {
        hud.gain(palette.muted, motion.group().points());
    } else if let Some(group) = &game.selection {
        hud.gain(palette.accent, group.points());
    }
    if let Some(percent) = game.adviser.progress().filter(|_| !game.is_over) {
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
