//! A Shark board, at rest and in each phase of a turn.

use heapless::Vec;

use super::blocks::{Shade, Stamp, block_in};
use super::canvas::{Canvas, Corners, Panel};
use super::icons::Heading;
use super::rotation::Rotation;
use super::theme::{FAINT, MUTED, WELL, WHITE, mix};
use crate::Position;
use crate::console::layout::{Area, Lattice, STAGE};
use crate::console::shark::Motion;
use crate::shark::{Board, Cell, MAX_COLOURS, MAX_SIDE, Phase};

/// One block, and how many cells it has to fall.
#[derive(Clone, Copy)]
struct Block {
    /// Its number in the puzzle's input.
    number: i8,
    row: u8,
    column: u8,
    drop: u8,
}

impl Block {
    fn position(self) -> Position {
        Position::new(self.row.into(), self.column.into())
    }
}

/// Every block of a board, which has room for no more than this.
struct Blocks(Vec<Block, { MAX_SIDE * MAX_SIDE }>);

impl Blocks {
    fn list(&mut self, board: &Board) {
        for column in 0..board.side() as u8 {
            let mut gap = 0;
            for row in (0..board.side() as u8).rev() {
                match board.get(Position::new(row.into(), column.into())).and_then(Cell::number) {
                    None => gap += 1,
                    Some(number) => {
                        gap = if number < 0 { 0 } else { gap };
                        self.0.extend([Block { number: number as i8, row, column, drop: gap }]);
                    }
                }
            }
        }
    }

    /// Visits the blocks kind by kind, so that each kind's stamp is cut only once.
    fn each(&self, size: i32, shade: Shade, mut visit: impl FnMut(Block, &Stamp)) {
        let mut stamp = Stamp::BLANK;
        for number in -1..=MAX_COLOURS as i8 {
            let mut blocks = self.0.iter().filter(|block| block.number == number).peekable();
            if let Some(cell) = blocks.peek().and(Cell::from_number(number.into())) {
                stamp.cut(cell, size, shade);
                blocks.for_each(|&block| visit(block, &stamp));
            }
        }
    }
}

/// The floor and walls that the blocks lie in.
fn well(cells: &Lattice) -> Area {
    let edge = cells.area.inset(-1);
    let gap = cells.cell_width - block_in(cells.cell(cells.first)).width;
    Area { width: edge.width - gap % 2, height: edge.height - gap % 2, ..edge }
}

impl<D: Panel> Canvas<'_, D> {
    /// Draws `board`, or while there is a `motion`, that instead.
    pub fn board(&mut self, cells: &Lattice, board: &Board, motion: Option<&Motion>, shade: Shade) {
        let mut blocks = Blocks(Vec::new());
        blocks.list(motion.map_or(board, Motion::board));
        let size = block_in(cells.cell(cells.first)).width;
        let (phase, progress) = (motion.map(Motion::phase), motion.map_or(0, Motion::progress));
        if phase == Some(Phase::Rotate) && progress > 0 {
            return self.turning(cells, &blocks, shade, progress);
        }

        // Everything gathers speed alike, and the block with furthest to go lands last.
        let furthest = blocks.0.iter().map(|block| i32::from(block.drop)).max().unwrap_or(0);
        let falling = matches!(phase, Some(Phase::Fall | Phase::FallAgain));
        let distance = if falling { furthest * cells.cell_height } else { 0 };
        // A fall from rest would not move a pixel in its first frames, so it starts with some speed.
        let fallen =
            distance * progress * (2 * Motion::WHOLE + progress) / (3 * Motion::WHOLE.pow(2));
        let going = motion.filter(|_| phase == Some(Phase::Remove)).map(Motion::group);
        let shrink = (size * progress / Motion::WHOLE + 1) / 2;

        self.rounded(well(cells), Corners::Soft, WELL);
        blocks.each(size, shade, |block, stamp| {
            let area = block_in(cells.cell(block.position()));
            if going.is_some_and(|group| group.contains(block.position())) {
                let flash = mix(WHITE, stamp.body, (16 * progress / Motion::WHOLE) as u8);
                self.rounded(area.inset(shrink.min(size / 2)), Corners::Soft, flash);
            } else {
                let y = area.y + fallen.min(i32::from(block.drop) * cells.cell_height);
                self.block(Area { y, ..area }, stamp);
            }
        });
    }

    fn turning(&mut self, cells: &Lattice, blocks: &Blocks, shade: Shade, progress: i32) {
        let size = block_in(cells.cell(cells.first)).width;
        let rotation = Rotation::new(progress, cells.area.width, STAGE.height);
        let (x, y) = cells.area.middle();
        for (row, left, width) in rotation.square(cells.area.width + 2) {
            self.fill(Area::new(x + left, y + row, width, 1), WELL);
        }

        // A small block's slanting sides would hardly show, and there are too many to draw them.
        let upright = size < 12;
        // The largest block is 34 pixels wide, and so under 50 from corner to corner.
        let spans: Vec<_, 52> = rotation.square(size).collect();
        let size = if upright { rotation.upright(size) } else { rotation.shrink(size) };
        let side = cells.rows() as i32;
        blocks.each(size, shade, |block, stamp| {
            let doubled = |index: u8| (2 * i32::from(index) + 1 - side) * cells.cell_width;
            let (right, down) = rotation.of_halves(doubled(block.column), doubled(block.row));
            let (x, y) = (x + right, y + down);
            let area = Area::new(x - size / 2, y - size / 2, size, size);
            // At this size marks only darken a board that is moving.
            if size < 8 {
                return self.fill(area, stamp.body);
            }
            if upright {
                return self.block(area, stamp);
            }
            for &(row, left, width) in &spans {
                self.fill(Area::new(x + left, y + row, width, 1), stamp.body);
            }
            self.mark(area, stamp);
        });
    }

    /// Arrows beside the board that show which way it turns.
    pub fn turn_arrows(&mut self, cells: &Lattice, turning: bool) {
        let colour = if turning { MUTED } else { FAINT };
        let ((x, y), reach) =
            (cells.area.middle(), cells.area.width.max(STAGE.height - 8) / 2 + 15);
        for (side, heading) in [(-1, Heading::Down), (1, Heading::Up)] {
            // Part of a circle about the board's centre, near enough.
            let on_arc = |along: i32| {
                (
                    x + side * (reach - ((along * along * 5) >> 10)) - i32::from(side > 0),
                    y - side * along,
                )
            };
            for along in -36..24 {
                let (x, y) = on_arc(along);
                self.fill(Area::new(x - 1, y, 3, 1), colour);
            }
            self.arrowhead((on_arc(27).0, on_arc(31).1), heading, 8, colour);
        }
    }
}
