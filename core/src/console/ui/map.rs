//! Numbered tiles with their stars, in rows that scroll.

use super::area::Area;
use super::canvas::{Align, Canvas};
use super::layout::Layout;
use super::list::List;
use super::{card, icons};
use crate::console::game::LevelRecord;

/// Each puzzle's levels fill whole rows.
pub const COLUMNS: usize = 5;

pub fn rows(layout: Layout, tiles: usize) -> List {
    List::filling(layout, layout.body(), layout.style.tile_height, tiles / COLUMNS)
}

/// The place of a tile, if it is in view.
pub fn place(rows: &List, index: usize) -> Option<Area> {
    let row = rows.row(index / COLUMNS)?;
    let width = row.width / COLUMNS as i32;
    Some(row.right_of(row.x + 1 + (index % COLUMNS) as i32 * width).left(width - 1))
}

/// `record` gives that of the level with each number, or `None` if it is closed.
pub fn draw(
    canvas: &mut Canvas,
    rows: &List,
    selected: usize,
    record: impl Fn(usize) -> Option<LevelRecord>,
) {
    let Canvas { layout, style, palette, .. } = *canvas;
    for index in 0..rows.count * COLUMNS {
        let Some(place) = place(rows, index).filter(|place| canvas.shows(place.inset(-2))) else {
            continue;
        };
        let number = index + 1;
        let record = record(number);
        if index == selected {
            canvas.rounded(place, style.small_corners, palette.accent);
        }
        let face = if record.is_some() { palette.panel } else { palette.well };
        let border = style.gap + i32::from(index == selected);
        canvas.rounded(place.inset(border), style.small_corners, face);
        let inside = place.inset(style.gap + 1);
        let Some(record) = record else {
            if layout.is_monochrome() {
                canvas.icon(inside, &icons::PADLOCK, palette.faint);
            } else {
                canvas.text(inside, Align::Centre, style.tile_font, palette.faint, &number);
            }
            continue;
        };
        let line = inside.top(inside.height - style.below_tile_number);
        canvas.text(line, Align::Centre, style.tile_font, palette.text, &number);
        let below = inside.below(line.bottom()).top(style.tile_stars);
        card::stars(canvas, below, record.stars(), palette.well);
        if record.stars() > record.unaided() {
            let x = line.right() - style.tile_bulb.width() - style.gap;
            canvas.icon_at(x, line, style.tile_bulb, palette.gold);
        }
    }
    rows.draw_scroll_bar(canvas);
}
