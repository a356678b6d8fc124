//! The console's end of the serial port.

use core::future::poll_fn;
use core::task::Poll;

use heapless::Vec;
use portable_atomic::Ordering;
use sharkmino_core::console::Console;

use super::receive::Chunk;
use super::{Queue, REPLY_PACKET};

pub struct Port<'a> {
    queue: &'a Queue,
    /// The chunk that the console is working through, and how much of it is done.
    chunk: Option<&'static mut Chunk>,
    taken: usize,
    /// Whether the console may have more replies than there was room for.
    has_replies: bool,
}

impl<'a> Port<'a> {
    pub fn new(queue: &'a Queue) -> Self {
        Self { queue, chunk: None, taken: 0, has_replies: false }
    }

    /// Whether the host has asked for the firmware loader since the last call.
    pub fn take_loader_request(&self) -> bool {
        self.queue.loader_requested.swap(false, Ordering::Relaxed)
    }

    /// Moves the bytes that are ready, both ways. One chunk at a time bounds how long the keys wait.
    pub fn exchange<const H: usize, const U: usize, const C: usize>(
        &mut self,
        console: &mut Console<H, U, C>,
    ) {
        self.transmit(console);
        if let Some(chunk) =
            self.chunk.take().or_else(|| self.queue.incoming.filled.try_receive().ok())
        {
            self.offer(chunk, console);
            self.transmit(console);
        }
    }

    fn offer<const H: usize, const U: usize, const C: usize>(
        &mut self,
        chunk: &'static mut Chunk,
        console: &mut Console<H, U, C>,
    ) {
        while self.taken < chunk.bytes().len() {
            let taken = console.receive(&chunk.bytes()[self.taken..]);
            if taken == 0 {
                self.chunk = Some(chunk);
                return;
            }
            self.taken += taken;
        }
        if chunk.is_last {
            console.hang_up();
            self.queue.closing.store(false, Ordering::Relaxed);
        }
        self.taken = 0;
        // The queue has room for every chunk.
        let _ = self.queue.incoming.empty.try_send(chunk);
    }

    /// Waits until there may be bytes to move.
    pub async fn ready(&self) {
        let Queue { incoming, outgoing, .. } = self.queue;
        poll_fn(|context| {
            // With a chunk unfinished, the console waits for a tick or for the host to read.
            if self.chunk.is_none() && incoming.filled.poll_ready_to_receive(context).is_ready() {
                return Poll::Ready(());
            }
            if self.has_replies { outgoing.poll_ready_to_send(context) } else { Poll::Pending }
        })
        .await;
    }

    fn transmit<const H: usize, const U: usize, const C: usize>(
        &mut self,
        console: &mut Console<H, U, C>,
    ) {
        self.has_replies = true;
        while self.has_replies && !self.queue.outgoing.is_full() {
            let mut packet = Vec::from_array([0; REPLY_PACKET]);
            let length = console.transmit(&mut packet);
            packet.truncate(length);
            self.has_replies = length > 0;
            // Replies to a host that has gone are dropped, or they would hold up its last bytes.
            if self.has_replies && !self.queue.closing.load(Ordering::Relaxed) {
                let _ = self.queue.outgoing.try_send(packet);
            }
        }
    }
}
