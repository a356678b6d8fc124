//! Gathers the host's packets into large chunks, since the console reads those much faster.

use core::future::poll_fn;
use core::task::Poll;

use embassy_futures::select::select;
use embassy_sync::waitqueue::AtomicWaker;
use embassy_time::Timer;
use embassy_usb::class::cdc_acm;
use embassy_usb::driver::Driver;
use portable_atomic::{AtomicBool, Ordering};

use super::PACKET;
use crate::{Channel, Signal};

/// One for the bus to fill while the console reads the other. When neither is empty the host is
/// made to wait, and nothing is lost.
const CHUNKS: usize = 2;

pub(super) struct Queue {
    pub empty: Channel<&'static mut Chunk, CHUNKS>,
    pub filled: Channel<&'static mut Chunk, CHUNKS>,
    /// A chunk has had its first packet.
    begun: Signal,
    /// The chunk being filled should go to the console now.
    flush: AtomicBool,
    receiver: AtomicWaker,
    host_left: AtomicBool,
}

impl Queue {
    pub const fn new() -> Self {
        Self {
            empty: Channel::new(),
            filled: Channel::new(),
            begun: Signal::new(),
            flush: AtomicBool::new(false),
            receiver: AtomicWaker::new(),
            host_left: AtomicBool::new(false),
        }
    }

    /// Makes the bytes so far the last of this host's.
    pub fn end(&self) {
        self.host_left.store(true, Ordering::Relaxed);
        self.flush();
    }

    fn flush(&self) {
        self.flush.store(true, Ordering::Relaxed);
        self.receiver.wake();
    }

    /// This is polled for every packet, so unlike a `Signal` it takes a lock only the first time.
    async fn wait_for_flush(&self) {
        let mut is_registered = false;
        poll_fn(|context| {
            if !core::mem::replace(&mut is_registered, true) {
                self.receiver.register(context.waker());
            }
            if self.flush.load(Ordering::Relaxed) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        self.flush.store(false, Ordering::Relaxed);
    }

    /// Hands over a chunk that has waited a while, since a transfer can end with a full packet.
    pub async fn flush_when_idle(&self) {
        loop {
            self.begun.wait().await;
            Timer::after_millis(20).await;
            if !self.begun.signaled() {
                self.flush();
            }
        }
    }
}

/// Bytes from the host, aligned so that they are copied a word at a time.
#[repr(C, align(4))]
pub(super) struct Chunk {
    buffer: [u8; 24 * PACKET],
    length: usize,
    /// Whether the port was closed, or the cable pulled, after these bytes.
    pub is_last: bool,
}

impl Chunk {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }
}

/// The memory that the host's bytes wait in. Keep it in a `ConstStaticCell`.
pub struct Chunks([Chunk; CHUNKS]);

impl Chunks {
    /// All zeros, so it takes no flash.
    pub const EMPTY: Self =
        Self([const { Chunk { buffer: [0; _], length: 0, is_last: false } }; _]);
}

/// The receiving part of the serial port.
pub struct Receiver<D: Driver<'static>> {
    queue: &'static Queue,
    endpoint: cdc_acm::Receiver<'static, D>,
}

impl<D: Driver<'static>> Receiver<D> {
    pub(super) fn new(queue: &'static Queue, endpoint: cdc_acm::Receiver<'static, D>) -> Self {
        Self { queue, endpoint }
    }

    /// Passes the host's bytes on to the main loop.
    pub async fn run(&mut self, chunks: &'static mut Chunks) -> ! {
        let queue = self.queue;
        for chunk in &mut chunks.0 {
            queue.empty.send(chunk).await;
        }
        self.endpoint.wait_connection().await;
        loop {
            let chunk = queue.empty.receive().await;
            chunk.length = 0;
            // Filling goes first: the controller may still hold a packet of a host that has left.
            let flushed = select(self.fill(chunk), queue.wait_for_flush()).await.is_second();
            chunk.is_last = flushed && queue.host_left.swap(false, Ordering::Relaxed);
            queue.filled.send(chunk).await;
        }
    }

    /// Reads until there is no room, or a short packet ends the host's transfer.
    async fn fill(&mut self, chunk: &mut Chunk) {
        while let Some(room) = chunk.buffer[chunk.length..].first_chunk_mut::<PACKET>() {
            let Ok(length) = self.endpoint.read_packet(room).await else {
                return self.endpoint.wait_connection().await;
            };
            if chunk.length == 0 {
                self.queue.begun.signal(());
            }
            chunk.length += length;
            if length < PACKET {
                return;
            }
        }
    }
}
