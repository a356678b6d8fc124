//! Hardware in memory, behind the ecosystem's traits.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::convert::Infallible;
use std::future::{pending, poll_fn};
use std::rc::Rc;
use std::task::Poll;

use embassy_futures::block_on;
use embassy_usb::driver::{self as usb, EndpointAddress, EndpointError, EndpointType};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::prelude::*;
use embedded_hal_async::i2c;
use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use embedded_storage_async::nor_flash::{NorFlash as _, ReadNorFlash as _};
use mipidsi::interface::{Interface, InterfaceKind};
use sharkmino_handheld::Frame;
use sharkmino_tests::flash::{MockFlash, SECTOR};

/// Read and written in words of 4 bytes, unlike a Pico's.
#[derive(Clone)]
pub struct Flash(pub Rc<RefCell<MockFlash<4, 4>>>);

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        block_on(self.0.borrow_mut().read(offset, bytes))
    }

    fn capacity(&self) -> usize {
        self.0.borrow().bytes.len()
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        block_on(self.0.borrow_mut().erase(from, to))
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        block_on(self.0.borrow_mut().write(offset, bytes))
    }
}

/// The rig polls every future all the time, so nothing needs waking.
async fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    poll_fn(|_| attempt().map_or(Poll::Pending, Poll::Ready)).await
}

/// A key's pin, which is low while the cell is true.
#[derive(Clone, Default)]
pub struct Pin(pub Rc<Cell<bool>>);

impl embedded_hal::digital::ErrorType for Pin {
    type Error = Infallible;
}

impl embedded_hal_async::digital::Wait for Pin {
    async fn wait_for_low(&mut self) -> Result<(), Infallible> {
        until(|| self.0.get().then_some(Ok(()))).await
    }

    async fn wait_for_high(&mut self) -> Result<(), Infallible> {
        until(|| (!self.0.get()).then_some(Ok(()))).await
    }

    async fn wait_for_rising_edge(&mut self) -> Result<(), Infallible> {
        self.wait_for_low().await?;
        self.wait_for_high().await
    }

    async fn wait_for_falling_edge(&mut self) -> Result<(), Infallible> {
        self.wait_for_high().await?;
        self.wait_for_low().await
    }

    async fn wait_for_any_edge(&mut self) -> Result<(), Infallible> {
        let before = self.0.get();
        until(|| (self.0.get() != before).then_some(Ok(()))).await
    }
}

/// An ILI9341 as `mipidsi` sees it: a window, and pixels that fill it.
#[derive(Clone)]
pub struct Ili9341 {
    pub picture: Rc<RefCell<Frame>>,
    pub is_broken: Rc<Cell<bool>>,
    window: [[i32; 2]; 2],
}

impl Ili9341 {
    pub fn new(size: Size) -> Self {
        let picture = Rc::new(RefCell::new(Frame::new(size, Rgb565::MAGENTA)));
        Self { picture, is_broken: Rc::default(), window: [[0; 2]; 2] }
    }
}

impl Interface for Ili9341 {
    type Word = u8;
    type Error = ();
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), ()> {
        if let (0x2A | 0x2B, &[a, b, c, d]) = (command, arguments) {
            let span = [[a, b], [c, d]].map(|bytes| u16::from_be_bytes(bytes).into());
            self.window[usize::from(command - 0x2A)] = span;
        }
        if self.is_broken.get() { Err(()) } else { Ok(()) }
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), ()> {
        let [[left, right], [top, bottom]] = self.window;
        let points = (top..=bottom).flat_map(|y| (left..=right).map(move |x| Point::new(x, y)));
        let colour = |bytes: [u8; N]| RawU16::new(u16::from_be_bytes([bytes[0], bytes[1]])).into();
        let pixels = points.zip(pixels).map(|(point, bytes)| Pixel(point, colour(bytes)));
        self.picture.borrow_mut().draw_iter(pixels).map_err(drop)
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), ()> {
        self.send_pixels((0..count).map(|_| pixel))
    }
}

/// A USB controller whose host has already opened the port. It is its own bus and endpoints.
#[derive(Clone)]
pub struct Usb {
    pub to_board: Rc<RefCell<VecDeque<u8>>>,
    pub to_host: Rc<RefCell<Vec<u8>>>,
    info: usb::EndpointInfo,
}

impl Usb {
    pub fn new() -> Self {
        let (addr, ep_type) = (EndpointAddress::from(1), EndpointType::Bulk);
        let info = usb::EndpointInfo { addr, ep_type, max_packet_size: 64, interval_ms: 0 };
        Self { to_board: Rc::default(), to_host: Rc::default(), info }
    }
}

type Allocated = Result<Usb, usb::EndpointAllocError>;

#[rustfmt::skip]
impl usb::Driver<'static> for Usb {
    type EndpointOut = Self;
    type EndpointIn = Self;
    type ControlPipe = Self;
    type Bus = Self;

    fn alloc_endpoint_out(&mut self, _: EndpointType, _: Option<EndpointAddress>, _: u16, _: u8) -> Allocated { Ok(self.clone()) }
    fn alloc_endpoint_in(&mut self, _: EndpointType, _: Option<EndpointAddress>, _: u16, _: u8) -> Allocated { Ok(self.clone()) }
    fn start(self, _: u16) -> (Self, Self) { (self.clone(), self) }
}

#[rustfmt::skip]
impl usb::Bus for Usb {
    async fn enable(&mut self) {}
    async fn disable(&mut self) {}
    async fn poll(&mut self) -> usb::Event { pending().await }
    fn endpoint_set_enabled(&mut self, _: EndpointAddress, _: bool) {}
    fn endpoint_set_stalled(&mut self, _: EndpointAddress, _: bool) {}
    fn endpoint_is_stalled(&mut self, _: EndpointAddress) -> bool { false }
    async fn remote_wakeup(&mut self) -> Result<(), usb::Unsupported> { Err(usb::Unsupported) }
}

#[rustfmt::skip]
impl usb::ControlPipe for Usb {
    fn max_packet_size(&self) -> usize { 64 }
    async fn setup(&mut self) -> [u8; 8] { pending().await }
    async fn data_out(&mut self, _: &mut [u8], _: bool, _: bool) -> Result<usize, EndpointError> { Ok(0) }
    async fn data_in(&mut self, _: &[u8], _: bool, _: bool) -> Result<(), EndpointError> { Ok(()) }
    async fn accept(&mut self) {}
    async fn reject(&mut self) {}
    async fn accept_set_address(&mut self, _: u8) {}
}

impl usb::Endpoint for Usb {
    fn info(&self) -> &usb::EndpointInfo {
        &self.info
    }

    async fn wait_enabled(&mut self) {}
}

impl usb::EndpointOut for Usb {
    async fn read(&mut self, packet: &mut [u8]) -> Result<usize, EndpointError> {
        until(|| self.to_board.borrow().front().map(drop)).await;
        let mut waiting = self.to_board.borrow_mut();
        let length = packet.len().min(waiting.len());
        packet.iter_mut().zip(waiting.drain(..length)).for_each(|(to, byte)| *to = byte);
        Ok(length)
    }
}

impl usb::EndpointIn for Usb {
    async fn write(&mut self, packet: &[u8]) -> Result<(), EndpointError> {
        self.to_host.borrow_mut().extend(packet);
        Ok(())
    }
}

/// An I2C bus whose clock wire touches ground.
pub struct StuckBus;

impl i2c::ErrorType for StuckBus {
    type Error = Infallible;
}

impl i2c::I2c for StuckBus {
    async fn transaction(&mut self, _: u8, _: &mut [i2c::Operation<'_>]) -> Result<(), Infallible> {
        pending().await
    }
}
