//! The USB serial port. This only moves packets; the protocol is the console's.

use core::fmt::Write;
use core::task::Poll;

use embassy_futures::join::join3;
use embassy_futures::poll_once;
use embassy_futures::select::{Either, select};
use embassy_rp::Peri;
use embassy_rp::peripherals::USB;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::signal::Signal;
use embassy_usb::class::cdc_acm::{CdcAcmClass, Receiver, Sender, State};
use embassy_usb::control::{OutResponse, Request, RequestType};
use embassy_usb::{Builder, Config, Handler};
use heapless::{String, Vec};
use sharkmino_core::console::{USB_ID, USB_MANUFACTURER, USB_PRODUCT};

use crate::Interrupts;

type Driver = embassy_rp::usb::Driver<'static, USB>;

/// The largest bulk packet at full speed.
pub const PACKET: usize = 64;
pub type Packet = Vec<u8, PACKET>;

pub enum Incoming {
    Bytes(Packet),
    /// The port was closed or the cable pulled, after all the bytes before this.
    HangUp,
}

/// Holds over a millisecond of a busy bus, which carries 19 packets in each. While it is full the
/// host is made to wait, and nothing is lost.
pub static INCOMING: Channel<CriticalSectionRawMutex, Incoming, 32> = Channel::new();
/// One packet is enough: replies wait in the console.
pub static OUTGOING: Channel<CriticalSectionRawMutex, Packet, 1> = Channel::new();
/// Tells the sender that the packet it holds was meant for a host that has gone.
pub static DISCARD: Signal<CriticalSectionRawMutex, ()> = Signal::new();
static HOST_LEFT: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task]
pub async fn run(usb: Peri<'static, USB>, board_id: u64) {
    let mut serial_number = String::<{ 2 * size_of::<u64>() }>::new();
    defmt::unwrap!(write!(serial_number, "{board_id:016X}").ok());
    let mut config = Config::new(USB_ID.0, USB_ID.1);
    config.manufacturer = Some(USB_MANUFACTURER);
    config.product = Some(USB_PRODUCT);
    config.serial_number = Some(&serial_number);

    let (mut configuration, mut capabilities, mut control) = ([0; 128], [0; 32], [0; 64]);
    let (mut presence, mut state) = (Presence { port_is_open: false }, State::new());
    let driver = Driver::new(usb, Interrupts);
    let mut builder =
        Builder::new(driver, config, &mut configuration, &mut capabilities, &mut [], &mut control);
    // First, so that it sees the requests that the class goes on to accept.
    builder.handler(&mut presence);
    let (sender, receiver) = CdcAcmClass::new(&mut builder, &mut state, PACKET as u16).split();
    join3(builder.build().run(), receive(receiver), send(sender)).await;
}

async fn receive<'d>(mut receiver: Receiver<'d, impl embassy_usb::driver::Driver<'d>>) {
    receiver.wait_connection().await;
    let mut buffer = [0; PACKET];
    loop {
        match select(HOST_LEFT.wait(), receiver.read_packet(&mut buffer)).await {
            Either::First(()) => {
                // The controller may still hold the last packet that the host sent.
                if let Poll::Ready(Ok(length)) = poll_once(receiver.read_packet(&mut buffer)) {
                    pass_on(&buffer[..length]).await;
                }
                INCOMING.send(Incoming::HangUp).await;
            }
            Either::Second(Ok(length)) => pass_on(&buffer[..length]).await,
            Either::Second(Err(_)) => receiver.wait_connection().await,
        }
    }
}

async fn pass_on(bytes: &[u8]) {
    INCOMING.send(Incoming::Bytes(defmt::unwrap!(Packet::from_slice(bytes).ok()))).await;
}

async fn send<'d>(mut sender: Sender<'d, impl embassy_usb::driver::Driver<'d>>) {
    loop {
        let packet = OUTGOING.receive().await;
        DISCARD.reset();
        // A write fails only when there is no host to read it.
        select(DISCARD.wait(), sender.write_packet(&packet)).await;
    }
}

/// Notices the host leaving, however briefly.
struct Presence {
    port_is_open: bool,
}

impl Handler for Presence {
    fn reset(&mut self) {
        HOST_LEFT.signal(());
    }

    /// On a board with a supply of its own, a pulled cable looks like this.
    fn suspended(&mut self, suspended: bool) {
        if suspended {
            HOST_LEFT.signal(());
        }
    }

    fn control_out(&mut self, request: Request, _: &[u8]) -> Option<OutResponse> {
        const SET_CONTROL_LINE_STATE: u8 = 0x22;
        const DTR: u16 = 1;
        if request.request_type == RequestType::Class && request.request == SET_CONTROL_LINE_STATE {
            let was_open = core::mem::replace(&mut self.port_is_open, request.value & DTR != 0);
            if was_open && !self.port_is_open {
                HOST_LEFT.signal(());
            }
        }
        None
    }
}
