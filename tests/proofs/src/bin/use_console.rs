//! The whole console, in the shell that `docs/porting.md` shows.

#![no_std]
#![no_main]

#[path = "../../../tests/porting/shell.rs"]
mod shell;

use embedded_graphics::pixelcolor::Rgb565;
use proofs::graphics::Panel;
use proofs::{any, call};
use sharkmino_core::console::{Console, Event};

struct Chip;

impl shell::Platform for Chip {
    fn wait(&mut self, ticks: Option<u32>) -> Option<(u32, Option<Event>)> {
        call(|| ticks);
        any()
    }

    fn store(&mut self, save: &[u8]) -> bool {
        call(|| save);
        any()
    }

    fn erase(&mut self) {}
}

fn run() {
    let console = any::<&mut Console>();
    console.set_hardware(any());
    call(|| console.start(any(), any(), any()));
    call(|| shell::run(console, any::<&mut Panel<Rgb565>>(), &mut Chip));
}

proofs::program!(run, Console);
