//! What the console's fuzz targets share.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sharkmino_core::console::{Console, Event, Key};

/// Presses and releases `key`, with time for each to be debounced.
pub fn tap(console: &mut Console, key: Key) {
    for down in [true, false] {
        console.event(Event::Key { key, down });
        console.tick(3);
    }
}

/// Runs the drawing code, for the panics that it might have, without keeping any pixels.
pub fn draw(console: &Console) {
    let Ok(()) = console.draw(&mut Nowhere);
}

struct Nowhere;

impl OriginDimensions for Nowhere {
    fn size(&self) -> Size {
        Size::new_equal(240)
    }
}

impl DrawTarget for Nowhere {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Infallible> {
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, _: &Rectangle, _: I) -> Result<(), Infallible> {
        Ok(())
    }
}
