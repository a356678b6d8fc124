//! The console's ways in for bytes from outside, and its generic functions.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
use sharkmino_core::console::{Console, Intake, Painter, check_save};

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
    call(|| any::<&mut Painter>().paint(any::<&Console>(), any(), &mut Panel));
    call(|| any::<&mut Console>().set_hardware(any()));
    call(|| any::<&mut Console>().start(any(), any(), any()));
    call(|| any::<&mut Console>().open(any(), any()));
    call(|| any::<&mut Console>().offer(any()));
    call(|| any::<&mut Console>().open_board(any(), any()));
    call(|| any::<&mut Console>().open_grid(any(), any()));
    call(|| any::<&mut Console>().merge(any()));
    call(|| any::<&mut Console>().import(any()));
    call(|| any::<&mut Console>().restore(any()));
    call(|| any::<&mut Console>().event(any()));
    call(|| any::<&mut Console>().tick(any()));
    call(|| any::<&mut Console>().request());
    call(|| any::<&mut Console>().save(any()));
    call(|| any::<&mut Console>().receive(any()));
    call(|| any::<&mut Console>().transmit(any()));
    call(|| any::<&mut Console>().hang_up());
    call(|| any::<&Console>().status());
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
