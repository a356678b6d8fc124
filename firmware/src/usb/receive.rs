//! Gathers the host's packets into large pieces. Handing each packet to the console on its own, or
//! even copying it once more, would take much of the time allowed for a large grid.

use embassy_futures::select::select;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use embassy_usb::class::cdc_acm::Receiver;
use portable_atomic::{AtomicBool, Ordering};
use static_cell::ConstStaticCell;

use super::{Driver, PACKET};

/// One for the bus to fill while the console reads the other. When neither is empty the host is
/// made to wait, and nothing is lost.
const PIECES: usize = 2;

pub static EMPTY: Channel<CriticalSectionRawMutex, &mut Piece, PIECES> = Channel::new();
pub static FILLED: Channel<CriticalSectionRawMutex, &mut Piece, PIECES> = Channel::new();

static BEGUN: Signal<CriticalSectionRawMutex, ()> = Signal::new();
static HAND_OVER: Signal<CriticalSectionRawMutex, ()> = Signal::new();
static HOST_LEFT: AtomicBool = AtomicBool::new(false);

/// Bytes from the host, aligned so that they are copied a word at a time.
#[repr(C, align(4))]
pub struct Piece {
    buffer: [u8; 24 * PACKET],
    length: usize,
    /// Whether the port was closed, or the cable pulled, after these bytes.
    pub is_last: bool,
}

impl Piece {
    const EMPTY: Self = Self { buffer: [0; _], length: 0, is_last: false };

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// Reads until there is no room, or a short packet ends the host's transfer.
    async fn fill(&mut self, receiver: &mut Receiver<'static, Driver>) {
        while let Some(room) = self.buffer[self.length..].first_chunk_mut::<PACKET>() {
            let Ok(length) = receiver.read_packet(room).await else {
                return receiver.wait_connection().await;
            };
            if self.length == 0 {
                BEGUN.signal(());
            }
            self.length += length;
            if length < PACKET {
                return;
            }
        }
    }
}

/// Makes the bytes so far the last of this host's.
pub fn end() {
    HOST_LEFT.store(true, Ordering::Relaxed);
    HAND_OVER.signal(());
}

/// A task of its own, so that nothing else is polled for each packet.
#[embassy_executor::task]
pub async fn run(mut receiver: Receiver<'static, Driver>) {
    static MEMORY: ConstStaticCell<[Piece; PIECES]> = ConstStaticCell::new([Piece::EMPTY; _]);
    for piece in MEMORY.take() {
        EMPTY.send(piece).await;
    }
    receiver.wait_connection().await;
    loop {
        let piece = EMPTY.receive().await;
        piece.length = 0;
        // Filling goes first, since the controller may still hold a packet of a host that has left.
        let handed_over = select(piece.fill(&mut receiver), HAND_OVER.wait()).await.is_second();
        piece.is_last = handed_over && HOST_LEFT.swap(false, Ordering::Relaxed);
        FILLED.send(piece).await;
    }
}

/// Hands over a piece that has waited a while, since a transfer can end with a full packet.
pub async fn hurry() -> ! {
    loop {
        BEGUN.wait().await;
        Timer::after_millis(10).await;
        HAND_OVER.signal(());
    }
}
