//! Draws one Shark block, on a board or in a picture.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::Area;
use super::canvas::{Canvas, stencil};
use super::icons;
use super::mark::{Look, Shade, Stamp, Stamps};
use super::palette::WHITE;
use super::raster::{Corners, Raster};
use crate::shark::Cell;

/// The block in a cell, which leaves a gap to its neighbours.
pub fn block_in(cell: Area) -> Area {
    if cell.width >= 16 {
        cell.inset(1)
    } else {
        Area { width: cell.width - 1, height: cell.height - 1, ..cell }
    }
}

pub fn block(canvas: &mut Canvas, area: Area, cell: Cell, shade: Shade) {
    let is_monochrome = canvas.layout.is_monochrome();
    if !is_monochrome {
        let look = Look { cell, size: area.width, shade };
        if let Some(raster) = canvas.raster_for(area, look.key()) {
            let stamp = raster.stamps.get(look);
            paint_block(raster, area, &stamp);
        }
    } else if shade != Shade::DEEP
        && let Some(raster) = canvas.raster_for(area, cell)
    {
        paint_shape(raster, area, cell, WHITE);
    }
}

/// A block in monochrome: a shape, or a dot if there is no room for one.
pub fn paint_shape(raster: &mut Raster, block: Area, cell: Cell, colour: Rgb565) {
    let (rows, scale) = (icons::block_shape(cell, block.width), (block.width / 8).max(1));
    let side = rows.len() as i32 * scale;
    if block.width < 5 {
        raster.fill(block.centred(1 + block.width / 3, 1 + block.width / 3), colour);
    } else {
        stencil(raster, block.centred(side, side), rows, scale, colour);
    }
}

pub fn paint_block(raster: &mut Raster, area: Area, stamp: &Stamp) {
    match area.width {
        width if Stamps::SMALL.contains(&width) && raster.try_small_block(area, stamp) => return,
        ..10 => raster.fill(area, stamp.body),
        10..14 => raster.rounded(area, Corners::Slight, stamp.body),
        width => {
            let lip = width / 16 + 1;
            raster.rounded(area.foot(2 + lip * 2), Corners::Soft, stamp.lip);
            raster.rounded(area.top(area.height - lip), Corners::Soft, stamp.body);
        }
    }
    paint_mark(raster, area, stamp);
}

/// On a large block the mark is a pixel higher, to be in the middle of what the lip leaves.
pub fn paint_mark(raster: &mut Raster, block: Area, stamp: &Stamp) {
    let square = block.centred(stamp.side.into(), stamp.side.into());
    raster.mark(Area { y: square.y - i32::from(block.width >= 16), ..square }, stamp);
}
