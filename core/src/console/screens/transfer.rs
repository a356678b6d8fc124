//! Puzzles from outside: a request over the serial port, or a grid that is too large to play.

use super::{Action, Context, Screen, View};
use crate::Puzzle;
use crate::console::game::{GameStatus, Origin};
use crate::console::intake::GridSummary;
use crate::console::serial::Activity;
use crate::console::shell::Key;
use crate::console::ui::FontSize::{Medium, Small};
use crate::console::ui::heat::HeatView;
use crate::console::ui::hud::Hud;
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Align, Canvas, card, grid, page};

#[derive(PartialEq, Eq)]
pub(crate) enum Transfer {
    /// The progress or the outcome of a request.
    Request,
    LargeGrid,
}

impl Transfer {
    fn large_grid<'a>(&self, view: &View<'a>) -> Option<&'a GridSummary> {
        let is_current = matches!(
            view.transfer,
            Activity::Reading { rows: 1.., .. } | Activity::TetrominoSolved(_)
        );
        view.large_grid.filter(|_| is_current || *self == Self::LargeGrid)
    }
}

impl Screen for Transfer {
    fn name(&self) -> &'static str {
        match self {
            Self::Request => "transfer",
            Self::LargeGrid => "heat-map",
        }
    }

    fn legend(&self, view: &View) -> Legend {
        if self.large_grid(view).is_some() {
            Legend::of_stage([Entry::BACK], &[Key::Y])
        } else {
            Legend::new(&[Entry::BACK])
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let body = view.layout.body();
        let palette = canvas.palette;
        let title =
            |canvas: &mut Canvas, puzzle: Puzzle| page::title(canvas, &puzzle.title(), &"USB");
        match (view.transfer, self.large_grid(view)) {
            (_, Some(grid)) => draw_large_grid(canvas, grid),
            (Activity::Reading { puzzle, rows_read, rows }, _) => {
                title(canvas, puzzle);
                match rows {
                    0 => page::progress(canvas, &"Waiting for the puzzle", 0, 0),
                    _ => page::progress(
                        canvas,
                        &format_args!("Row {rows_read} of {rows}"),
                        rows_read,
                        rows,
                    ),
                }
            }
            (Activity::Solving { score }, _) => {
                title(canvas, Puzzle::Shark);
                card::figure(canvas, body, "Solving", (score, palette.text), &"");
            }
            (Activity::SharkSolved { score, turns }, _) => {
                title(canvas, Puzzle::Shark);
                card::total(canvas, body, "Par", score, turns);
            }
            (Activity::TetrominoSolved(best), None) => {
                title(canvas, Puzzle::Tetromino);
                grid::answer(canvas, best);
            }
            (Activity::Failed(failure), _) => {
                page::warning(canvas, &"Request failed", &"USB");
                canvas.paragraph(body, Align::Left, Medium, palette.text, failure);
            }
            (Activity::Idle, _) => {}
        }
    }

    fn on_key(&mut self, _: Key, _: &mut Context) -> Action {
        Action::Back
    }

    fn game_status(&self, view: &View) -> Option<GameStatus> {
        let best = view.large_grid.filter(|_| *self == Self::LargeGrid)?.best.get()?;
        Some(GameStatus {
            puzzle: Puzzle::Tetromino,
            origin: Origin::Loaded,
            score: best.sum(),
            moves: 0,
            over: true,
        })
    }
}

fn draw_large_grid(canvas: &mut Canvas, grid: &GridSummary) {
    let GridSummary { rows, columns, rows_read, best, heat } = grid;
    let muted = canvas.palette.muted;
    let mut hud = Hud::new(canvas);
    hud.best_sum(best.get().copied());
    if rows_read < rows {
        hud.progress(*rows_read, *rows);
    } else {
        hud.note(Small, muted, &format_args!("{rows} x {columns}"));
    }
    let map = HeatView::draw(canvas, heat.rows(), heat.columns(), |spot| heat.level(spot));
    map.show_best(canvas, best.get().copied(), |cell| heat.spot(cell));
}
