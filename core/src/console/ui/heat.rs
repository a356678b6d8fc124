//! A grid that is too big to show as numbers: a heat map, with the best cells enlarged beside it.

use super::area::{Area, Cells};
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Medium, Small};
use super::grid::{enlarged, far_corner};
use super::layout::Layout;
use super::palette::{BLACK, WHITE, heat};
use crate::Position;
use crate::tetromino::{Grid, Placement};

/// No map, and no grid that is held whole, is wider.
const MOST_COLUMNS: usize = 48;

/// These three are for the stage of a full display.
const MAP: Area = Area::new(6, 25, 144, 144);
/// The enlarged piece goes in whichever of these suits its shape, and its place in the other.
const BESIDE: Area = Area::new(156, 25, 80, 144);
const BENEATH: Area = Area::new(6, 174, 228, 44);

pub struct HeatView(Cells);

impl HeatView {
    /// Draws a map whose cells have a `level` from 0 to 255, or none yet.
    pub fn draw(
        canvas: &mut Canvas,
        rows: usize,
        columns: usize,
        level: impl Fn(Position) -> Option<u8>,
    ) -> Self {
        let Canvas { layout, palette, .. } = *canvas;
        let is_monochrome = layout.is_monochrome();
        let room = if layout.is_full() { on_stage(layout, MAP) } else { map_and_place(layout)[0] };
        let cells = Cells::stretched(room, rows, columns, 12, 12);
        // A row of cells is one shape: there are too many to find the tiles of each.
        for row in 0..cells.rows() {
            let first = cells.cell(Position::new(row, 0));
            let strip = first.left(cells.area.width);
            if !canvas.shows(strip) {
                continue;
            }
            let mut levels = [None; MOST_COLUMNS];
            let levels = &mut levels[..columns];
            for (column, slot) in levels.iter_mut().enumerate() {
                *slot = level(Position::new(row, column));
            }
            let Some(raster) = canvas.raster_for(strip, (&*levels, is_monochrome)) else {
                continue;
            };
            let mut spot = first;
            for &level in &*levels {
                match level {
                    Some(level) if is_monochrome => raster.dither(spot, level / 24),
                    level => raster.fill(spot, level.map_or(palette.well, heat)),
                }
                spot.x += spot.width;
            }
        }
        Self(cells)
    }

    /// Draws a whole grid, with the cells that the search is looking at.
    pub fn of_grid(canvas: &mut Canvas, grid: &Grid, path: &[Position]) -> Self {
        let (low, high) = grid
            .values()
            .fold((i16::MAX, i16::MIN), |(low, high), value| (low.min(value), high.max(value)));
        // One division here saves one for each cell.
        let gain = (255_u32 << 16).checked_div(high.abs_diff(low).into());
        let level = |value: i16| {
            gain.map_or(128, |gain| ((u32::from(value.abs_diff(low)) * gain) >> 16) as u8)
        };
        let view =
            Self::draw(canvas, grid.rows(), grid.columns(), |cell| grid.get(cell).map(level));
        path.iter().for_each(|&cell| canvas.fill(view.0.cell(cell), WHITE));
        view
    }

    /// Rings `best` on the map and enlarges it. `spot` finds a cell of the grid on the map.
    pub fn show_best(
        &self,
        canvas: &mut Canvas,
        best: Option<Placement>,
        spot: impl Fn(Position) -> Position,
    ) {
        let Some(best) = best else { return };
        let Canvas { layout, style, palette, .. } = *canvas;
        let shape = best.shape();
        let first = self.0.cell(spot(best.corner()));
        let last = self.0.cell(spot(far_corner(best)));
        let ring = first.left(last.right() - first.x).down_to(last.bottom());
        canvas.frame(ring.inset(-style.stroke - 2), style.stroke + 2, BLACK);
        canvas.frame(ring.inset(-style.stroke - 1), style.stroke, palette.gold);

        let piece = shape.piece();
        let [start, ..] = best.cells();
        let [row, column] = start.counted_from_one();
        let wide = format_args!("{piece} piece from\n{start}");
        let narrow = format_args!("{piece} piece\n\nrow\n{row}\n\ncolumn\n{column}");
        if layout.is_full() {
            let (picture, text, place) = if shape.columns() <= 2 {
                (BESIDE, BENEATH, wide)
            } else {
                (BENEATH, BESIDE, narrow)
            };
            enlarged(canvas, on_stage(layout, picture), shape, best.values());
            canvas.paragraph(on_stage(layout, text), Align::Left, Medium, palette.muted, &place);
        } else {
            canvas.paragraph(map_and_place(layout)[1], Align::Centre, Small, palette.muted, &wide);
        }
    }
}

fn on_stage(layout: Layout, area: Area) -> Area {
    area.scaled(Area::new(2, 21, 236, 200), layout.stage())
}

/// A smaller display has no room for the enlarged piece.
fn map_and_place(layout: Layout) -> [Area; 2] {
    let stage = layout.stage();
    let lines = layout.style.heat_map_caption;
    let room = stage.top(stage.height - lines);
    [room.centred(room.width.min(room.height * 5 / 4), room.height), stage.foot(lines)]
}
