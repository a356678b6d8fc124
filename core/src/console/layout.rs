//! Where things are on the display. The view draws there, and the pointer looks there.

use super::DISPLAY_SIDE;
use crate::Position;
use crate::tetromino::{Grid, Shape};

const SIDE: i32 = DISPLAY_SIDE as i32;
const LEGEND_ROW: i32 = 18;
const MENU_ROW: i32 = 24;

pub(crate) const SCREEN: Area = Area::new(0, 0, SIDE, SIDE);
/// Between the header and a legend of one row.
pub(crate) const STAGE: Area = Area::new(2, 21, SIDE - 4, 200);
/// Between the header and a legend of two rows.
pub(crate) const TABLE_AREA: Area = Area::new(4, 23, SIDE - 8, 176);

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `margin` on every side.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// An area of this size in the middle of `self`.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// Equal cells in rows and columns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub area: Area,
    pub cell_width: i32,
    pub cell_height: i32,
    /// The cell at the top left of `area`.
    pub first: Position,
}

impl Lattice {
    /// Cells that fill `room` as far as their largest size allows.
    pub fn stretched(room: Area, rows: usize, columns: usize, widest: i32, tallest: i32) -> Self {
        let (rows, columns) = (rows.max(1) as i32, columns.max(1) as i32);
        let cell_width = (room.width / columns).min(widest);
        let cell_height = (room.height / rows).min(tallest);
        let area = room.centred(cell_width * columns, cell_height * rows);
        Self { area, cell_width, cell_height, first: Position::new(0, 0) }
    }

    /// The cells of a Shark board.
    pub fn board(side: usize) -> Self {
        Self::stretched(STAGE.centred(STAGE.height, STAGE.height), side, side, 36, 36)
    }

    pub fn cell(&self, position: Position) -> Area {
        let x = self.area.x + (position.column as i32 - self.first.column as i32) * self.cell_width;
        let y = self.area.y + (position.row as i32 - self.first.row as i32) * self.cell_height;
        Area::new(x, y, self.cell_width, self.cell_height)
    }

    pub fn cell_at(&self, (x, y): (i32, i32)) -> Option<Position> {
        self.area.contains((x, y)).then(|| {
            let row = ((y - self.area.y) / self.cell_height) as usize;
            let column = ((x - self.area.x) / self.cell_width) as usize;
            Position::new(self.first.row + row, self.first.column + column)
        })
    }

    pub fn rows(&self) -> usize {
        (self.area.height / self.cell_height) as usize
    }

    pub fn columns(&self) -> usize {
        (self.area.width / self.cell_width) as usize
    }

    /// Every cell in view, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let Position { row, column } = self.first;
        let columns = column..column + self.columns();
        (row..row + self.rows())
            .flat_map(move |row| columns.clone().map(move |column| Position::new(row, column)))
    }
}

/// The part of a grid of numbers that is in view.
pub(crate) struct GridLayout {
    pub cells: Lattice,
    /// The characters in the longest number.
    pub digits: i32,
    /// Whether that part is the whole grid.
    pub whole: bool,
}

impl GridLayout {
    pub fn new(grid: &Grid, room: Area, scroll: Position) -> Self {
        let (low, high) =
            grid.values().fold((0, 0), |(low, high), value| (value.min(low), value.max(high)));
        let digits = characters(low).max(characters(high));
        let (rows, columns) = (grid.rows().max(1) as i32, grid.columns().max(1) as i32);
        // Small print is better than scrolling, but once it must scroll it may as well be legible.
        let whole = columns * (6 * digits + 5).max(14) <= room.width && rows * 14 <= room.height;
        let (columns, rows) = if whole {
            (columns, rows)
        } else {
            (columns.min(room.width / (8 * digits + 6).max(21)), rows.min(room.height / 21))
        };
        let cell_width = (room.width / columns).min(48);
        let cell_height = (room.height / rows).min(cell_width + 4).min(44);
        let cell_width = cell_width.min((cell_height + 4).max(11 * digits + 8));
        let area = room.centred(cell_width * columns, cell_height * rows);
        Self { cells: Lattice { area, cell_width, cell_height, first: scroll }, digits, whole }
    }

    /// The nearest scroll at which all of `shape` is in view.
    pub fn scroll_to_show(&self, corner: Position, shape: Shape) -> Position {
        let first = |now: usize, start: usize, length: usize, shown: usize| {
            now.min(start).max((start + length).saturating_sub(shown))
        };
        Position::new(
            first(self.cells.first.row, corner.row, shape.rows(), self.cells.rows()),
            first(self.cells.first.column, corner.column, shape.columns(), self.cells.columns()),
        )
    }
}

/// The length of `value` in print.
pub(crate) fn characters(value: i16) -> i32 {
    value.unsigned_abs().checked_ilog10().map_or(1, |log| log as i32 + 1) + i32::from(value < 0)
}

/// `position` moved one step, but not beyond the first cell or `last`.
pub(crate) fn shifted(
    position: Position,
    (down, right): (isize, isize),
    last: Position,
) -> Position {
    Position::new(
        position.row.saturating_add_signed(down).min(last.row),
        position.column.saturating_add_signed(right).min(last.column),
    )
}

/// The place of entry `index` in a legend of `count`. More than four take two rows.
pub(crate) fn legend_slot(index: usize, count: usize) -> Area {
    let rows = if count > 4 { 2 } else { 1 };
    let (index, across) = (index as i32, count.div_ceil(rows as usize) as i32);
    let y = SIDE - (rows - index / across) * LEGEND_ROW;
    Area::new(index % across * SIDE / across, y, SIDE / across, LEGEND_ROW)
}

/// The place of item `index` in a menu of `count` whose first row is at `top`.
pub(crate) fn menu_row(index: usize, count: usize, top: i32) -> Area {
    let pitch = ((STAGE.bottom() - 3 - top) / count as i32).clamp(MENU_ROW - 2, MENU_ROW + 6);
    Area::new(12, top + index as i32 * pitch, SIDE - 24, pitch - 1)
}

/// The place of a setting's value, between its two arrows, in a menu's `row`.
pub(crate) fn menu_value(row: Area) -> Area {
    Area { x: row.right() - 108, width: 100, ..row }
}

/// The place of one character of a game id that is being entered.
pub(crate) fn id_wheel(index: usize) -> Area {
    let hyphen = if index >= 2 { 16 } else { 0 };
    Area::new(8 + index as i32 * 30 + hyphen, 86, 28, 44)
}
