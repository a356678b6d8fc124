//! What a Shark board and a Tetromino grid both show besides their cells.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Cells};
use super::canvas::{Align, Canvas};
use super::font::FontSize::Small;
use crate::Position;

/// Draws a line round the cells that `holds` picks.
pub fn outline(
    canvas: &mut Canvas,
    cells: &Cells,
    holds: impl Fn(Position) -> bool,
    colour: Rgb565,
) {
    let members = cells.positions_in(canvas.visible.inset(-1)).filter(|&at| holds(at));
    outline_of(canvas, cells, members, &holds, colour);
}

pub fn outline_of(
    canvas: &mut Canvas,
    cells: &Cells,
    members: impl Iterator<Item = Position>,
    holds: impl Fn(Position) -> bool,
    colour: Rgb565,
) {
    let is_monochrome = canvas.layout.is_monochrome();
    let is_thick = cells.cell_height >= canvas.style.thick_outline_cell && !is_monochrome;
    let thickness = if is_thick { 2 } else { 1 };
    for Position { row, column } in members {
        let outer = cells.cell(Position::new(row, column)).inset(-1);
        let sides = [
            (row.wrapping_sub(1), column, outer.top(thickness)),
            (row + 1, column, outer.foot(thickness)),
            (row, column.wrapping_sub(1), outer.left(thickness)),
            (row, column + 1, outer.right_of(outer.right() - thickness)),
        ];
        for (row, column, side) in sides {
            match (holds(Position::new(row, column)), is_monochrome) {
                (true, _) => {}
                (false, false) => canvas.fill(side, colour),
                // Dots show on white as well as on black.
                (false, true) => canvas.dither(side, 8),
            }
        }
    }
}

/// Shows where `cells` are among all the `rows` and `columns`, if some are out of view.
pub fn scroll_bars(canvas: &mut Canvas, cells: &Cells, rows: usize, columns: usize) {
    let width = canvas.style.stage_scroll_bar;
    let gap = canvas.style.beside_board / 2;
    let beside = cells.area.right_of(cells.area.right() + gap).left(width);
    let below = cells.area.below(cells.area.bottom() + gap).top(width);
    canvas.scroll_bar(beside, cells.first.row, cells.rows(), rows);
    canvas.scroll_bar(below, cells.first.column, cells.columns(), columns);
}

/// Any `text` under a `stage` that leaves room for it.
pub fn caption(canvas: &mut Canvas, stage: Area, text: Option<&str>) {
    if let Some(text) = text {
        canvas.paragraph(
            canvas.layout.caption(stage),
            Align::Centre,
            Small,
            canvas.palette.text,
            &text,
        );
    }
}
