//! The console's end of the serial port.

use core::future::{pending, poll_fn};
use core::task::Poll;

use embassy_futures::select::select;
use embassy_time::Timer;
use sharkmino_core::console::Console;

use crate::usb::{DISCARD, INCOMING, Incoming, OUTGOING, PACKET, Packet};

#[derive(Default)]
pub struct Port {
    /// The packet that the console is working through, and how much of it is done.
    packet: Packet,
    taken: usize,
    /// Whether the console may have more to say than there was room for.
    has_more_to_say: bool,
}

impl Port {
    /// Moves the bytes that are ready, both ways. One queue's worth bounds the time it takes.
    pub fn exchange(&mut self, console: &mut Console) {
        self.transmit(console);
        self.offer(console);
        for _ in 0..INCOMING.capacity() {
            if self.is_held_up() {
                break;
            }
            match INCOMING.try_receive() {
                Ok(Incoming::Bytes(packet)) => {
                    (self.packet, self.taken) = (packet, 0);
                    self.offer(console);
                }
                Ok(Incoming::HangUp) => {
                    console.hang_up();
                    OUTGOING.clear();
                    DISCARD.signal(());
                }
                Err(_) => break,
            }
        }
        self.transmit(console);
    }

    /// Waits until there may be bytes to move.
    pub async fn wait(&self) {
        let input = async {
            if !self.is_held_up() {
                INCOMING.ready_to_receive().await;
            } else if self.has_more_to_say {
                pending::<()>().await;
            }
            // Waking for each packet would cost more than reading it.
            Timer::after_millis(1).await;
        };
        let room = poll_fn(|context| match self.has_more_to_say {
            true => OUTGOING.poll_ready_to_send(context),
            false => Poll::Pending,
        });
        select(input, room).await;
    }

    fn is_held_up(&self) -> bool {
        self.taken < self.packet.len()
    }

    fn offer(&mut self, console: &mut Console) {
        if self.is_held_up() {
            self.taken += console.receive(&self.packet[self.taken..]);
        }
    }

    fn transmit(&mut self, console: &mut Console) {
        self.has_more_to_say = true;
        while self.has_more_to_say && !OUTGOING.is_full() {
            // A host holds a full packet back until a shorter one ends the transfer.
            let mut buffer = [0; PACKET - 1];
            let length = console.transmit(&mut buffer);
            self.has_more_to_say = length > 0;
            if self.has_more_to_say {
                let packet = defmt::unwrap!(Packet::from_slice(&buffer[..length]).ok());
                defmt::unwrap!(OUTGOING.try_send(packet).ok());
            }
        }
    }
}
