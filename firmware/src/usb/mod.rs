//! The USB serial port. This only moves packets; the protocol is the console's.

mod port;
mod receive;

use embassy_executor::Spawner;
use embassy_futures::join::join3;
use embassy_futures::select::select;
use embassy_rp::Peri;
use embassy_rp::peripherals::USB;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::signal::Signal;
use embassy_usb::class::cdc_acm::{CdcAcmClass, Sender, State};
use embassy_usb::control::{OutResponse, Request, RequestType};
use embassy_usb::{Builder, Config, Handler};
use heapless::{String, Vec};
use portable_atomic::{AtomicBool, Ordering};
use sharkmino_core::console::{USB_ID, USB_MANUFACTURER, USB_PRODUCT};
use static_cell::StaticCell;

pub use self::port::Port;
use crate::Interrupts;

type Driver = embassy_rp::usb::Driver<'static, USB>;

/// The largest bulk packet at full speed.
const PACKET: usize = 64;
type Packet = Vec<u8, PACKET>;

/// One packet is enough: replies wait in the console.
static OUTGOING: Channel<CriticalSectionRawMutex, Packet, 1> = Channel::new();
/// Tells the sender that the packet it holds was meant for a host that has gone.
static DISCARD: Signal<CriticalSectionRawMutex, ()> = Signal::new();
/// Set from when a host goes until the console has had the last of its bytes.
static CLOSING: AtomicBool = AtomicBool::new(false);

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
    spawner.spawn(defmt::unwrap!(receive::run(receiver)));
    join3(builder.build().run(), send(sender), receive::hurry()).await;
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
        host_left();
    }

    /// On a board with a supply of its own, a pulled cable looks like this.
    fn suspended(&mut self, suspended: bool) {
        if suspended {
            host_left();
        }
    }

    fn control_out(&mut self, request: Request, _: &[u8]) -> Option<OutResponse> {
        const SET_CONTROL_LINE_STATE: u8 = 0x22;
        const DTR: u16 = 1;
        if request.request_type == RequestType::Class && request.request == SET_CONTROL_LINE_STATE {
            let was_open = core::mem::replace(&mut self.port_is_open, request.value & DTR != 0);
            if was_open && !self.port_is_open {
                host_left();
            }
        }
        None
    }
}

fn host_left() {
    CLOSING.store(true, Ordering::Relaxed);
    OUTGOING.clear();
    DISCARD.signal(());
    receive::end();
}
