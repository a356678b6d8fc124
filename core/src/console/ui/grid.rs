//! A Tetromino grid as numbers.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Cells, Pixel};
use super::canvas::{Align, Canvas};
use super::font::FontSize::{self, Large, Small, Tiny};
use super::layout::Layout;
use super::overlay::{caption, outline, scroll_bars};
use super::raster::Corners;
use crate::Position;
use crate::tetromino::{Grid, Placement, Shape};

/// Some cells, and their colour.
pub type Patch<'a> = (&'a [Position], Rgb565);

/// The part of a grid that is in view.
pub struct GridView<'a> {
    grid: &'a Grid,
    cells: Cells,
    size: FontSize,
}

impl<'a> GridView<'a> {
    /// The grid of a game, with `scroll` as its first cell in view.
    pub fn played(layout: Layout, grid: &'a Grid, scroll: Position) -> Self {
        Self::new(layout, grid, layout.short_stage(), scroll)
    }

    /// The grid of a watch, if all of it can be shown.
    pub fn watched(layout: Layout, grid: &'a Grid) -> Option<Self> {
        let view = Self::new(
            layout,
            grid,
            layout.stage().inset(layout.pick([2, 1, 1, 0])),
            Position::default(),
        );
        ((view.cells.rows(), view.cells.columns()) == (grid.rows(), grid.columns())).then_some(view)
    }

    fn new(layout: Layout, grid: &'a Grid, room: Area, scroll: Position) -> Self {
        let (low, high) =
            grid.values().fold((0, 0), |(low, high), value| (value.min(low), value.max(high)));
        let digits = characters(low).max(characters(high));
        let width = |size| digits * layout.font(size).width("0");
        let (mut rows, mut columns) = (grid.rows().max(1) as i32, grid.columns().max(1) as i32);
        let (padding, height) = (padding(layout), |size| layout.font(size).line_height());
        let least = height(Tiny) + padding / 2;
        let mut room = room;
        // Small print is better than scrolling, but once it must scroll it may as well be legible.
        if columns * (width(Tiny) + padding).max(least) > room.width || rows * least > room.height {
            room = room.inset(layout.pick([0, 0, 0, 1]));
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

    pub fn cell_at(&self, pixel: Pixel) -> Option<Position> {
        self.cells.cell_at(pixel)
    }

    /// Text under a grid that is played. The layout must have room for it.
    pub fn caption(canvas: &mut Canvas, layout: Layout, text: &str) {
        caption(canvas, layout.caption(layout.short_stage()), text);
    }

    /// The first cell in view.
    pub fn scroll(&self) -> Position {
        self.cells.first
    }

    /// Scrolls as little as it must to show all of `placement`.
    pub fn show(&mut self, placement: Placement) {
        let shape = placement.shape();
        self.cells.first =
            self.cells.scroll_to_show(placement.corner(), shape.rows(), shape.columns());
    }

    /// The nearest corner to `corner` at which `shape` is in view without scrolling.
    pub fn nearest_in_view(&self, corner: Position, shape: Shape) -> Position {
        let (now, wanted) =
            (self.scroll(), self.cells.scroll_to_show(corner, shape.rows(), shape.columns()));
        Position::new(
            (corner.row + now.row).saturating_sub(wanted.row),
            (corner.column + now.column).saturating_sub(wanted.column),
        )
    }

    /// Draws the numbers, with one patch filled and one outlined.
    pub fn draw(&self, canvas: &mut Canvas, filled: Patch<'_>, outlined: Patch<'_>) {
        let (cells, palette) = (&self.cells, canvas.palette);
        let (is_monochrome, is_tight) =
            (canvas.layout.is_monochrome(), cells.cell_width.min(cells.cell_height) < 14);
        for position in cells.positions_in(canvas.visible()) {
            let (cell, value) = (cells.cell(position), self.grid.get(position).unwrap_or(0));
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
            canvas.text(cell, Align::Centre, self.size, ink, &value);
        }
        if !is_monochrome || filled.0 != outlined.0 {
            outline(canvas, cells, |position| outlined.0.contains(&position), outlined.1);
        }
        scroll_bars(canvas, cells, self.grid.rows(), self.grid.columns());
    }
}

/// Draws a placement's four numbers in its shape.
pub fn enlarged(canvas: &mut Canvas, area: Area, placement: Placement) {
    let shape = placement.shape();
    let cells = Cells::stretched(area, shape.rows(), shape.columns(), 52, 34);
    let digits = placement.values().into_iter().map(characters).max().unwrap_or(1);
    let size = font_for(canvas.layout, &cells, digits);
    for (position, value) in shape.cells().into_iter().zip(placement.values()) {
        let cell = cells.cell(position);
        canvas.fill(
            Area { width: cell.width - 1, height: cell.height - 1, ..cell },
            canvas.palette.gold,
        );
        canvas.text(cell, Align::Centre, size, canvas.palette.background, &value);
    }
}

/// A whole page for the best placement: its sum, its numbers and its place.
pub fn answer(canvas: &mut Canvas, best: Placement) {
    let (layout, body, palette, [start, ..]) =
        (canvas.layout, canvas.layout.body(), canvas.palette, best.cells());
    let place = body.foot(layout.pick([24, 14, 10, 8])).top(layout.pick([22, 14, 10, 8]));
    let (sum, piece) = if layout.is_cramped() {
        let room = body.top(place.y - body.y);
        (Area { width: room.width / 3, ..room }, room.right_of(room.x + room.width / 3).inset(1))
    } else {
        (layout.in_body(Area::new(12, 38, 216, 36)), layout.in_body(Area::new(12, 80, 216, 108)))
    };
    canvas.text(sum, Align::Centre, FontSize::Huge, palette.gold, &best.sum());
    enlarged(canvas, piece, best);
    canvas.text(place, Align::Centre, Small, palette.muted, &format_args!("From {start}"));
}

/// The least room beside a number in its cell.
fn padding(layout: Layout) -> i32 {
    layout.pick([5, 3, 3, 2])
}

/// The largest font in which a number of `digits` characters fits a cell.
fn font_for(layout: Layout, cells: &Cells, digits: i32) -> FontSize {
    let fits = |&(size, spacing, spare): &(FontSize, i32, i32)| {
        let font = layout.font(size);
        (font.width("0") + spacing) * digits + padding(layout) <= cells.cell_width
            && font.line_height() + spare <= cells.cell_height
    };
    [(Large, 1, padding(layout)), (Small, 0, 1)]
        .into_iter()
        .find(fits)
        .map_or(Tiny, |(size, ..)| size)
}

/// The length of `value` in print.
fn characters(value: i16) -> i32 {
    value.unsigned_abs().checked_ilog10().map_or(1, |log| log as i32 + 1) + i32::from(value < 0)
}
