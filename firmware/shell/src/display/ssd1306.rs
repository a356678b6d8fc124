//! The SSD1306 monochrome OLED.
//!
//! The `ssd1306` crate blanks the panel whenever it starts it, which would blink at each refresh.

use embassy_time::{Duration, with_timeout};
use embedded_graphics::primitives::Rectangle;
use embedded_hal_async::i2c::{Error, ErrorKind, I2c};

use super::Display;

const WIDTH: usize = 128;
/// The controller takes a column of this many pixels in each byte.
const PAGE_HEIGHT: usize = 8;

// The first byte of a transfer says what follows.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

const COLUMNS: u8 = 0x21;
const PAGES: u8 = 0x22;
const CONTRAST: u8 = 0x81;
const OFF: u8 = 0xAE;
const ON: u8 = 0xAF;

#[rustfmt::skip]
const SETTINGS: &[u8] = &[
    COMMANDS,
    0xD5, 0x80, // Clock
    0xA8, 0x3F, // 64 rows
    0xD3, 0x00, 0x40, // No offset
    0x8D, 0x14, // Charge pump on
    0x20, 0x00, // Horizontal addressing
    0xDA, 0x12, // Row wiring
    0xA1, 0xC8, // Upright
    0xD9, 0x21, // Precharge
    0xDB, 0x40, // VCOMH
    0xA4, 0xA6, 0x2E, // Not all lit, inverted or scrolling
];

/// A 128x64 SSD1306 at the I2C address 0x3C or 0x3D.
pub struct Ssd1306<Bus> {
    bus: Bus,
    address: u8,
}

impl<Bus: I2c> Ssd1306<Bus> {
    /// Takes over `bus`, which runs at 400 kHz or less.
    pub fn new(bus: Bus) -> Self {
        Self { bus, address: 0x3C }
    }

    /// Without the timeout, a grounded clock wire would stop the game too.
    async fn send(&mut self, bytes: &[u8]) -> Result<(), ErrorKind> {
        match with_timeout(Duration::from_millis(100), self.bus.write(self.address, bytes)).await {
            Ok(written) => written.map_err(|error| error.kind()),
            Err(_) => Err(ErrorKind::Bus),
        }
    }
}

impl<Bus: I2c> Display for Ssd1306<Bus> {
    type Error = ErrorKind;

    /// A module that has lost its power for a moment is dark, but still acknowledges.
    const REFRESH_INTERVAL: Option<Duration> = Some(Duration::from_secs(2));

    async fn start(&mut self) -> Result<(), ErrorKind> {
        if self.send(SETTINGS).await.is_err() {
            // Try the other address.
            self.address ^= 1;
            self.send(SETTINGS).await?;
        }
        Ok(())
    }

    /// A monochrome console's bands are whole pages high.
    async fn write(&mut self, area: Rectangle, pixels: &[u8]) -> Result<(), ErrorKind> {
        let Some(last) = area.bottom_right() else { return Ok(()) };
        let [left, right] = [area.top_left.x, last.x].map(|x| x as u8);
        let [top, bottom] = [area.top_left.y, last.y].map(|y| y as u8 / PAGE_HEIGHT as u8);
        self.send(&[COMMANDS, COLUMNS, left, right, PAGES, top, bottom]).await?;
        let width = area.size.width as usize;
        for page in pixels.as_chunks::<2>().0.chunks(width * PAGE_HEIGHT) {
            let transfer = &mut [0; 1 + WIDTH][..=width];
            transfer[0] = PIXELS;
            for (row, pixels) in page.chunks(width).enumerate() {
                for (column, pixel) in transfer[1..].iter_mut().zip(pixels) {
                    *column |= u8::from(pixel[0] != 0) << row;
                }
            }
            self.send(transfer).await?;
        }
        Ok(())
    }

    async fn set_brightness(&mut self, percent: u8) -> Result<(), ErrorKind> {
        let contrast = (u32::from(percent) * u32::from(u8::MAX) / 100) as u8;
        self.send(&[COMMANDS, CONTRAST, contrast, if percent > 0 { ON } else { OFF }]).await
    }
}
