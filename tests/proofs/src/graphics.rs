//! The views of a board and a grid, and a display to draw on.

use core::convert::Infallible;
use core::marker::PhantomData;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use sharkmino_core::Position;
use sharkmino_core::graphics::{BoardView, GridView, Style};
use sharkmino_core::shark::Group;
use sharkmino_core::tetromino::Placement;

use crate::{any, call};

pub fn views() {
    views_in::<BinaryColor>(Style::monochrome(any(), any()));
    views_in::<Rgb565>(Style::colour());
}

fn views_in<C: PixelColor>(style: Style<C>) {
    let cursor = any::<Position>();
    let board = BoardView::new(any(), any(), any(), style);
    let mut board = board.with_cursor(cursor).with_highlight(any::<&Group>()).translate(any());
    call(|| (board.translate_mut(any()).bounding_box(), board.cell_at(any())));
    call(|| board.draw(any::<&mut Panel<C>>()));

    let grid = GridView::new(any(), any(), any(), style);
    let mut grid = grid.with_cursor(cursor).with_highlight(any::<Placement>()).translate(any());
    call(|| (grid.translate_mut(any()).bounding_box(), grid.cell_at(any())));
    call(|| grid.draw(any::<&mut Panel<C>>()));
}

pub struct Panel<C>(PhantomData<C>);

impl<C> OriginDimensions for Panel<C> {
    fn size(&self) -> Size {
        any()
    }
}

impl<C: PixelColor> DrawTarget for Panel<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|pixel| call(|| pixel));
        Ok(())
    }
}
