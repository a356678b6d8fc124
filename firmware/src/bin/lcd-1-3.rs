//! The Waveshare Pico-LCD-1.3: a 240x240 ST7789, a joystick that can be pushed, and four keys.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::peripherals::{DMA_CH0, SPI1};
use embassy_rp::pwm::{self, Pwm};
use embassy_rp::spi::{self, Spi};
use embassy_rp::{bind_interrupts, dma};
use embedded_graphics::prelude::Point;
use sharkmino_core::console::{Console, Hardware, Key};
use sharkmino_firmware::{LOADER_DRIVE, Pico, QUEUES};
use sharkmino_shell::display::{self, Bands, St7789};
use static_cell::ConstStaticCell;

const HARDWARE: Hardware = Hardware::new(240, 240).unwrap().with_loader(LOADER_DRIVE);

static CONSOLE: ConstStaticCell<Console> = ConstStaticCell::new(Console::new());
static BANDS: ConstStaticCell<Bands<3328>> = ConstStaticCell::new(Bands::EMPTY);

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
});

#[embassy_executor::task]
async fn show(panel: St7789<Spi<'static, SPI1, spi::Async>, Output<'static>, Pwm<'static>>) {
    display::run(&QUEUES, panel).await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = sharkmino_firmware::init();
    let pico = Pico::start(p.WATCHDOG);

    let mut bus = spi::Config::default();
    bus.frequency = 62_500_000;
    let mut dimmer = pwm::Config::default();
    dimmer.top = 49_999; // 2.5 kHz, too fast to flicker
    let panel = St7789 {
        spi: Spi::new_txonly(p.SPI1, p.PIN_10, p.PIN_11, p.DMA_CH0, Interrupts, bus),
        data_command: Output::new(p.PIN_8, Level::Low),
        chip_select: Output::new(p.PIN_9, Level::High),
        reset: Output::new(p.PIN_12, Level::Low),
        backlight: Pwm::new_output_b(p.PWM_SLICE6, p.PIN_13, dimmer),
        origin: Point::zero(),
    };
    sharkmino_firmware::restore_drive(&[8, 9, 10, 11]);
    pico.drivers.spawn(defmt::unwrap!(show(panel)));

    pico.add_key(Key::Up, p.PIN_2.into());
    pico.add_key(Key::Down, p.PIN_18.into());
    pico.add_key(Key::Left, p.PIN_16.into());
    pico.add_key(Key::Right, p.PIN_20.into());
    pico.add_key(Key::Press, p.PIN_3.into());
    pico.add_key(Key::A, p.PIN_15.into());
    pico.add_key(Key::B, p.PIN_17.into());
    pico.add_key(Key::X, p.PIN_19.into());
    pico.add_key(Key::Y, p.PIN_21.into());

    let console = CONSOLE.take();
    console.set_hardware(HARDWARE);
    pico.run(p.FLASH, p.USB, console, BANDS.take()).await
}
