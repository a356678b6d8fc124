//! A game of Tetromino. Keys move and turn a piece; a pointer picks its four cells.

use heapless::Vec;

use super::play::{GameScreen, Play};
use super::result;
use super::screen::{Drag, Shortcut, Trigger};
use crate::console::game::{HeldPiece, Playing, Session, TetrominoGame};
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
    /// Whether the player has dragged the grid, so that the piece may be out of view.
    is_dragged: bool,
    /// The rows and columns that a pointer has picked since a key was last used.
    picked: Option<Vec<[u8; 2], 4>>,
    /// Ticks until the result is shown.
    delay: u32,
}

impl TetrominoScreen {
    /// The grid, with the piece in view, or the best placement once that is shown.
    fn picture<'a>(&self, game: &'a TetrominoGame, layout: Layout) -> GridView<'a> {
        let layout = layout.with_caption(lesson(game).is_some());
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
            Some(picked) => picked
                .iter()
                .map(|&[row, column]| Position::new(row.into(), column.into()))
                .collect(),
            None => game.placement().iter().flat_map(|piece| piece.cells()).collect(),
        }
    }

    /// Picks `cell`, or lets it go. Four joined cells become the piece, and a fifth starts again.
    fn toggle(&mut self, cell: Position, game: &mut TetrominoGame) {
        let picked = self.picked.get_or_insert_default();
        let cell = [cell.row as u8, cell.column as u8];
        if picked.contains(&cell) {
            picked.retain(|&other| other != cell);
        } else if picked.push(cell).is_err() {
            *picked = Vec::from_array([cell]);
        }
        game.piece = HeldPiece::covering(&self.cells(game)).unwrap_or(game.piece);
    }
}

impl GameScreen for TetrominoScreen {
    type Game = TetrominoGame;
    const PUZZLE: Puzzle = Puzzle::Tetromino;

    fn game(playing: &Playing) -> Option<&TetrominoGame> {
        if let Playing::Tetromino(game) = playing { Some(game) } else { None }
    }

    fn game_mut(playing: &mut Playing) -> Option<&mut TetrominoGame> {
        if let Playing::Tetromino(game) = playing { Some(game) } else { None }
    }

    fn shows_result(&self, game: &TetrominoGame) -> bool {
        game.is_over() && self.delay == 0
    }

    fn round(&self, game: &TetrominoGame) -> u8 {
        game.tally.round + game.submitted()
    }

    fn legend(&self, game: &TetrominoGame) -> Legend {
        if game.verdict.is_some() {
            let onward = if game.is_over() { "Result" } else { "Next round" };
            return Legend::of_stage(&[Entry::key(Key::A, onward), Entry::MENU]);
        }
        Legend::of_stage(&[
            Entry::new(KeyIcon::Arrows, "Move"),
            Entry::key(Key::Press, "Mirror"),
            Entry::key(Key::X, "Piece"),
            Entry::key(Key::A, "Submit").when(HeldPiece::covering(&self.cells(game)).is_some()),
            Entry::key(Key::B, "Turn"),
            Entry::MENU,
        ])
    }

    fn draw(&self, canvas: &mut Canvas, game: &TetrominoGame, session: &Session) {
        if self.shows_result(game) {
            return result::draw(canvas, session, game.hinted, Some(game.targets()));
        }
        let palette = canvas.palette;
        let picture = self.picture(game, canvas.layout);
        let cells = self.cells(game);
        draw_hud(
            canvas,
            game,
            cells.iter().filter_map(|&cell| game.grid.get(cell)).map(i32::from).sum(),
        );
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
        if let Some(lesson) = lesson(game) {
            GridView::caption(canvas, canvas.layout.with_caption(true), lesson);
        }
    }

    fn on_key(&mut self, key: Key, Play { game, layout, .. }: Play<TetrominoGame>) {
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
        self.scroll = self.picture(game, layout).scroll();
    }

    fn on_pointer(&mut self, pixel: Pixel, play: Play<TetrominoGame>) -> Option<Key> {
        let cell = self.picture(play.game, play.layout).cells.cell_at(pixel)?;
        if play.game.verdict.is_some() {
            return Some(Key::A);
        }
        if play.trigger == Trigger::Click {
            self.toggle(cell, play.game);
        }
        None
    }

    /// Picks the cells that it crosses, up to four, or scrolls a grid that does not fit.
    fn on_drag(&mut self, drag: Drag, Play { game, layout, .. }: Play<TetrominoGame>) {
        let picture = self.picture(game, layout);
        if !picture.shows_all() {
            self.scroll = picture.cells.scroll_after_drag(drag.from, drag.to);
            self.is_dragged = true;
            return;
        }
        if game.verdict.is_some() {
            return;
        }
        let cells = picture.cells;
        if drag.is_start {
            self.picked.take_if(|picked| picked.is_full());
        }
        // The cell that the drag comes from has had its turn.
        let start = cells.cell_at(drag.from).filter(|_| !drag.is_start);
        for cell in cells.crossed(drag.from, drag.to).filter(|&cell| Some(cell) != start) {
            let picked = self.cells(game);
            if self.picked.is_none() || !(picked.is_full() || picked.contains(&cell)) {
                self.toggle(cell, game);
            }
        }
    }

    fn on_shortcut(
        &mut self,
        shortcut: Shortcut,
        Play { game, .. }: Play<TetrominoGame>,
    ) -> Option<Key> {
        if let (Shortcut::Wheel { up }, None) = (shortcut, game.verdict) {
            self.picked = None;
            game.piece.roll(!up, &game.grid);
        }
        matches!(shortcut, Shortcut::RightClick).then_some(Key::X)
    }

    fn is_busy(&self, _: &TetrominoGame) -> bool {
        self.delay > 0
    }

    fn tick(&mut self, _: Play<TetrominoGame>) -> bool {
        self.delay -= 1;
        self.delay == 0
    }
}

fn lesson(game: &TetrominoGame) -> Option<&'static str> {
    game.origin.level()?.lesson()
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
        let round = game.tally.round + 1;
        let rounds = TetrominoGame::rounds(game.origin);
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
