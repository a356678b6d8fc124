//! The smallest firmware on the sharkmino core: draw, wait for a key, play it, and log the score.

#![no_std]
#![no_main]

mod chip;
mod game;

use embedded_graphics::framebuffer::Framebuffer;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU1};
use sharkmino_core::shark::{Planner, Slot};

use crate::game::{Game, HintPlanner};

type Frame = Framebuffer<BinaryColor, RawU1, BigEndian, 128, 64, { 128 * 64 / 8 }>;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` makes this a safe `&mut`. It is all zero bytes, so it takes no flash.
    static mut PLANNER: HintPlanner = Planner::new([Slot::EMPTY; _]);

    chip::init();
    let mut game = Game::new(1);
    let mut frame = Frame::new();
    loop {
        let Ok(()) = game.draw(&mut frame);
        chip::show(frame.data());
        defmt::info!("game {} score {}", game.number, game.score);
        game.press(chip::wait_for_key(), PLANNER);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // Printing the message would link every panic's text.
    defmt::error!("panicked");
    cortex_m::asm::udf()
}
