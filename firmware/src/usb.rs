//! The USB serial port. This only moves packets; the protocol is the console's.

use core::task::Poll;

use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::poll_once;
use embassy_futures::select::{Either, select};
use embassy_rp::Peri;
use embassy_rp::peripherals::USB;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::pipe::Pipe;
use embassy_sync::signal::Signal;
use embassy_usb::class::cdc_acm::{CdcAcmClass, Receiver, Sender, State};
use embassy_usb::control::{OutResponse, Request, RequestType};
use embassy_usb::{Builder, Config, Handler};
use heapless::{String, Vec};
use sharkmino_core::console::{USB_ID, USB_MANUFACTURER, USB_PRODUCT};
use static_cell::StaticCell;

use crate::Interrupts;

type Driver = embassy_rp::usb::Driver<'static, USB>;

/// The largest bulk packet at full speed.
pub const PACKET: usize = 64;
pub type Packet = Vec<u8, PACKET>;

/// Room for over a millisecond of a busy bus, which carries 19 packets in each. While it is full
/// the host is made to wait, and nothing is lost.
pub static INCOMING: Pipe<CriticalSectionRawMutex, { 32 * PACKET }> = Pipe::new();
/// The port was closed or the cable pulled, after the bytes that are now in the pipe. No more
/// follow them until [`HANG_UP_HEARD`], so the next host's cannot be taken for the last one's.
pub static HUNG_UP: Signal<CriticalSectionRawMutex, ()> = Signal::new();
pub static HANG_UP_HEARD: Signal<CriticalSectionRawMutex, ()> = Signal::new();
/// One packet is enough: replies wait in the console.
pub static OUTGOING: Channel<CriticalSectionRawMutex, Packet, 1> = Channel::new();
/// Tells the sender that the packet it holds was meant for a host that has gone.
static DISCARD: Signal<CriticalSectionRawMutex, ()> = Signal::new();
static HOST_LEFT: Signal<CriticalSectionRawMutex, ()> = Signal::new();

/// What the USB stack borrows for ever.
struct Memory {
    serial_number: String<{ 2 * size_of::<u64>() }>,
    configuration: [u8; 128],
    capabilities: [u8; 32],
    control: [u8; PACKET],
    presence: Presence,
}

#[embassy_executor::task]
pub async fn run(usb: Peri<'static, USB>, board_id: u64) {
    static MEMORY: StaticCell<Memory> = StaticCell::new();
    static STATE: StaticCell<State> = StaticCell::new();
    let Memory { serial_number, configuration, capabilities, control, presence } =
        MEMORY.init(Memory {
            serial_number: defmt::unwrap!(heapless::format!("{board_id:016X}").ok()),
            configuration: [0; _],
            capabilities: [0; _],
            control: [0; _],
            presence: Presence { port_is_open: false },
        });
    let mut config = Config::new(USB_ID.0, USB_ID.1);
    config.manufacturer = Some(USB_MANUFACTURER);
    config.product = Some(USB_PRODUCT);
    config.serial_number = Some(serial_number);

    let driver = Driver::new(usb, Interrupts);
    let mut builder = Builder::new(driver, config, configuration, capabilities, &mut [], control);
    // First, so that it sees the requests that the class goes on to accept.
    builder.handler(presence);
    let class = CdcAcmClass::new(&mut builder, STATE.init(State::new()), PACKET as u16);
    let (sender, receiver) = class.split();
    #[allow(unsafe_code)]
    // SAFETY: this is awaited directly in a task, so it sees that task's own context.
    let spawner = unsafe { Spawner::for_current_executor() }.await;
    spawner.spawn(defmt::unwrap!(receive(receiver)));
    join(builder.build().run(), send(sender)).await;
}

/// A task of its own, so that nothing else is polled for each of a large grid's 15,000 packets.
#[embassy_executor::task]
async fn receive(mut receiver: Receiver<'static, Driver>) {
    /// Copying is several times faster between aligned addresses.
    #[repr(align(4))]
    struct Aligned([u8; PACKET]);
    let Aligned(buffer) = &mut Aligned([0; _]);
    receiver.wait_connection().await;
    loop {
        let (read, host_left) = match select(HOST_LEFT.wait(), receiver.read_packet(buffer)).await {
            // The controller may still hold the last packet that the host sent.
            Either::First(()) => (poll_once(receiver.read_packet(buffer)), true),
            Either::Second(read) => (Poll::Ready(read), false),
        };
        if let Poll::Ready(Ok(length)) = read {
            INCOMING.write_all(&buffer[..length]).await;
        }
        if host_left {
            HUNG_UP.signal(());
            HANG_UP_HEARD.wait().await;
            DISCARD.signal(());
            receiver.wait_connection().await;
        }
    }
}

async fn send(mut sender: Sender<'static, Driver>) {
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
