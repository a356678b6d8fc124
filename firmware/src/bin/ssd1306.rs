//! A 128x64 SSD1306 OLED and five buttons, wired by hand. It uses only 64 KiB of RAM (see
//! `build.rs`), which shows that the console fits much smaller chips.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::bind_interrupts;
use embassy_rp::i2c::{self, I2c};
use embassy_rp::peripherals::I2C0;
use sharkmino_core::console::{Console, Hardware, Key};
use sharkmino_firmware::{LOADER_DRIVE, Pico, QUEUES};
use sharkmino_shell::display::{self, Bands, Ssd1306};
use static_cell::ConstStaticCell;

const HARDWARE: Hardware =
    Hardware::new(128, 64).unwrap().monochrome().with_buttons(&[]).with_loader(LOADER_DRIVE);

/// Two hint slots, four undo checkpoints, and grids of up to 512 columns over USB.
static CONSOLE: ConstStaticCell<Console<2, 4, 512>> =
    ConstStaticCell::new(Console::with_capacities());
static BANDS: ConstStaticCell<Bands<512>> = ConstStaticCell::new(Bands::EMPTY);

bind_interrupts!(struct Interrupts {
    I2C0_IRQ => i2c::InterruptHandler<I2C0>;
});

#[embassy_executor::task]
async fn show(bus: I2c<'static, I2C0, i2c::Async>) {
    display::run(&QUEUES, Ssd1306::new(bus)).await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = sharkmino_firmware::init();
    let pico = Pico::start(p.WATCHDOG);

    let mut config = i2c::Config::default();
    config.frequency = 400_000;
    let bus = I2c::new_async(p.I2C0, p.PIN_5, p.PIN_4, Interrupts, config);
    pico.drivers.spawn(defmt::unwrap!(show(bus)));

    pico.add_key(Key::Up, p.PIN_10.into());
    pico.add_key(Key::Down, p.PIN_11.into());
    pico.add_key(Key::Left, p.PIN_12.into());
    pico.add_key(Key::Right, p.PIN_13.into());
    pico.add_key(Key::A, p.PIN_14.into());

    let console = CONSOLE.take();
    console.set_hardware(HARDWARE);
    pico.run(p.FLASH, p.USB, console, BANDS.take()).await
}
