//! A Shark board, at rest and in each phase of a turn.

use heapless::Vec;

use super::area::{Area, Cells};
use super::block::{block, block_in, paint_block, paint_mark, paint_shape};
use super::canvas::Canvas;
use super::layout::Layout;
use super::overlay::{outline_of, scroll_bars};
use super::palette::{BLACK, WHITE, mix};
use super::raster::Corners;
use super::rotation::Rotation;
use super::sprite::{Shade, SpriteKey, block_colour};
use crate::Position;
use crate::console::game::Motion;
use crate::console::shell::Key;
use crate::shark::{Board, Cell, Group, MAX_COLOURS, MAX_SIDE, Phase};

/// In a smaller cell, one kind of block cannot be told from another.
const SMALLEST_CELL: i32 = 6;

pub struct BoardView {
    /// The cells in view.
    pub window: Cells,
    /// The board's side in cells.
    side: usize,
    /// What the board and its arrows may cover.
    pub stage: Area,
    /// How many rows from the top take the shade.
    pub shaded_rows: usize,
}

impl BoardView {
    /// The board of a game or a watch. If it is too large, the first cell in view is `scroll`.
    pub fn new(layout: Layout, side: usize, scroll: Position) -> Self {
        let stage = layout.stage();
        if stage.width.min(stage.height) / side as i32 >= SMALLEST_CELL {
            return Self::within(stage, side);
        }
        let cell = layout.style.scrolling_cell;
        let room = stage.inset(2);
        let [rows, columns] =
            [room.height, room.width].map(|length| side.min((length / cell) as usize));
        let first = Position::new(scroll.row.min(side - rows), scroll.column.min(side - columns));
        let window = Cells { first, ..Cells::stretched(room, rows, columns, cell, cell) };
        Self { window, side, stage, shaded_rows: side }
    }

    pub(super) fn within(stage: Area, side: usize) -> Self {
        let square = stage.width.min(stage.height);
        let window = Cells::stretched(stage.centred(square, square), side, side, 36, 36);
        Self { window, side, stage, shaded_rows: side }
    }

    /// Scrolls as little as it must to show a cell, and up to `margin` cells on each side of it.
    pub fn showing(mut self, Position { row, column }: Position, margin: usize) -> Self {
        let [down, across] =
            [self.window.rows(), self.window.columns()].map(|shown| margin.min((shown - 1) / 2));
        let last = self.side - 1;
        self.window.show(
            Position::new(row.saturating_sub(down), column.saturating_sub(across)),
            Position::new(last.min(row + down), last.min(column + across)),
        );
        self
    }

    fn block_size(&self) -> i32 {
        block_in(self.window.cell(self.window.first)).width
    }

    /// Whether the blocks are so many and small that a cursor is lost unless they are shaded.
    pub fn is_crowded(&self) -> bool {
        self.side >= 13
    }

    /// Draws `board`, or while there is a `motion`, that instead.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board, motion: Option<&Motion>, shade: Shade) {
        let cells = &self.window;
        let board = motion.map_or(board, |motion| &motion.board);
        let phase = motion.map(|motion| motion.phase);
        let progress = motion.map_or(0, Motion::progress);
        if phase == Some(Phase::Rotate) && progress > 0 {
            return self.draw_turning(canvas, board, shade, progress);
        }
        // All blocks accelerate alike, so the one with furthest to go lands last. A fall from
        // rest would not move a pixel in its first frames, so it starts with some speed.
        let distance = motion.map_or(0, |motion| motion.longest_drop) * cells.cell_height;
        let fallen =
            distance * progress * (2 * Motion::WHOLE + progress) / (3 * Motion::WHOLE.pow(2));
        let removed = motion.filter(|_| phase == Some(Phase::Remove)).map(Motion::group);

        let window = cells.area;
        let is_monochrome = canvas.layout.is_monochrome();
        let size = self.block_size();
        let uneven = (cells.cell_width - size) % 2;
        let well = window.left(window.width - uneven).top(window.height - uneven).inset(-1);
        canvas.rounded(well, Corners::Soft, canvas.palette.well);
        #[cfg(test)]
        super::audit::record(window.left(window.width - 1).top(window.height - 1), "the board");
        scroll_bars(canvas, cells, self.side, self.side);
        if is_monochrome && cells.rows().min(cells.columns()) == self.side {
            for x in [well.x - 1, well.right()] {
                canvas.dither(window.right_of(x).left(1), 8);
            }
        }
        let Some(visible) = canvas.visible.overlap(window) else { return };
        // A block may be falling in from above the window.
        let top = cells.cell(Position::new(0, cells.first.column)).y;
        let whole =
            Cells { area: window.below(top), first: Position { row: 0, ..cells.first }, ..*cells };
        for position in whole.positions_in(visible.below(visible.y - fallen)) {
            let Some(cell) = board.get(position).filter(|&cell| cell != Cell::Empty) else {
                continue;
            };
            let mut area = block_in(cells.cell(position));
            if removed.is_some_and(|group| group.contains(position)) {
                let faded = if is_monochrome { 0 } else { 16 * progress / Motion::WHOLE };
                let flash = mix(WHITE, shade.over(block_colour(cell)), faded as u8);
                let shrink = (size * progress / Motion::WHOLE + 1) / 2;
                canvas.rounded(area.inset(shrink.min(size / 2)), Corners::Soft, flash);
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

    fn draw_turning(&self, canvas: &mut Canvas, board: &Board, shade: Shade, progress: i32) {
        let side = self.side as i32;
        let pitch = self.window.cell_width;
        let whole_size = self.block_size();
        let well = canvas.palette.well;
        let is_monochrome = canvas.layout.is_monochrome();
        // A board that scrolls shrinks to turn, so that all of it can be seen.
        let room = self.stage.width.min(self.stage.height);
        let reach = self.window.area.centred(room, room).inset(-2);
        let Some(raster) = canvas.raster_for(reach, (board, shade, progress)) else { return };
        let rotation = Rotation::new(progress, side * pitch, room);
        let (x, y) = self.window.area.middle();
        let band = Area { x: raster.area.x - x, y: raster.area.y - y, ..raster.area };
        for (row, left, width) in rotation.square(side * pitch + 2, band.y..band.bottom()) {
            raster.fill(Area::new(x + left, y + row, width, 1), well);
        }

        // A small block's slanting sides would hardly show, and there are too many to draw them.
        let is_upright = whole_size < 12 || is_monochrome;
        let size = if is_upright {
            rotation.upright(whole_size).max(1)
        } else {
            rotation.shrink(whole_size)
        };
        // The largest block is 34 pixels wide, and so under 50 from corner to corner.
        let mut spans = Vec::<_, 52>::new();
        if !is_upright {
            spans.extend(rotation.square(whole_size, -26..26));
        }
        let half_pixels = |index: usize| (2 * index as i32 + 1 - side) * pitch;

        // Blocks overlap a little, so every band must draw them in one order: kind by kind.
        let mut kinds = [CellSet::EMPTY; MAX_COLOURS + 2];
        rotation.cells_in(side, pitch, band.inset(-size * 3 / 4 - 1), |row, column| {
            let cell = board.get(Position::new(row as usize, column as usize));
            if let Some(number) = cell.and_then(Cell::number) {
                kinds[(number + 1) as usize].insert(row, column);
            }
        });
        for (kind, cell) in kinds.iter().zip((-1..).map_while(Cell::from_number)) {
            let mut known = None;
            for Position { row, column } in kind.positions() {
                let (right, down) = rotation.apply(half_pixels(column), half_pixels(row));
                let x = x + right;
                let y = y + down;
                let sprite = known
                    .get_or_insert_with(|| raster.sprites.get(SpriteKey { cell, size, shade }));
                let area = Area::new(x - size / 2, y - size / 2, size, size);
                if is_monochrome {
                    paint_shape(raster, area, cell, WHITE);
                } else if size < 8 {
                    // At this size marks only darken a board that is moving.
                    raster.fill(area, sprite.body);
                } else if is_upright {
                    paint_block(raster, area, sprite);
                } else {
                    for &(row, left, width) in &spans {
                        raster.fill(Area::new(x + left, y + row, width, 1), sprite.body);
                    }
                    paint_mark(raster, area, sprite);
                }
            }
        }
    }

    /// Draws `group` as one piece with an outline.
    pub fn highlight(&self, canvas: &mut Canvas, board: &Board, group: &Group) {
        let cells = &self.window;
        let mut members = CellSet::EMPTY;
        for at in cells.positions_in(canvas.visible.inset(-3)).filter(|&at| group.contains(at)) {
            members.insert(at.row as i32, at.column as i32);
        }
        if members.positions().next().is_none() {
            return;
        }
        let size = self.block_size();
        let colour = Cell::Colour(group.colour());
        let areas = || members.positions().map(|at| cells.cell(at));
        let is_monochrome = canvas.layout.is_monochrome();
        if is_monochrome {
            areas().for_each(|area| canvas.fill(block_in(area).inset(-1), WHITE));
        } else {
            // A dark halo parts the outline from the light blocks around it.
            let halo = if canvas.layout.is_full() || size > 12 { 3 } else { 2 };
            areas().for_each(|area| canvas.fill(area.inset(-halo), BLACK));
            areas().for_each(|area| canvas.fill(area, block_colour(colour)));
            outline_of(canvas, cells, members.positions(), |at| group.contains(at), WHITE);
        }
        for at in members.positions() {
            let area = block_in(cells.cell(at));
            let cell = board.get(at).unwrap_or(colour);
            if cell == Cell::Rainbow {
                canvas.rounded(area.inset(size / 9), Corners::Slight, WHITE);
            }
            let Some(raster) = canvas.raster_for(area, (cell, BLACK)) else { continue };
            if is_monochrome {
                paint_shape(raster, area, cell, BLACK);
            } else {
                let sprite = raster.sprites.get(SpriteKey { cell, size, shade: Shade::NONE });
                paint_mark(raster, area, &sprite);
            }
        }
    }

    /// A light ring between two dark ones shows against any block.
    pub fn cursor(&self, canvas: &mut Canvas, position: Position, is_hint: bool) {
        let cell = self.window.cell(position);
        if canvas.layout.is_monochrome() {
            let ring = block_in(cell).inset(-2);
            canvas.frame(ring.inset(-i32::from(is_hint)), 2 + i32::from(is_hint), BLACK);
            return canvas.frame(ring, 1, WHITE);
        }
        let thickness = if cell.width >= 16 { 3 } else { 2 };
        canvas.frame(cell.inset(-thickness), thickness + 2, BLACK);
        canvas.frame(
            cell.inset(1 - thickness),
            thickness,
            if is_hint { canvas.palette.gold } else { WHITE },
        );
    }

    /// Arrows beside the board that show which way it turns.
    pub fn arrows(&self, canvas: &mut Canvas, motion: Option<&Motion>) {
        let is_turning = motion.is_some_and(|motion| motion.phase == Phase::Rotate);
        let colour = if is_turning { canvas.palette.muted } else { canvas.palette.faint };
        let (x, y) = self.window.area.middle();
        let reach = self.window.area.width.max(self.stage.height - 8) / 2 + 15;
        if reach > self.stage.width / 2 || self.stage.height < 150 {
            return;
        }
        for (side, key) in [(-1, Key::Down), (1, Key::Up)] {
            // A parabola, which is close to a circle about the board's centre.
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
            canvas.arrowhead((on_arc(27).0, on_arc(31).1), key, 8, colour);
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
        let mut next_column = 0;
        let mut rows = 0_u32;
        core::iter::from_fn(move || {
            while rows == 0 {
                rows = *self.0.get(next_column)?;
                next_column += 1;
            }
            let row = 31 - rows.trailing_zeros() as usize;
            rows &= rows - 1;
            Some(Position::new(row, next_column - 1))
        })
    }
}
