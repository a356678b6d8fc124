//! A game of Tetromino. Keys move and turn a piece; a pointer picks its four cells.

use heapless::Vec;

use super::{Gesture, Trigger};
use crate::Position;
use crate::console::game::{HeldPiece, Move, TetrominoGame, sum_of};
use crate::console::shell::{Key, TICK_MS};
use crate::console::ui::grid::GridView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::{Align, Canvas, Layout, overlay};

/// How long the last round is shown before the result.
const LAST_ROUND_TICKS: u32 = 2000 / TICK_MS;

#[derive(Default)]
pub(crate) struct TetrominoScreen {
    /// The first cell in view, when the grid is too big for the display.
    scroll: Position,
    /// Whether the player has dragged the grid, so that the piece may be out of view.
    is_dragged: bool,
    /// The cells that a pointer has picked since a key was last used.
    picked: Option<Vec<Move, 4>>,
    /// Ticks until the result is shown.
    pub delay: u32,
}

impl TetrominoScreen {
    /// The grid, with the piece in view, or the best placement once that is shown.
    fn picture<'a>(&self, game: &'a TetrominoGame, layout: Layout) -> GridView<'a> {
        let layout = layout.with_caption(game.origin.lesson().is_some());
        let mut picture = GridView::played(layout, &game.grid, self.scroll);
        let shown = game.placement().into_iter().chain(game.verdict.map(|verdict| verdict.best));
        for placement in shown.filter(|_| !self.is_dragged) {
            picture.show(placement);
        }
        picture
    }

    /// The picked cells, or else those of the piece.
    fn cells(&self, game: &TetrominoGame) -> Vec<Position, 4> {
        match &self.picked {
            Some(picked) => picked.iter().map(|cell| cell.position()).collect(),
            None => game.placement().iter().flat_map(|piece| piece.cells()).collect(),
        }
    }

    /// Picks `cell`, or lets it go. Four joined cells become the piece, and a fifth starts again.
    fn toggle(&mut self, cell: Position, game: &mut TetrominoGame) {
        let picked = self.picked.get_or_insert_default();
        let cell = Move::new(cell);
        if picked.contains(&cell) {
            picked.retain(|&other| other != cell);
        } else if picked.push(cell).is_err() {
            *picked = Vec::from_array([cell]);
        }
        game.piece = HeldPiece::covering(&self.cells(game)).unwrap_or(game.piece);
    }

    pub fn legend(&self, game: &TetrominoGame) -> Legend {
        if game.verdict.is_some() {
            let onward = if game.is_over() { "Result" } else { "Next round" };
            return Legend::of_stage([Entry::key(Key::A, onward), Entry::MENU], &[]);
        }
        let entries = [
            Entry::new(KeyIcon::Arrows, "Move"),
            Entry::key(Key::Press, "Mirror"),
            Entry::key(Key::X, "Piece"),
            Entry::key(Key::A, "Submit").when(HeldPiece::covering(&self.cells(game)).is_some()),
            Entry::key(Key::B, "Turn"),
            Entry::MENU,
        ];
        Legend::of_stage(entries, &[])
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &TetrominoGame) {
        let palette = canvas.palette;
        let picture = self.picture(game, canvas.layout);
        let cells = self.cells(game);
        draw_hud(canvas, game, sum_of(&game.grid, &cells));
        if let Some(verdict) = game.verdict {
            return picture.draw(
                canvas,
                (&verdict.best.cells(), palette.gold),
                (&cells, palette.accent),
            );
        }
        // Only a whole piece is outlined.
        let outlined = if HeldPiece::covering(&cells).is_some() { &cells[..] } else { &[] };
        picture.draw(canvas, (&cells, palette.accent), (outlined, palette.text));
        overlay::caption(
            canvas,
            canvas.layout.with_caption(true).grid_stage(),
            game.origin.lesson(),
        );
    }

    pub fn on_key(&mut self, game: &mut TetrominoGame, key: Key, layout: Layout) {
        self.picked = None;
        self.is_dragged = false;
        match (game.verdict, key, key.direction()) {
            (Some(_), ..) if game.is_over() => self.delay = 0,
            (Some(_), ..) => {
                game.next_round();
                self.scroll = Position::default();
            }
            (None, Key::A, _) => {
                game.submit();
                // A level keeps its answer hidden after a miss, so that it can be tried again.
                let is_hidden =
                    game.origin.level().is_some_and(|level| game.score() < level.target());
                self.delay = if game.is_over() && !is_hidden { LAST_ROUND_TICKS } else { 0 };
            }
            (None, _, Some(direction)) => game.piece.shift(direction, &game.grid),
            (None, Key::B, _) => game.piece.turn(&game.grid),
            (None, Key::X, _) => game.piece.swap(&game.grid),
            (None, ..) => game.piece.mirror(&game.grid),
        }
        self.scroll = self.picture(game, layout).cells.first;
    }

    pub fn on_gesture(
        &mut self,
        game: &mut TetrominoGame,
        gesture: Gesture,
        trigger: Trigger,
        layout: Layout,
    ) -> Option<Key> {
        let picture = self.picture(game, layout);
        let cells = picture.cells;
        match gesture {
            Gesture::RightClick => return Some(Key::X),
            Gesture::Drag { from, to, .. } if !picture.shows_all() => {
                self.scroll = cells.scroll_after_drag(from, to);
                self.is_dragged = true;
            }
            Gesture::Point(pixel) if game.verdict.is_some() => {
                return cells.cell_at(pixel).and(Some(Key::A));
            }
            _ if game.verdict.is_some() => {}
            Gesture::Point(pixel) if trigger == Trigger::Click => {
                self.toggle(cells.cell_at(pixel)?, game)
            }
            // A drag picks the cells that it crosses, up to four.
            Gesture::Drag { from, to, is_start } => {
                self.picked.take_if(|picked| is_start && picked.is_full());
                // The cell that the drag comes from has had its turn.
                let start = cells.cell_at(from).filter(|_| !is_start);
                for cell in cells.crossed(from, to).filter(|&cell| Some(cell) != start) {
                    let picked = self.cells(game);
                    if self.picked.is_none() || !(picked.is_full() || picked.contains(&cell)) {
                        self.toggle(cell, game);
                    }
                }
            }
            Gesture::Wheel(key) => {
                self.picked = None;
                game.piece.roll(key == Key::Down, &game.grid);
            }
            _ => {}
        }
        None
    }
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
        hud.round(game);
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
