//! The screens of a Tetromino game and a Tetromino watch.

use super::canvas::{Canvas, Panel};
use super::chrome::HEADER;
use super::text::{Align, LARGE, MEDIUM, SMALL};
use super::theme::{ACCENT, GOLD, MUTED, WHITE};
use crate::Position;
use crate::console::layout::{Area, GridLayout, STAGE};
use crate::console::pace::Pace;
use crate::console::settings::Records;
use crate::console::tetromino::{TetrominoPlay, TetrominoWatch};
use crate::tetromino::Placement;

/// The line between a grid and a legend of one row.
const REMARK: Area = Area::new(4, 202, 232, 20);

impl<D: Panel> Canvas<'_, D> {
    pub fn tetromino_game(&mut self, game: &TetrominoPlay, records: &Records) {
        let Some(own) = game.placement() else { return };
        let last = if game.is_over() { "Final " } else { "" };
        let room = self.score(&format_args!("{last}{}", game.score()), game.hinted);
        match game.id {
            Some(id) if game.is_over() => {
                self.record(records.best(id.preset).of(game.hinted), game.score())
            }
            Some(_) => {
                let round = format_args!("Round {}/{}", game.tally.round + 1, game.rounds());
                self.text(HEADER, Align::Right, &SMALL, MUTED, &round);
            }
            None => {}
        }
        let Some(verdict) = game.verdict else {
            self.text(
                Area { width: 212, ..HEADER },
                Align::Centre,
                &LARGE,
                ACCENT,
                &format_args!("Sum {}", own.sum()),
            );
            return self.numbers(
                &game.grid,
                &game.layout(),
                (&own.cells(), ACCENT),
                (&own.cells(), WHITE),
            );
        };
        if !game.is_over() {
            self.text(room, Align::Left, &MEDIUM, ACCENT, &format_args!("+{}", verdict.points));
        }
        self.numbers(
            &game.grid,
            &game.layout(),
            (&verdict.best.cells(), GOLD),
            (&own.cells(), ACCENT),
        );
        if !verdict.perfect {
            self.text(REMARK, Align::Left, &MEDIUM, ACCENT, &format_args!("Yours {}", own.sum()));
            self.text(
                REMARK,
                Align::Right,
                &MEDIUM,
                GOLD,
                &format_args!("Best {}", verdict.best.sum()),
            );
        } else if game.tally.streak > 0 {
            let streak = game.tally.streak + 1;
            let remark = format_args!("The best, {streak} in a row!");
            self.text(REMARK, Align::Centre, &MEDIUM, GOLD, &remark);
        } else {
            self.text(
                REMARK,
                Align::Centre,
                &MEDIUM,
                GOLD,
                &format_args!("{} is the best!", own.sum()),
            );
        }
    }

    pub fn tetromino_watch(&mut self, watch: &TetrominoWatch) {
        let (grid, best, path) = (&watch.grid, watch.search.best(), watch.search.path());
        self.best_sum(best);
        let finished = watch.pace == Pace::Finished;
        if finished {
            self.text(HEADER, Align::Right, &SMALL, MUTED, &format_args!("{} tried", watch.tried));
        } else {
            let sum: i32 = path.iter().filter_map(|&cell| grid.get(cell)).map(i32::from).sum();
            self.text(HEADER, Align::Right, &MEDIUM, ACCENT, &format_args!("Trying {sum}"));
        }

        let layout = GridLayout::new(grid, STAGE.inset(2), Position::new(0, 0));
        let best_cells = best.map(|best| best.cells());
        let best_cells = best_cells.as_ref().map_or(&[][..], |cells| cells);
        if !layout.whole {
            self.grid_heat(grid, path, best);
        } else if finished {
            self.numbers(grid, &layout, (best_cells, GOLD), (best_cells, WHITE));
        } else {
            self.numbers(grid, &layout, (path, ACCENT), (best_cells, GOLD));
        }
    }

    /// The best sum so far, at the left of the header.
    pub fn best_sum(&mut self, best: Option<Placement>) {
        if let Some(best) = best {
            self.text(HEADER, Align::Left, &LARGE, GOLD, &format_args!("Best {}", best.sum()));
        }
    }
}
