//! A Shark board, at rest and in each phase of a turn.

use embedded_graphics::pixelcolor::Rgb565;
use heapless::Vec;

use super::area::{Area, Cells, Pixel};
use super::block::{block, block_in, paint_block, paint_mark, paint_shape};
use super::canvas::{Canvas, Pointing};
use super::layout::Layout;
use super::mark::{Look, Shade, body};
use super::overlay::{caption, outline, outline_of, scroll_bars};
use super::palette::{BLACK, WHITE, mix};
use super::raster::Corners;
use super::rotation::Rotation;
use crate::Position;
use crate::console::game::Motion;
use crate::shark::{Board, Cell, Group, MAX_COLOURS, MAX_SIDE, Phase};

/// In a smaller cell, one kind of block cannot be told from another.
const SMALLEST_CELL: i32 = 6;

pub struct BoardView {
    /// The whole board, which may reach beyond the display.
    pub(super) cells: Cells,
    /// The cells in view.
    window: Cells,
    /// The width of a block.
    size: i32,
    /// What the board and its arrows may cover.
    stage: Area,
    shaded_rows: usize,
}

impl BoardView {
    /// The board of a game or a watch. If it is too large, the first cell in view is `scroll`.
    pub fn new(layout: Layout, side: usize, scroll: Position) -> Self {
        let stage = layout.stage();
        if stage.width.min(stage.height) / side as i32 >= SMALLEST_CELL {
            return Self::within(stage, side);
        }
        let (cell, room) = (layout.pick([8, 8, 8, SMALLEST_CELL]), stage.inset(2));
        let [rows, columns] =
            [room.height, room.width].map(|length| side.min((length / cell) as usize));
        let first = Position::new(scroll.row.min(side - rows), scroll.column.min(side - columns));
        let window = Cells { first, ..Cells::stretched(room, rows, columns, cell, cell) };
        let Area { x, y, .. } = window.cell(Position::default());
        let area = Area::new(x, y, side as i32 * cell, side as i32 * cell);
        Self {
            cells: Cells { area, first: Position::default(), ..window },
            window,
            size: cell - 1,
            stage,
            shaded_rows: side,
        }
    }

    pub(super) fn within(stage: Area, side: usize) -> Self {
        let square = stage.width.min(stage.height);
        let cells = Cells::stretched(stage.centred(square, square), side, side, 36, 36);
        let size = block_in(cells.cell(cells.first)).width;
        Self { cells, window: cells, size, stage, shaded_rows: side }
    }

    /// The nearest scroll that shows `position`, and up to `margin` cells on each side of it.
    pub fn scroll_to_show(&self, Position { row, column }: Position, margin: usize) -> Position {
        let [down, across] =
            [self.window.rows(), self.window.columns()].map(|shown| margin.min((shown - 1) / 2));
        let corner = Position::new(row.saturating_sub(down), column.saturating_sub(across));
        self.window.scroll_to_show(
            corner,
            row + down + 1 - corner.row,
            column + across + 1 - corner.column,
        )
    }

    pub fn cell_at(&self, pixel: Pixel) -> Option<Position> {
        self.window.cell_at(pixel)
    }

    /// Whether the blocks are so many and small that a cursor is lost unless they are shaded.
    pub fn is_crowded(&self) -> bool {
        self.cells.rows() >= 13
    }

    /// The same, with shade on only the top `part` out of `whole` of the board.
    pub fn partly_shaded(self, part: u32, whole: u32) -> Self {
        Self { shaded_rows: self.cells.rows() * part as usize / whole as usize, ..self }
    }

    /// Draws `board`, or while there is a `motion`, that instead.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board, motion: Option<&Motion>, shade: Shade) {
        let (cells, board) = (&self.cells, motion.map_or(board, Motion::board));
        let (phase, progress) = (motion.map(Motion::phase), motion.map_or(0, Motion::progress));
        if phase == Some(Phase::Rotate) && progress > 0 {
            return self.turning(canvas, board, shade, progress);
        }
        // Everything gathers speed alike, and the block with furthest to go lands last. A fall from
        // rest would not move a pixel in its first frames, so it starts with some speed.
        let distance = motion.map_or(0, Motion::longest_drop) * cells.cell_height;
        let fallen =
            distance * progress * (2 * Motion::WHOLE + progress) / (3 * Motion::WHOLE.pow(2));
        let going = motion.filter(|_| phase == Some(Phase::Remove)).map(Motion::group);

        let (window, is_monochrome) = (self.window.area, canvas.layout.is_monochrome());
        let (edge, uneven) = (window.inset(-1), (cells.cell_width - self.size) % 2);
        let well = Area { width: edge.width - uneven, height: edge.height - uneven, ..edge };
        canvas.rounded(well, Corners::Soft, canvas.palette.well);
        #[cfg(test)]
        super::audit::claim(
            Area { width: window.width - 1, height: window.height - 1, ..window },
            "the board",
        );
        scroll_bars(canvas, &self.window, board.side(), board.side());
        if is_monochrome && window == cells.area {
            for x in [well.x - 1, well.right()] {
                canvas.dither(Area { x, width: 1, ..window }, 8);
            }
        }
        let Some(visible) = canvas.visible().overlap(window) else { return };
        for position in cells.positions_in(visible.below(visible.y - fallen)) {
            let Some(cell) = board.get(position).filter(|&cell| cell != Cell::Empty) else {
                continue;
            };
            let mut area = block_in(cells.cell(position));
            if going.is_some_and(|group| group.contains(position)) {
                let flash =
                    mix(WHITE, shade.over(body(cell)), (16 * progress / Motion::WHOLE) as u8);
                let flash = if is_monochrome { WHITE } else { flash };
                let shrink = (self.size * progress / Motion::WHOLE + 1) / 2;
                canvas.rounded(area.inset(shrink.min(self.size / 2)), Corners::Soft, flash);
                continue;
            }
            if let Some(motion) = motion.filter(|_| fallen > 0) {
                area.y += fallen.min(motion.drop(position) * cells.cell_height);
            }
            if area.y >= window.y && area.bottom() <= window.bottom() {
                let shade = if position.row < self.shaded_rows { shade } else { Shade::NONE };
                block(canvas, area, cell, shade);
            }
        }
    }

    fn turning(&self, canvas: &mut Canvas, board: &Board, shade: Shade, progress: i32) {
        let (cells, well, is_monochrome) =
            (&self.cells, canvas.palette.well, canvas.layout.is_monochrome());
        // A board that scrolls shrinks to turn, so that all of it can be seen.
        let room = self.stage.width.min(self.stage.height);
        let reach = self.window.area.centred(room, room).inset(-2);
        let Some(raster) = canvas.raster_for(reach, (board, shade, progress)) else { return };
        let rotation = Rotation::new(progress, cells.area.width, room);
        let (x, y) = self.window.area.middle();
        for (row, left, width) in
            rotation.square(cells.area.width + 2, raster.area.y - y..raster.area.bottom() - y)
        {
            raster.fill(Area::new(x + left, y + row, width, 1), well);
        }

        // A small block's slanting sides would hardly show, and there are too many to draw them.
        let is_upright = self.size < 12 || is_monochrome;
        let size = if is_upright {
            rotation.upright(self.size).max(1)
        } else {
            rotation.shrink(self.size)
        };
        // The largest block is 34 pixels wide, and so under 50 from corner to corner.
        let mut spans = Vec::<_, 52>::new();
        if !is_upright {
            spans.extend(rotation.square(self.size, -26..26));
        }
        let side = board.side() as i32;
        let centre = |row: i32, column: i32| {
            let doubled = |index| (2 * index + 1 - side) * cells.cell_width;
            let (right, down) = rotation.of_halves(doubled(column), doubled(row));
            (x + right, y + down)
        };

        // Blocks overlap a little, so every band must draw them in one order: kind by kind.
        let (near, mut kinds) =
            (raster.area.inset(-size * 3 / 4 - 1), [CellSet::EMPTY; MAX_COLOURS + 2]);
        let near = Area { x: near.x - x, y: near.y - y, ..near };
        rotation.cells_in(side, cells.cell_width, near, |row, column| {
            let cell = board.get(Position::new(row as usize, column as usize));
            if let Some(number) = cell.and_then(Cell::number) {
                kinds[(number + 1) as usize].insert(row, column);
            }
        });
        for (kind, cell) in kinds.iter().zip((-1..).map_while(Cell::from_number)) {
            let mut known = None;
            for Position { row, column } in kind.positions() {
                let (x, y) = centre(row as i32, column as i32);
                let stamp =
                    known.get_or_insert_with(|| raster.stamps.get(Look { cell, size, shade }));
                let area = Area::new(x - size / 2, y - size / 2, size, size);
                if is_monochrome {
                    paint_shape(raster, area, cell, WHITE);
                } else if size < 8 {
                    // At this size marks only darken a board that is moving.
                    raster.fill(area, stamp.body);
                } else if is_upright {
                    paint_block(raster, area, stamp);
                } else {
                    for &(row, left, width) in &spans {
                        raster.fill(Area::new(x + left, y + row, width, 1), stamp.body);
                    }
                    paint_mark(raster, area, stamp);
                }
            }
        }
    }

    /// Draws `group` as one piece with an outline.
    pub fn highlight(&self, canvas: &mut Canvas, board: &Board, group: &Group) {
        let (cells, colour) = (&self.window, Cell::Colour(group.colour()));
        let near = canvas.visible().inset(-3);
        let mut in_view = CellSet::EMPTY;
        for at in cells.positions_in(near).filter(|&position| group.contains(position)) {
            in_view.insert(at.row as i32, at.column as i32);
        }
        let members = || in_view.positions();
        if members().next().is_none() {
            return;
        }
        if canvas.layout.is_monochrome() {
            members()
                .for_each(|position| canvas.fill(block_in(cells.cell(position)).inset(-1), WHITE));
            for position in members() {
                let (area, cell) =
                    (block_in(cells.cell(position)), board.get(position).unwrap_or(colour));
                if let Some(raster) = canvas.raster_for(area, (cell, BLACK)) {
                    paint_shape(raster, area, cell, BLACK);
                }
            }
            return;
        }
        // A dark halo parts the outline from the light blocks around it.
        let halo = if canvas.layout.is_full() || self.size > 12 { 3 } else { 2 };
        members().for_each(|position| canvas.fill(cells.cell(position).inset(-halo), BLACK));
        members().for_each(|position| canvas.fill(cells.cell(position), body(colour)));
        outline_of(canvas, cells, members(), |position| group.contains(position), WHITE);
        for position in members() {
            let (area, cell) =
                (block_in(cells.cell(position)), board.get(position).unwrap_or(colour));
            if cell == Cell::Rainbow {
                canvas.rounded(area.inset(self.size / 9), Corners::Slight, WHITE);
            }
            if let Some(raster) = canvas.raster_for(area, cell) {
                let stamp = raster.stamps.get(Look { cell, size: self.size, shade: Shade::NONE });
                paint_mark(raster, area, &stamp);
            }
        }
    }

    /// Draws a line round the cells that `holds` picks.
    pub fn outline(&self, canvas: &mut Canvas, holds: impl Fn(Position) -> bool, colour: Rgb565) {
        outline(canvas, &self.window, holds, colour);
    }

    /// A light ring between two dark ones shows against any block.
    pub fn cursor(&self, canvas: &mut Canvas, position: Position, is_advice: bool) {
        let cell = self.cells.cell(position);
        if canvas.layout.is_monochrome() {
            let ring = block_in(cell).inset(-2);
            canvas.frame(ring.inset(-i32::from(is_advice)), 2 + i32::from(is_advice), BLACK);
            return canvas.frame(ring, 1, WHITE);
        }
        let thickness = if cell.width >= 16 { 3 } else { 2 };
        canvas.frame(cell.inset(-thickness), thickness + 2, BLACK);
        canvas.frame(
            cell.inset(1 - thickness),
            thickness,
            if is_advice { canvas.palette.gold } else { WHITE },
        );
    }

    /// Text under the board. The layout must have room for it.
    pub fn caption(canvas: &mut Canvas, layout: Layout, text: &str) {
        caption(canvas, layout.caption(layout.stage()), text);
    }

    /// Arrows beside the board that show which way it turns.
    pub fn arrows(&self, canvas: &mut Canvas, motion: Option<&Motion>) {
        let is_turning = motion.is_some_and(|motion| motion.phase() == Phase::Rotate);
        let colour = if is_turning { canvas.palette.muted } else { canvas.palette.faint };
        let (x, y) = self.window.area.middle();
        let reach = self.window.area.width.max(self.stage.height - 8) / 2 + 15;
        if reach > self.stage.width / 2 || self.stage.height < 150 {
            return;
        }
        for (side, pointing) in [(-1, Pointing::Down), (1, Pointing::Up)] {
            // Part of a circle about the board's centre, near enough.
            let on_arc = |along: i32| {
                (
                    x + side * (reach - ((along * along * 5) >> 10)) - i32::from(side > 0),
                    y - side * along,
                )
            };
            if let Some(raster) =
                canvas.raster_for(Area::new(on_arc(0).0 - 7, y - 36, 15, 73), colour)
            {
                for (x, y) in (-36..24).map(on_arc) {
                    raster.fill(Area::new(x - 1, y, 3, 1), colour);
                }
            }
            canvas.arrowhead((on_arc(27).0, on_arc(31).1), pointing, 8, colour);
        }
    }
}

/// A set of cells: a word for each column, with the lowest row in the lowest bit.
#[derive(Clone, Copy)]
struct CellSet([u32; MAX_SIDE]);

impl CellSet {
    const EMPTY: Self = Self([0; MAX_SIDE]);

    fn insert(&mut self, row: i32, column: i32) {
        self.0[column as usize] |= 1 << (31 - row);
    }

    /// Column by column, each from the bottom.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let (mut next_column, mut rows) = (0, 0_u32);
        core::iter::from_fn(move || {
            while rows == 0 {
                (rows, next_column) = (*self.0.get(next_column)?, next_column + 1);
            }
            let row = 31 - rows.trailing_zeros() as usize;
            rows &= rows - 1;
            Some(Position::new(row, next_column - 1))
        })
    }
}
