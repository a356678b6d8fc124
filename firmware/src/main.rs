//! The sharkmino console on a Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.
//!
//! The console runs in thread mode, in [`shell`]. The keys, the panel and USB are served by tasks
//! that interrupt it, so that no frame or slice of a search makes them wait.

#![no_std]
#![no_main]

mod backlight;
mod clock;
mod entropy;
mod frame;
mod keys;
mod panel;
mod saves;
mod shell;
mod supervisor;
mod usb;

use defmt_rtt as _;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::interrupt::InterruptExt;
use embassy_rp::peripherals::{DMA_CH0, USB};
use embassy_rp::pwm::Pwm;
use embassy_rp::spi::Spi;
use embassy_rp::{bind_interrupts, dma, interrupt};
use sharkmino_core::console::Key;

use crate::backlight::Backlight;
use crate::panel::Panel;
use crate::saves::Saves;
use crate::shell::Shell;
use crate::supervisor::Supervisor;

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
    USBCTRL_IRQ => embassy_rp::usb::InterruptHandler<USB>;
});

static DRIVERS: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
#[allow(unsafe_code)]
unsafe fn SWI_IRQ_0() {
    // SAFETY: this is the handler of the interrupt that `DRIVERS.start` is given, which is not
    // enabled before that call.
    unsafe { DRIVERS.on_interrupt() }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let pico = embassy_rp::init(Default::default());
    let supervisor = Supervisor::start(pico.WATCHDOG);
    defmt::info!("sharkmino {=str}", env!("CARGO_PKG_VERSION"));

    // Below the hardware's own interrupts, which wake these tasks.
    interrupt::SWI_IRQ_0.set_priority(interrupt::Priority::P3);
    let drivers = DRIVERS.start(interrupt::SWI_IRQ_0);

    let backlight =
        Backlight::new(Pwm::new_output_b(pico.PWM_SLICE6, pico.PIN_13, Default::default()));
    let panel = Panel {
        spi: Spi::new_txonly(
            pico.SPI1,
            pico.PIN_10,
            pico.PIN_11,
            pico.DMA_CH0,
            Interrupts,
            panel::bus(),
        ),
        data_command: Output::new(pico.PIN_8, Level::Low),
        chip_select: Output::new(pico.PIN_9, Level::High),
        reset: Output::new(pico.PIN_12, Level::Low),
    };
    drivers.spawn(defmt::unwrap!(panel::run(panel)));

    for (key, pin) in [
        (Key::Up, Input::new(pico.PIN_2, Pull::Up)),
        (Key::Down, Input::new(pico.PIN_18, Pull::Up)),
        (Key::Left, Input::new(pico.PIN_16, Pull::Up)),
        (Key::Right, Input::new(pico.PIN_20, Pull::Up)),
        (Key::Press, Input::new(pico.PIN_3, Pull::Up)),
        (Key::A, Input::new(pico.PIN_15, Pull::Up)),
        (Key::B, Input::new(pico.PIN_17, Pull::Up)),
        (Key::X, Input::new(pico.PIN_19, Pull::Up)),
        (Key::Y, Input::new(pico.PIN_21, Pull::Up)),
    ] {
        drivers.spawn(defmt::unwrap!(keys::watch(key, pin)));
    }

    let mut flash = saves::Flash::new_blocking(pico.FLASH);
    let board_id = saves::unique_id(&mut flash);
    let saves = Saves::new(flash);
    drivers.spawn(defmt::unwrap!(usb::run(pico.USB, board_id)));

    Shell::start(supervisor, saves, backlight).await.run().await
}
