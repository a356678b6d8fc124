//! A Tetromino grid as numbers.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Cells};
use super::canvas::{Align, Canvas};
use super::font::FontSize::{self, Large, Small, Tiny};
use super::layout::Layout;
use super::overlay::{outline, scroll_bars};
use super::raster::Corners;
use crate::Position;
use crate::tetromino::{Grid, Placement, Shape};

/// Some cells, and their colour.
pub type Patch<'a> = (&'a [Position], Rgb565);

/// The part of a grid that is in view.
pub struct GridView<'a> {
    grid: &'a Grid,
    pub cells: Cells,
    size: FontSize,
}

impl<'a> GridView<'a> {
    /// The grid of a game, with `scroll` as its first cell in view.
    pub fn played(layout: Layout, grid: &'a Grid, scroll: Position) -> Self {
        Self::new(layout, grid, layout.grid_stage(), scroll)
    }

    /// The grid of a watch, if all of it can be shown.
    pub fn watched(layout: Layout, grid: &'a Grid) -> Option<Self> {
        let room = layout.stage().inset(layout.style.padding);
        Some(Self::new(layout, grid, room, Position::default())).filter(Self::shows_all)
    }

    fn new(layout: Layout, grid: &'a Grid, mut room: Area, scroll: Position) -> Self {
        let (low, high) =
            grid.values().fold((0, 0), |(low, high), value| (value.min(low), value.max(high)));
        let digits = characters(low).max(characters(high));
        let width = |size| digits * layout.font(size).width("0");
        let height = |size| layout.font(size).line_height();
        let mut rows = grid.rows().max(1) as i32;
        let mut columns = grid.columns().max(1) as i32;
        let padding = layout.style.number_padding;
        let least = height(Tiny) + padding / 2;
        // Small print is better than scrolling, but once it must scroll it may as well be legible.
        if columns * (width(Tiny) + padding).max(least) > room.width || rows * least > room.height {
            // The scroll bars need a pixel, which a stage with no gap does not leave.
            room = room.inset(1 - layout.style.gap);
            let size = if 4 * (width(Small) + padding + 1) <= room.width { Small } else { Tiny };
            columns =
                columns.min(room.width / (width(size) + padding + 1).max(height(size) + padding));
            rows = rows.min(room.height / (height(size) + padding));
        }
        let cell_width = (room.width / columns).min(48);
        let cell_height = (room.height / rows).min(cell_width + 4).min(44);
        let cell_width = cell_width.min((cell_height + 4).max(width(Large) + digits + 8));
        let last = Position::new(
            grid.rows().saturating_sub(rows as usize),
            grid.columns().saturating_sub(columns as usize),
        );
        let scroll = scroll.shifted((0, 0), last);
        let area = room.centred(cell_width * columns, cell_height * rows);
        let cells = Cells { area, cell_width, cell_height, first: scroll };
        Self { grid, cells, size: font_for(layout, &cells, digits) }
    }

    pub fn shows_all(&self) -> bool {
        self.cells.rows() == self.grid.rows() && self.cells.columns() == self.grid.columns()
    }

    /// Scrolls as little as it must to show all of `placement`.
    pub fn show(&mut self, placement: Placement) {
        self.cells.show(placement.corner(), far_corner(placement));
    }

    /// Draws the numbers, with one patch filled and one outlined.
    pub fn draw(&self, canvas: &mut Canvas, filled: Patch<'_>, outlined: Patch<'_>) {
        let cells = &self.cells;
        let palette = canvas.palette;
        let is_tight = cells.cell_width.min(cells.cell_height) < 14;
        for position in cells.positions_in(canvas.visible) {
            let cell = cells.cell(position);
            let ink = if filled.0.contains(&position) {
                canvas.fill(cell, filled.1);
                palette.background
            } else {
                let tile = if is_tight {
                    cell.below(cell.y + 1).right_of(cell.x + 1)
                } else {
                    cell.inset(1)
                };
                canvas.rounded(tile, Corners::Slight, palette.panel);
                palette.text
            };
            canvas.text(cell, Align::Centre, self.size, ink, &self.grid.get(position).unwrap_or(0));
        }
        if !canvas.layout.is_monochrome() || filled.0 != outlined.0 {
            outline(canvas, cells, |position| outlined.0.contains(&position), outlined.1);
        }
        scroll_bars(canvas, cells, self.grid.rows(), self.grid.columns());
    }
}

/// The bottom right of a placement's bounding box.
pub(super) fn far_corner(placement: Placement) -> Position {
    let Position { row, column } = placement.corner();
    Position::new(row + placement.shape().rows() - 1, column + placement.shape().columns() - 1)
}

/// Draws a piece with its four numbers.
pub fn enlarged(canvas: &mut Canvas, area: Area, shape: Shape, values: [i16; 4]) {
    let cells = Cells::stretched(area, shape.rows(), shape.columns(), 52, 34);
    let digits = values.into_iter().map(characters).max().unwrap_or(1);
    let size = font_for(canvas.layout, &cells, digits);
    for (position, value) in shape.cells().into_iter().zip(values) {
        let cell = cells.cell(position);
        canvas.fill(cell.left(cell.width - 1).top(cell.height - 1), canvas.palette.gold);
        canvas.text(cell, Align::Centre, size, canvas.palette.background, &value);
    }
}

/// A whole page for the best placement: its sum, its numbers and its place.
pub fn answer(canvas: &mut Canvas, best: Placement) {
    let Canvas { layout, style, palette, .. } = *canvas;
    let body = layout.body();
    let place = body.foot(style.caption_line + style.caption_gap).top(style.caption_line);
    let (sum, piece) = if layout.is_cramped() {
        let room = body.down_to(place.y);
        (room.left(room.width / 3), room.right_of(room.x + room.width / 3).inset(1))
    } else {
        (layout.in_body(Area::new(12, 38, 216, 36)), layout.in_body(Area::new(12, 80, 216, 108)))
    };
    canvas.text(sum, Align::Centre, FontSize::Huge, palette.gold, &best.sum());
    enlarged(canvas, piece, best.shape(), best.values());
    let [start, ..] = best.cells();
    canvas.text(place, Align::Centre, Small, palette.muted, &format_args!("From {start}"));
}

/// The largest font in which a number of `digits` characters fits a cell.
fn font_for(layout: Layout, cells: &Cells, digits: i32) -> FontSize {
    let padding = layout.style.number_padding;
    let fits = |size, spacing: i32, spare: i32| {
        let font = layout.font(size);
        (font.width("0") + spacing) * digits + padding <= cells.cell_width
            && font.line_height() + spare <= cells.cell_height
    };
    if fits(Large, 1, padding) {
        Large
    } else if fits(Small, 0, 1) {
        Small
    } else {
        Tiny
    }
}

/// The length of `value` in print.
fn characters(value: i16) -> i32 {
    value.unsigned_abs().checked_ilog10().map_or(1, |log| log as i32 + 1) + i32::from(value < 0)
}
