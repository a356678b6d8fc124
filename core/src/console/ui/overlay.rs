//! What a Shark board and a Tetromino grid both show besides their cells.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Cells};
use super::canvas::{Align, Canvas};
use super::font::FontSize;
use crate::Position;

pub fn outline(
    canvas: &mut Canvas,
    cells: &Cells,
    holds: impl Fn(Position) -> bool,
    colour: Rgb565,
) {
    let members = cells.positions_in(canvas.visible().inset(-1)).filter(|&at| holds(at));
    outline_of(canvas, cells, members, &holds, colour);
}

pub fn outline_of(
    canvas: &mut Canvas,
    cells: &Cells,
    members: impl Iterator<Item = Position>,
    holds: impl Fn(Position) -> bool,
    colour: Rgb565,
) {
    let layout = canvas.layout;
    let thickness =
        1 + i32::from(cells.cell_height >= layout.pick([9, 14, 14, 14]) && !layout.is_monochrome());
    for Position { row, column } in members {
        let outer = cells.cell(Position::new(row, column)).inset(-1);
        let sides = [
            (row.wrapping_sub(1), column, outer.top(thickness)),
            (row + 1, column, outer.foot(thickness)),
            (row, column.wrapping_sub(1), Area { width: thickness, ..outer }),
            (row, column + 1, outer.right_of(outer.right() - thickness)),
        ];
        for (row, column, side) in sides {
            match (holds(Position::new(row, column)), layout.is_monochrome()) {
                (true, _) => {}
                (false, false) => canvas.fill(side, colour),
                // Dots show on white as well as on black.
                (false, true) => canvas.dither(side, 8),
            }
        }
    }
}

/// Shows where `cells` are among all the `rows` and `columns`, unless they are all of them.
pub fn scroll_bars(canvas: &mut Canvas, cells: &Cells, rows: usize, columns: usize) {
    let (area, (gap, width)) = (cells.area, canvas.layout.pick([(1, 3), (1, 2), (0, 2), (0, 1)]));
    canvas.scroll_bar(
        Area { x: area.right() + gap, width, ..area },
        cells.first.row,
        cells.rows(),
        rows,
    );
    canvas.scroll_bar(
        area.below(area.bottom() + gap).top(width),
        cells.first.column,
        cells.columns(),
        columns,
    );
}

pub fn caption(canvas: &mut Canvas, area: Area, text: &str) {
    canvas.paragraph(area, Align::Centre, FontSize::Small, canvas.palette.text, &text);
}
