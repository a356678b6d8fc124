//! The console's end of the serial port.

use core::future::{pending, poll_fn};
use core::ops::Range;
use core::task::Poll;

use embassy_futures::select::select3;
use embassy_time::Timer;
use sharkmino_core::console::Console;

use crate::usb::{HANG_UP_HEARD, HUNG_UP, INCOMING, OUTGOING, PACKET, Packet};

/// The reader is at its fastest away from the ends of a piece, so pieces are large.
const PIECE: usize = 512;
/// The console bounds the work of each offer, and this bounds how long the keys wait.
const OFFERS_AT_A_TIME: usize = 4;

pub struct Port {
    piece: [u8; PIECE],
    /// The part of `piece` that the console has yet to take.
    untaken: Range<usize>,
    /// Whether the console took nothing of the last bytes offered.
    is_held_up: bool,
    /// Whether the console may have more to say than there was room for.
    has_more_to_say: bool,
    /// Whether the bytes on their way in are the last of a host that has gone.
    is_closing: bool,
}

impl Port {
    pub fn new() -> Self {
        Self {
            piece: [0; _],
            untaken: 0..0,
            is_held_up: false,
            has_more_to_say: false,
            is_closing: false,
        }
    }

    /// Moves the bytes that are ready, both ways.
    pub fn exchange(&mut self, console: &mut Console) {
        self.transmit(console);
        for _ in 0..OFFERS_AT_A_TIME {
            if self.untaken.is_empty() {
                let Ok(length) = INCOMING.try_read(&mut self.piece) else { break };
                self.untaken = 0..length;
            }
            let taken = console.receive(&self.piece[self.untaken.clone()]);
            self.untaken.start += taken;
            self.is_held_up = taken == 0;
        }
        if self.is_closing && self.untaken.is_empty() && INCOMING.is_empty() {
            self.is_closing = false;
            console.hang_up();
            OUTGOING.clear();
            HANG_UP_HEARD.signal(());
        }
        self.transmit(console);
    }

    /// Waits until there may be bytes to move.
    pub async fn wait(&mut self) {
        let input = async {
            if self.is_held_up {
                // The console waits for a tick or for the host, and either one wakes the shell.
                pending::<()>().await;
            }
            if self.untaken.is_empty() && INCOMING.len() < PIECE {
                INCOMING.read(&mut []).await;
                // Waking for each packet would cost more than reading it.
                Timer::after_millis(1).await;
            }
        };
        let room = poll_fn(|context| match self.has_more_to_say {
            true => OUTGOING.poll_ready_to_send(context),
            false => Poll::Pending,
        });
        self.is_closing |= select3(HUNG_UP.wait(), input, room).await.is_first();
    }

    fn transmit(&mut self, console: &mut Console) {
        self.has_more_to_say = true;
        while self.has_more_to_say && (self.is_closing || !OUTGOING.is_full()) {
            // A host holds a full packet back until a shorter one ends the transfer.
            let mut buffer = [0; PACKET - 1];
            let length = console.transmit(&mut buffer);
            self.has_more_to_say = length > 0;
            // Replies to a host that has gone are dropped, or they would hold up its last bytes.
            if self.has_more_to_say && !self.is_closing {
                let packet = defmt::unwrap!(Packet::from_slice(&buffer[..length]).ok());
                defmt::unwrap!(OUTGOING.try_send(packet).ok());
            }
        }
    }
}
