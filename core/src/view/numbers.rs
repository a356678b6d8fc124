//! A Tetromino grid as numbers.

use embedded_graphics::pixelcolor::Rgb565;

use super::canvas::{Canvas, Corners, Panel};
use super::numerals::Numerals;
use super::text::{Font, LARGE, SMALL, TINY};
use super::theme::{BACKGROUND, MUTED, PANEL, WHITE};
use crate::Position;
use crate::console::layout::{Area, GridLayout, Lattice};
use crate::tetromino::Grid;

/// The largest font in which a number of `digits` characters fits a cell.
pub fn font_for(cells: &Lattice, digits: i32) -> &'static Font {
    let fits = |digit: i32, height: i32| {
        digit * digits + 5 <= cells.cell_width && height <= cells.cell_height
    };
    if fits(11, 26) {
        &LARGE
    } else if fits(8, 17) {
        &SMALL
    } else {
        &TINY
    }
}

/// Some cells, and their colour.
pub type Patch<'a> = (&'a [Position], Rgb565);

impl<D: Panel> Canvas<'_, D> {
    /// Draws the part of `grid` that is in view, with one patch filled and one outlined.
    pub fn numbers(
        &mut self,
        grid: &Grid,
        layout: &GridLayout,
        filled: Patch<'_>,
        outlined: Patch<'_>,
    ) {
        let cells = &layout.cells;
        let mut numerals = Numerals::BLANK;
        numerals.unpack(font_for(cells, layout.digits), cells.cell_height);
        for (position, value) in cells.positions().filter_map(|at| Some((at, grid.get(at)?))) {
            let (cell, lit) = (cells.cell(position), filled.0.contains(&position));
            if lit {
                self.fill(cell, filled.1);
            } else {
                self.rounded(cell.inset(1), Corners::Slight, PANEL);
            }
            self.number(cell, &numerals, if lit { BACKGROUND } else { WHITE }, value);
        }
        self.outline(cells, |position| outlined.0.contains(&position), outlined.1);
        if !layout.whole {
            self.scroll_bars(grid, cells);
        }
    }

    fn scroll_bars(&mut self, grid: &Grid, cells: &Lattice) {
        let area = cells.area;
        let thumb = |length: i32, first: usize, shown: usize, all: usize| {
            (shown < all)
                .then(|| (length * first as i32 / all as i32, length * shown as i32 / all as i32))
        };
        if let Some((start, height)) =
            thumb(area.height, cells.first.row, cells.rows(), grid.rows())
        {
            self.fill(Area::new(area.right() + 1, area.y + start, 3, height), MUTED);
        }
        if let Some((start, width)) =
            thumb(area.width, cells.first.column, cells.columns(), grid.columns())
        {
            self.fill(Area::new(area.x + start, area.bottom() + 1, width, 3), MUTED);
        }
    }
}
