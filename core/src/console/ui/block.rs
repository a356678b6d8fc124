//! Draws one Shark block, on a board or in a picture.

use embedded_graphics::pixelcolor::Rgb565;

use super::area::Area;
use super::canvas::{Canvas, stencil};
use super::palette::WHITE;
use super::raster::{Corners, Raster};
use super::sprite::{ROUNDED, Shade, Sprite, SpriteKey};
use crate::graphics::glyphs::{SHAPES, SMALL_SHAPES, shape_index};
use crate::shark::Cell;

/// The block in a cell, which leaves a gap to its neighbours.
pub fn block_in(cell: Area) -> Area {
    if cell.width >= 16 { cell.inset(1) } else { cell.left(cell.width - 1).top(cell.height - 1) }
}

pub fn block(canvas: &mut Canvas, area: Area, cell: Cell, shade: Shade) {
    if !canvas.layout.is_monochrome() {
        let key = SpriteKey { cell, size: area.width, shade };
        if let Some(raster) = canvas.raster_for(area, key.packed()) {
            let sprite = raster.sprites.get(key);
            paint_block(raster, area, &sprite);
        }
    } else if let Some(raster) = canvas.raster_for(area, cell) {
        paint_shape(raster, area, cell, WHITE);
    }
}

/// A block in monochrome: a shape, or a dot if there is no room for one.
pub fn paint_shape(raster: &mut Raster, block: Area, cell: Cell, colour: Rgb565) {
    let sheet = if block.width < 7 { SMALL_SHAPES } else { SHAPES };
    let rows = sheet.glyph(shape_index(cell).unwrap_or(0));
    let scale = (block.width / 8).max(1);
    let side = rows.len() as i32 * scale;
    if block.width < 5 {
        raster.fill(block.centred(1 + block.width / 3, 1 + block.width / 3), colour);
    } else {
        stencil(raster, block.centred(side, side), rows, scale, colour);
    }
}

pub fn paint_block(raster: &mut Raster, area: Area, sprite: &Sprite) {
    match area.width {
        ..ROUNDED => return raster.sprite(area, sprite),
        ROUNDED..14 => raster.rounded(area, Corners::Slight, sprite.body),
        width => {
            let lip = width / 16 + 1;
            raster.rounded(area.foot(2 + lip * 2), Corners::Soft, sprite.lip);
            raster.rounded(area.top(area.height - lip), Corners::Soft, sprite.body);
        }
    }
    paint_mark(raster, area, sprite);
}

/// On a large block the mark is a pixel higher, to be in the middle of what the lip leaves.
pub fn paint_mark(raster: &mut Raster, block: Area, sprite: &Sprite) {
    let square = block.centred(sprite.mark.into(), sprite.mark.into());
    raster.sprite(Area { y: square.y - i32::from(block.width >= 16), ..square }, sprite);
}
