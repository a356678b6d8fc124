//! The console's ways in for bytes from outside, and its generic functions.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
use sharkmino_core::console::{Console, Intake, check_save};

use crate::{any, call};

pub fn serial() {
    call(|| any::<&mut Console>().receive(any()));
}

pub fn save() {
    call(|| check_save(any()));
}

/// A generic function has no code until it is used. The others are linked whether used or not.
pub fn generics() {
    call(|| any::<&Console>().draw(&mut Panel));
    call(|| any::<&mut Console>().load(any::<&Intake<8192>>(), any()));
}

struct Panel;

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        any()
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|pixel| call(|| pixel));
        Ok(())
    }
}
