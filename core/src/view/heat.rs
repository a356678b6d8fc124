//! A grid that is too big to show as numbers: a heat map, with the best cells enlarged beside it.

use super::canvas::{Canvas, Panel};
use super::numbers::font_for;
use super::text::Align;
use super::theme::{BACKGROUND, BLACK, GOLD, MUTED, WELL, WHITE, heat};
use crate::Position;
use crate::console::intake::Survey;
use crate::console::layout::{Area, Lattice, characters};
use crate::tetromino::{Grid, Placement};

const MAP: Area = Area::new(6, 25, 144, 144);
/// The enlarged piece goes in whichever of these suits its shape, and its place in the other.
const BESIDE: Area = Area::new(156, 25, 80, 144);
const BENEATH: Area = Area::new(6, 174, 228, 44);

impl<D: Panel> Canvas<'_, D> {
    /// Draws a whole grid, with the cells that the search is looking at.
    pub fn grid_heat(&mut self, grid: &Grid, path: &[Position], best: Option<Placement>) {
        let (low, high) = grid
            .values()
            .fold((i16::MAX, i16::MIN), |(low, high), value| (low.min(value), high.max(value)));
        // One division here saves one for each cell.
        let gain = (255_u32 << 16).checked_div(high.abs_diff(low).into());
        let level = |value: i16| {
            gain.map_or(128, |gain| ((u32::from(value.abs_diff(low)) * gain) >> 16) as u8)
        };
        let spots = self.heat_map(grid.rows(), grid.columns(), |cell| grid.get(cell).map(level));
        path.iter().for_each(|&cell| self.fill(spots.cell(cell), WHITE));
        if let Some(best) = best {
            self.best_on_map(&spots, best, |cell| cell);
        }
    }

    /// Draws as much of a streamed grid as has arrived.
    pub fn survey(&mut self, Survey { heat, best, .. }: &Survey) {
        let spots = self.heat_map(heat.rows(), heat.columns(), |spot| heat.level(spot));
        if let Some(best) = *best {
            self.best_on_map(&spots, best, |cell| heat.spot(cell));
        }
    }

    fn heat_map(
        &mut self,
        rows: usize,
        columns: usize,
        level: impl Fn(Position) -> Option<u8>,
    ) -> Lattice {
        let spots = Lattice::stretched(MAP, rows, columns, 12, 12);
        for spot in spots.positions() {
            self.fill(spots.cell(spot), level(spot).map_or(WELL, heat));
        }
        spots
    }

    fn best_on_map(
        &mut self,
        spots: &Lattice,
        best: Placement,
        spot: impl Fn(Position) -> Position,
    ) {
        let (Position { row, column }, shape) = (best.corner(), best.shape());
        let last = Position::new(row + shape.rows() - 1, column + shape.columns() - 1);
        let (first, last) = (spots.cell(spot(best.corner())), spots.cell(spot(last)));
        let ring = Area { width: last.right() - first.x, height: last.bottom() - first.y, ..first }
            .inset(-4);
        self.frame(ring, 4, BLACK);
        self.frame(ring.inset(1), 2, GOLD);

        let [start, ..] = best.cells();
        let (piece, [row, column]) = (shape.piece(), start.counted_from_one());
        if shape.columns() <= 2 {
            self.enlarged(BESIDE, best);
            self.paragraph(
                BENEATH,
                Align::Left,
                MUTED,
                &format_args!("{piece} piece from\n{start}"),
            );
        } else {
            self.enlarged(BENEATH, best);
            self.paragraph(
                BESIDE,
                Align::Left,
                MUTED,
                &format_args!("{piece} piece\n\nrow\n{row}\n\ncolumn\n{column}"),
            );
        }
    }

    /// Draws a placement's four numbers in its shape.
    pub fn enlarged(&mut self, area: Area, placement: Placement) {
        let shape = placement.shape();
        let cells = Lattice::stretched(area, shape.rows(), shape.columns(), 52, 34);
        let digits = placement.values().into_iter().map(characters).max().unwrap_or(1);
        for (position, value) in shape.cells().into_iter().zip(placement.values()) {
            let cell = cells.cell(position);
            self.fill(Area { width: cell.width - 1, height: cell.height - 1, ..cell }, GOLD);
            self.text(cell, Align::Centre, font_for(&cells, digits), BACKGROUND, &value);
        }
    }
}
