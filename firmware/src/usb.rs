//! The tasks and the interrupt of the USB serial port.

use core::future::poll_fn;
use core::task::Poll;

use embassy_executor::Spawner;
use embassy_rp::interrupt::typelevel::{Handler, USBCTRL_IRQ};
use embassy_rp::peripherals::USB;
use embassy_rp::usb::{Driver, InterruptHandler};
use embassy_rp::{Peri, bind_interrupts, pac};
use embassy_sync::waitqueue::AtomicWaker;
use sharkmino_shell::usb::{Chunks, Device, Memory, Receiver};
use static_cell::{ConstStaticCell, StaticCell};

use crate::QUEUES;

static RECEIVER: AtomicWaker = AtomicWaker::new();

bind_interrupts!(struct Interrupt {
    USBCTRL_IRQ => WakeReceiver, InterruptHandler<USB>;
});

/// Answers the interrupt for a packet of data. The driver's own handler would look at all 32
/// endpoints, and the budget for a large grid has no room for that.
struct WakeReceiver;

#[allow(unsafe_code)]
impl Handler<USBCTRL_IRQ> for WakeReceiver {
    unsafe fn on_interrupt() {
        /// Every OUT endpoint but the control endpoint. The serial port has only one.
        const DATA_FROM_HOST: u32 = 0xAAAA_AAA8;
        let mut done = pac::USB.buff_status().read();
        done.0 &= DATA_FROM_HOST;
        if done.0 != 0 {
            pac::USB.buff_status().write_value(done);
            RECEIVER.wake();
        }
    }
}

#[embassy_executor::task]
pub async fn serve_usb(usb: Peri<'static, USB>, id: u64) {
    static MEMORY: StaticCell<Memory> = StaticCell::new();
    #[allow(unsafe_code)]
    // SAFETY: this is awaited directly in a task, so it sees that task's own context.
    let spawner = unsafe { Spawner::for_current_executor() }.await;
    let memory = MEMORY.init(Memory::new(&QUEUES, id));
    let (mut device, receiver) = Device::new(Driver::new(usb, Interrupt), memory);
    spawner.spawn(defmt::unwrap!(receive_usb(receiver)));
    device.run().await;
}

#[embassy_executor::task]
async fn receive_usb(mut receiver: Receiver<Driver<'static, USB>>) {
    static CHUNKS: ConstStaticCell<Chunks> = ConstStaticCell::new(Chunks::EMPTY);
    // An `AtomicWaker` keeps its waker after waking it, so once is enough.
    let waker = poll_fn(|context| Poll::Ready(context.waker().clone())).await;
    RECEIVER.register(&waker);
    receiver.run(CHUNKS.take()).await
}
