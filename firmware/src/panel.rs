//! The ST7789 panel. A frame goes out by DMA while the console gets on with its work.

use embassy_rp::gpio::Output;
use embassy_rp::peripherals::SPI1;
use embassy_rp::spi::{Async, Config, Spi};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use sharkmino_core::console::DISPLAY_SIDE;
use static_cell::ConstStaticCell;

use crate::frame::Frame;

/// The one frame buffer, when it is free to be drawn on.
pub static FREE: Signal<CriticalSectionRawMutex, &'static mut Frame> = Signal::new();
/// The frame buffer, when it is ready to be shown. It comes back through [`FREE`].
pub static DRAWN: Signal<CriticalSectionRawMutex, &'static mut Frame> = Signal::new();

#[derive(Clone, Copy)]
enum Command {
    SleepOut = 0x11,
    InversionOn = 0x21,
    DisplayOn = 0x29,
    Columns = 0x2A,
    Rows = 0x2B,
    WritePixels = 0x2C,
    AccessOrder = 0x36,
    PixelFormat = 0x3A,
}

const JOYSTICK_ON_THE_LEFT: u8 = 0x70;
const RGB565: u8 = 0x55;
const WHOLE_SIDE: [u8; 4] = (DISPLAY_SIDE as u32 - 1).to_be_bytes();

/// The panel's wires. It starts deselected and held in reset.
pub struct Panel {
    pub spi: Spi<'static, SPI1, Async>,
    pub data_command: Output<'static>,
    pub chip_select: Output<'static>,
    pub reset: Output<'static>,
}

/// The fastest bus that the panel takes.
pub fn bus() -> Config {
    let mut config = Config::default();
    config.frequency = 62_500_000;
    config
}

/// Shows each frame that is drawn.
#[embassy_executor::task]
pub async fn run(mut panel: Panel) {
    static FRAME: ConstStaticCell<Frame> = ConstStaticCell::new(Frame::BLACK);
    FREE.signal(FRAME.take());
    panel.wake().await;
    // The panel's memory holds noise until the first frame is in it.
    let mut frame = DRAWN.wait().await;
    panel.send(Command::WritePixels, frame.as_bytes()).await;
    panel.send(Command::DisplayOn, &[]).await;
    loop {
        FREE.signal(frame);
        frame = DRAWN.wait().await;
        panel.send(Command::WritePixels, frame.as_bytes()).await;
    }
}

impl Panel {
    /// The waits are the least that the controller allows.
    async fn wake(&mut self) {
        Timer::after_micros(10).await;
        self.reset.set_high();
        Timer::after_millis(121).await;
        self.send(Command::SleepOut, &[]).await;
        Timer::after_millis(6).await;
        self.send(Command::AccessOrder, &[JOYSTICK_ON_THE_LEFT]).await;
        self.send(Command::PixelFormat, &[RGB565]).await;
        self.send(Command::InversionOn, &[]).await;
        self.send(Command::Columns, &WHOLE_SIDE).await;
        self.send(Command::Rows, &WHOLE_SIDE).await;
    }

    async fn send(&mut self, command: Command, data: &[u8]) {
        self.chip_select.set_low();
        self.data_command.set_low();
        defmt::unwrap!(self.spi.blocking_write(&[command as u8]));
        self.data_command.set_high();
        // DMA must not read from flash, which a save can take away at any moment.
        defmt::unwrap!(match command {
            Command::WritePixels => self.spi.write(data).await,
            _ => self.spi.blocking_write(data),
        });
        self.chip_select.set_high();
    }
}
