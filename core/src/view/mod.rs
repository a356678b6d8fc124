//! Draws the console.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};

use crate::console::Console;

pub(crate) fn draw<D: DrawTarget<Color = Rgb565>>(
    console: &Console,
    target: &mut D,
) -> Result<(), D::Error> {
    target.clear(Rgb565::new(1, 5, 5))?;
    let top = 40 + 40 * i32::from(console.selected);
    target.fill_solid(
        &Rectangle::new(Point::new(20, top), Size::new(200, 32)),
        Rgb565::new(8, 48, 28),
    )
}
