//! The ST7789 colour panel.
//!
//! The `mipidsi` crate and its async fork spend 300 ms on starting one, which is more than the whole
//! budget for the first frame, and `mipidsi` cannot send pixels by DMA.

use core::convert::Infallible;

use embassy_time::Timer;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_hal::digital::OutputPin;
use embedded_hal::pwm::SetDutyCycle;
use embedded_hal::spi::SpiBus;
use embedded_hal_async::spi::SpiBus as AsyncSpiBus;

use super::Display;

const SLEEP_OUT: u8 = 0x11;
const DISPLAY_ON: u8 = 0x29;
const COLUMNS: u8 = 0x2A;
const ROWS: u8 = 0x2B;
const WRITE_PIXELS: u8 = 0x2C;

/// The values that Waveshare gives for its glass.
const SETTINGS: [(u8, &[u8]); 14] = [
    (0x36, &[0x70]),                         // Landscape, with the joystick on the left
    (0x3A, &[0x55]),                         // RGB565
    (0x21, &[]),                             // Inversion on
    (0xB2, &[0x0C, 0x0C, 0x00, 0x33, 0x33]), // Porches
    (0xB7, &[0x35]),                         // Gate voltages
    (0xBB, &[0x19]),                         // VCOM
    (0xC0, &[0x2C]),                         // LCM control
    (0xC2, &[0x01]),                         // Take VRH and VDV from commands
    (0xC3, &[0x12]),                         // VRH
    (0xC4, &[0x20]),                         // VDV
    (0xC6, &[0x0F]),                         // 60 Hz
    (0xD0, &[0xA4, 0xA1]),                   // Supply voltages
    // Positive and negative gamma
    (0xE0, &[0xD0, 0x04, 0x0D, 0x11, 0x13, 0x2B, 0x3F, 0x54, 0x4C, 0x18, 0x0D, 0x0B, 0x1F, 0x23]),
    (0xE1, &[0xD0, 0x04, 0x0C, 0x11, 0x13, 0x2C, 0x3F, 0x44, 0x51, 0x2F, 0x1F, 0x1F, 0x20, 0x23]),
];

/// An ST7789 on an SPI bus of its own.
pub struct St7789<Spi, Pin, Backlight> {
    /// At most 62.5 MHz. Commands are sent blocking, which is quicker for a few bytes.
    pub spi: Spi,
    /// Low for a command, and high for its data.
    pub data_command: Pin,
    /// Initially high.
    pub chip_select: Pin,
    /// Initially low.
    pub reset: Pin,
    /// Initially off.
    pub backlight: Backlight,
    /// Where the glass begins in the controller's memory.
    pub origin: Point,
}

impl<Spi: SpiBus, Pin: OutputPin<Error = Infallible>, Backlight> St7789<Spi, Pin, Backlight> {
    fn send(&mut self, command: u8, data: &[u8]) -> Result<(), Spi::Error> {
        self.begin(command)?;
        self.spi.write(data)?;
        self.end()
    }

    fn begin(&mut self, command: u8) -> Result<(), Spi::Error> {
        let Ok(()) = self.chip_select.set_low();
        let Ok(()) = self.data_command.set_low();
        self.spi.write(&[command])?;
        self.spi.flush()?;
        let Ok(()) = self.data_command.set_high();
        Ok(())
    }

    fn end(&mut self) -> Result<(), Spi::Error> {
        self.spi.flush()?;
        let Ok(()) = self.chip_select.set_high();
        Ok(())
    }
}

impl<Spi, Pin, Backlight> Display for St7789<Spi, Pin, Backlight>
where
    Spi: SpiBus + AsyncSpiBus,
    Pin: OutputPin<Error = Infallible>,
    Backlight: SetDutyCycle,
{
    type Error = Spi::Error;

    /// The waits are the least that the controller allows.
    async fn start(&mut self) -> Result<(), Spi::Error> {
        let Ok(()) = self.reset.set_low();
        Timer::after_micros(10).await;
        let Ok(()) = self.reset.set_high();
        Timer::after_millis(121).await;
        self.send(SLEEP_OUT, &[])?;
        Timer::after_millis(6).await;
        SETTINGS.iter().try_for_each(|&(command, data)| self.send(command, data))?;
        self.send(DISPLAY_ON, &[])
    }

    async fn write(&mut self, area: Rectangle, pixels: &[u8]) -> Result<(), Spi::Error> {
        let span = |first: i32, length: u32| {
            ((first as u32) << u16::BITS | (first as u32 + length - 1)).to_be_bytes()
        };
        let Point { x, y } = self.origin + area.top_left;
        self.send(COLUMNS, &span(x, area.size.width))?;
        self.send(ROWS, &span(y, area.size.height))?;
        self.begin(WRITE_PIXELS)?;
        AsyncSpiBus::write(&mut self.spi, pixels).await?;
        self.end()
    }

    async fn set_brightness(&mut self, percent: u8) -> Result<(), Spi::Error> {
        if self.backlight.set_duty_cycle_percent(percent).is_err() {
            log!(warn, "cannot set the backlight");
        }
        Ok(())
    }
}
