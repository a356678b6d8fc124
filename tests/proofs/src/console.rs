//! The console's ways in for bytes from outside, and its generic functions.

use embedded_graphics::pixelcolor::Rgb565;
use sharkmino_core::console::{Console, Intake, Painter, check_save};

use crate::graphics::Panel;
use crate::{any, call};

pub fn serial() {
    call(|| any::<&mut Console>().receive(any()));
}

pub fn save() {
    call(|| check_save(any()));
}

/// A generic function has no code until it is used. The others are linked whether used or not.
pub fn generics() {
    call(|| any::<&Console>().draw(any::<&mut Panel<Rgb565>>()));
    call(|| any::<&mut Painter>().paint(any::<&Console>(), any(), any::<&mut Panel<Rgb565>>()));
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
