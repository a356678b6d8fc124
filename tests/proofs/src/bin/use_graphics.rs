//! Draws a board and a grid in colour.

#![no_std]
#![no_main]

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use proofs::graphics::Panel;
use proofs::{any, call};
use sharkmino_core::graphics::{BoardView, GridView};

fn run() {
    let panel = any::<&mut Panel<Rgb565>>();
    call(|| any::<&BoardView<'_, Rgb565>>().draw(panel));
    call(|| any::<&GridView<'_, Rgb565>>().draw(panel));
}

proofs::program!(run, ());
