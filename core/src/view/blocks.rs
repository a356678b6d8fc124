//! Shark's blocks, one at a time and as a lit group.

use embedded_graphics::pixelcolor::Rgb565;

use super::canvas::{Canvas, Corners, Panel};
use super::mark::{Mark, body};
use super::theme::{BLACK, WELL, WHITE, mix};
use crate::Position;
use crate::console::layout::{Area, Lattice};
use crate::shark::{Board, Cell, Group};

/// The block in a cell, which leaves a gap to its neighbours.
pub fn block_in(cell: Area) -> Area {
    if cell.width >= 16 {
        cell.inset(1)
    } else {
        Area { width: cell.width - 1, height: cell.height - 1, ..cell }
    }
}

/// How far blocks sink into the background so that something else stands out, in sixteenths.
#[derive(Clone, Copy)]
pub struct Shade(u8);

impl Shade {
    pub const NONE: Self = Self(0);
    pub const SLIGHT: Self = Self(4);
    pub const HALF: Self = Self(7);
    pub const DEEP: Self = Self(13);

    fn over(self, colour: Rgb565) -> Rgb565 {
        if self.0 == 0 { colour } else { mix(colour, WELL, self.0) }
    }
}

/// How to draw one kind of block at one size.
pub struct Stamp {
    pub body: Rgb565,
    lip: Rgb565,
    mark: Mark,
}

impl Stamp {
    pub const BLANK: Self = Self { body: BLACK, lip: BLACK, mark: Mark::BLANK };

    pub fn cut(&mut self, cell: Cell, size: i32, shade: Shade) {
        self.body = shade.over(body(cell));
        self.lip = mix(self.body, BLACK, 4);
        self.mark.paint(cell, size, |colour| shade.over(colour));
    }
}

impl<D: Panel> Canvas<'_, D> {
    pub fn block(&mut self, area: Area, stamp: &Stamp) {
        if area.width < 14 {
            self.rounded(
                area,
                if area.width < 10 { Corners::Square } else { Corners::Slight },
                stamp.body,
            );
        } else {
            let lip = area.width / 16 + 1;
            self.rounded(
                Area { y: area.bottom() - 2 - lip * 2, height: 2 + lip * 2, ..area },
                Corners::Soft,
                stamp.lip,
            );
            self.rounded(Area { height: area.height - lip, ..area }, Corners::Soft, stamp.body);
        }
        self.mark(area, stamp);
    }

    /// The picture on a block, without the block.
    pub fn mark(&mut self, area: Area, Stamp { mark, .. }: &Stamp) {
        let lift = i32::from(area.width >= 16);
        let square = area.centred(mark.side, mark.side);
        self.blit(Area { y: square.y - lift, ..square }, mark.pixels());
    }

    /// One block, for an illustration.
    pub fn single_block(&mut self, area: Area, cell: Cell) {
        let mut stamp = Stamp::BLANK;
        stamp.cut(cell, area.width, Shade::NONE);
        self.block(area, &stamp);
    }

    /// Draws `group` as one piece with an outline.
    pub fn lit_group(&mut self, cells: &Lattice, board: &Board, group: &Group) {
        let colour = Cell::Colour(group.colour());
        let members = || cells.positions().filter(|&position| group.contains(position));
        // A dark halo parts the outline from the light blocks around it.
        members().for_each(|position| self.fill(cells.cell(position).inset(-3), BLACK));
        members().for_each(|position| self.fill(cells.cell(position), body(colour)));
        self.outline(cells, |position| group.contains(position), WHITE);
        let mut stamp = Stamp::BLANK;
        let size = block_in(cells.cell(group.anchor())).width;
        stamp.cut(colour, size, Shade::NONE);
        for position in members().filter(|&position| board.get(position) == Some(colour)) {
            self.mark(block_in(cells.cell(position)), &stamp);
        }
        stamp.cut(Cell::Rainbow, size, Shade::NONE);
        for position in members().filter(|&position| board.get(position) == Some(Cell::Rainbow)) {
            let block = block_in(cells.cell(position));
            self.rounded(block.inset(size / 9), Corners::Slight, WHITE);
            self.mark(block, &stamp);
        }
    }

    /// Draws a line round the cells that `holds` picks.
    pub fn outline(&mut self, cells: &Lattice, holds: impl Fn(Position) -> bool, colour: Rgb565) {
        let inside = i32::from(cells.cell_height >= 9);
        for Position { row, column } in cells.positions().filter(|&position| holds(position)) {
            let outer = cells.cell(Position::new(row, column)).inset(-1);
            let thickness = 1 + inside;
            let sides = [
                (row.wrapping_sub(1), column, Area { height: thickness, ..outer }),
                (
                    row + 1,
                    column,
                    Area { y: outer.bottom() - thickness, height: thickness, ..outer },
                ),
                (row, column.wrapping_sub(1), Area { width: thickness, ..outer }),
                (row, column + 1, Area { x: outer.right() - thickness, width: thickness, ..outer }),
            ];
            for (row, column, side) in sides {
                if !holds(Position::new(row, column)) {
                    self.fill(side, colour);
                }
            }
        }
    }
}
