//! The USB serial port. This only moves packets; the protocol is the console's.

mod port;
mod receive;

use embassy_futures::join::join3;
use embassy_futures::select::select;
use embassy_usb::class::cdc_acm::{CdcAcmClass, Sender, State};
use embassy_usb::control::{OutResponse, Request, RequestType};
use embassy_usb::driver::Driver;
use embassy_usb::{Builder, Config, Handler, UsbDevice};
use heapless::{String, Vec};
use portable_atomic::{AtomicBool, Ordering};
use sharkmino_core::console::{USB_ID, USB_MANUFACTURER, USB_PRODUCT};

pub(crate) use self::port::Port;
pub use self::receive::{Chunks, Receiver};
use crate::{Channel, Queues, Signal};

/// The largest bulk packet at full speed.
const PACKET: usize = 64;

/// Replies go in short packets. A host holds a full one back until a shorter one follows, and
/// packets of over 50 bytes can lock an RP2040's USB up (erratum RP2040-E15).
const REPLY_PACKET: usize = 48;

/// This speed with DTR low asks for the firmware loader. Tools set the two in either order.
const LOADER_BAUD: u32 = 1200;

pub(crate) struct Queue {
    incoming: receive::Queue,
    /// One packet is enough: replies wait in the console.
    outgoing: Channel<Vec<u8, REPLY_PACKET>, 1>,
    /// Tells the sender that the packet it holds was meant for a host that has gone.
    discard: Signal,
    /// Set from when a host goes until the console has had the last of its bytes.
    closing: AtomicBool,
    loader_requested: AtomicBool,
}

impl Queue {
    pub const fn new() -> Self {
        Self {
            incoming: receive::Queue::new(),
            outgoing: Channel::new(),
            discard: Signal::new(),
            closing: AtomicBool::new(false),
            loader_requested: AtomicBool::new(false),
        }
    }

    fn host_left(&self) {
        self.closing.store(true, Ordering::Relaxed);
        self.outgoing.clear();
        self.discard.signal(());
        self.incoming.end();
    }
}

/// What the USB stack borrows for ever. Keep it in a `StaticCell`.
pub struct Memory {
    serial_number: String<{ 2 * size_of::<u64>() }>,
    configuration: [u8; 128],
    capabilities: [u8; 32],
    control: [u8; PACKET],
    state: State<'static>,
    host: HostWatcher,
}

impl Memory {
    /// `id` becomes the serial number, which tells two boards apart.
    pub fn new(queues: &'static Queues, id: u64) -> Self {
        Self {
            serial_number: heapless::format!("{id:016X}").unwrap_or_default(),
            configuration: [0; _],
            capabilities: [0; _],
            control: [0; _],
            state: State::new(),
            host: HostWatcher { queue: &queues.usb, port_is_open: false, baud: 0 },
        }
    }
}

/// All of the serial port but its receiver.
pub struct Device<D: Driver<'static>> {
    queue: &'static Queue,
    device: UsbDevice<'static, D>,
    sender: Sender<'static, D>,
}

impl<D: Driver<'static>> Device<D> {
    /// Run the two parts as two tasks, so that nothing else is polled for each packet received.
    pub fn new(driver: D, memory: &'static mut Memory) -> (Self, Receiver<D>) {
        let Memory { serial_number, configuration, capabilities, control, state, host } = memory;
        let queue = host.queue;
        let mut config = Config::new(USB_ID.0, USB_ID.1);
        config.manufacturer = Some(USB_MANUFACTURER);
        config.product = Some(USB_PRODUCT);
        config.serial_number = Some(serial_number);
        let mut builder =
            Builder::new(driver, config, configuration, capabilities, &mut [], control);
        // First, so that it sees the requests that the class goes on to accept.
        builder.handler(host);
        let (sender, endpoint) = CdcAcmClass::new(&mut builder, state, PACKET as u16).split();
        (Self { queue, device: builder.build(), sender }, Receiver::new(&queue.incoming, endpoint))
    }

    /// Answers the host's control requests, and sends the console's replies.
    pub async fn run(&mut self) {
        let Self { queue, device, sender } = self;
        let send = async {
            loop {
                let packet = queue.outgoing.receive().await;
                queue.discard.reset();
                // A write fails only when there is no host to read it.
                select(queue.discard.wait(), sender.write_packet(&packet)).await;
            }
        };
        join3(device.run(), send, queue.incoming.flush_when_idle()).await;
    }
}

/// Detects a closed port, a bus reset and a pulled cable.
struct HostWatcher {
    queue: &'static Queue,
    port_is_open: bool,
    baud: u32,
}

impl Handler for HostWatcher {
    fn reset(&mut self) {
        self.port_is_open = false;
        self.baud = 0;
        self.queue.host_left();
    }

    /// On a board with a supply of its own, a pulled cable looks like this.
    fn suspended(&mut self, suspended: bool) {
        if suspended {
            self.queue.host_left();
        }
    }

    fn control_out(&mut self, request: Request, data: &[u8]) -> Option<OutResponse> {
        const SET_LINE_CODING: u8 = 0x20;
        const SET_CONTROL_LINE_STATE: u8 = 0x22;
        const DTR: u16 = 1;
        let was_open = self.port_is_open;
        match (request.request_type, request.request) {
            (RequestType::Class, SET_LINE_CODING) => {
                self.baud = u32::from_le_bytes(*data.first_chunk()?);
            }
            (RequestType::Class, SET_CONTROL_LINE_STATE) => {
                self.port_is_open = request.value & DTR != 0;
            }
            _ => return None,
        }
        let wants_loader = self.baud == LOADER_BAUD && !self.port_is_open;
        if wants_loader {
            self.queue.loader_requested.store(true, Ordering::Relaxed);
        }
        if wants_loader || (was_open && !self.port_is_open) {
            self.queue.host_left();
        }
        None
    }
}
