//! The console's end of the serial port.

use core::future::{pending, poll_fn};
use core::task::Poll;

use embassy_futures::select::select;
use portable_atomic::Ordering;
use sharkmino_core::console::Console;

use super::receive::{EMPTY, FILLED, Piece};
use super::{CLOSING, OUTGOING, PACKET, Packet};

#[derive(Default)]
pub struct Port {
    /// The piece that the console is working through, and how much of it is done.
    piece: Option<&'static mut Piece>,
    taken: usize,
    /// Whether the console may have more to say than there was room for.
    has_more_to_say: bool,
}

impl Port {
    /// Moves the bytes that are ready, both ways. One piece at a time bounds how long the keys wait.
    pub fn exchange(&mut self, console: &mut Console) {
        self.transmit(console);
        if let Some(piece) = self.piece.take().or_else(|| FILLED.try_receive().ok()) {
            self.offer(piece, console);
            self.transmit(console);
        }
    }

    fn offer(&mut self, piece: &'static mut Piece, console: &mut Console) {
        while self.taken < piece.bytes().len() {
            let taken = console.receive(&piece.bytes()[self.taken..]);
            if taken == 0 {
                self.piece = Some(piece);
                return;
            }
            self.taken += taken;
        }
        if piece.is_last {
            console.hang_up();
            CLOSING.store(false, Ordering::Relaxed);
        }
        self.taken = 0;
        defmt::unwrap!(EMPTY.try_send(piece).ok());
    }

    /// Waits until there may be bytes to move.
    pub async fn wait(&self) {
        let input = async {
            if self.piece.is_some() {
                // The console waits for a tick or for the host, and either one wakes the shell.
                pending::<()>().await;
            }
            FILLED.ready_to_receive().await;
        };
        let room = poll_fn(|context| match self.has_more_to_say {
            true => OUTGOING.poll_ready_to_send(context),
            false => Poll::Pending,
        });
        select(input, room).await;
    }

    fn transmit(&mut self, console: &mut Console) {
        self.has_more_to_say = true;
        while self.has_more_to_say && !OUTGOING.is_full() {
            // A host holds a full packet back until a shorter one ends the transfer.
            let mut buffer = [0; PACKET - 1];
            let length = console.transmit(&mut buffer);
            self.has_more_to_say = length > 0;
            // Replies to a host that has gone are dropped, or they would hold up its last bytes.
            if self.has_more_to_say && !CLOSING.load(Ordering::Relaxed) {
                let packet = defmt::unwrap!(Packet::from_slice(&buffer[..length]).ok());
                defmt::unwrap!(OUTGOING.try_send(packet).ok());
            }
        }
    }
}
