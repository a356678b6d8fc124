//! Replies that wait for the host to read them.

use core::fmt::{self, Write};

use heapless::Deque;

use super::reply::{Echo, Reply};

/// The most that one step of a protocol says: the end of an echoed line, the error of a request
/// that it cuts short, its own reply, and the question or the verdict on a `load`.
const LONGEST_STEP: usize = 4;

/// Room for a few steps, so that a host that reads promptly never holds up its own input.
const CAPACITY: usize = 4 * LONGEST_STEP;

pub(super) struct Outbox {
    replies: Deque<Reply, CAPACITY>,
    /// Bytes of the first reply that have gone.
    sent: usize,
    /// Whether the last thing queued was an echo that has not had its line break.
    echoing: bool,
    /// Whether the host has gone. The next one must not get its replies.
    muted: bool,
}

impl Outbox {
    pub(super) const fn new() -> Self {
        Self { replies: Deque::new(), sent: 0, echoing: false, muted: false }
    }

    /// Whether there is room for all that one step may say. No step is taken without it.
    pub(super) fn has_room(&self) -> bool {
        self.replies.len() + LONGEST_STEP < CAPACITY
    }

    /// Queues a reply, on a line of its own.
    pub(super) fn say(&mut self, reply: Reply) {
        self.end_echo();
        self.push(reply);
    }

    /// Queues an echo. Its line starts with a prompt, by which programs know to pass over it.
    pub(super) fn echo(&mut self, echo: Echo) {
        if !core::mem::replace(&mut self.echoing, true) {
            self.push(Reply::Echo(Echo::Prompt));
        }
        self.push(Reply::Echo(echo));
    }

    pub(super) fn end_echo(&mut self) {
        if core::mem::take(&mut self.echoing) {
            self.push(Reply::Echo(Echo::Enter));
        }
    }

    fn push(&mut self, reply: Reply) {
        if !self.muted {
            // `has_room` came first, and leaves a place over for a time-out's error.
            let _ = self.replies.push_back(reply);
        }
    }

    /// Drops all but the first reply. Cut short, that could pass for a different answer.
    pub(super) fn drop_unread(&mut self) {
        while self.replies.len() > 1 {
            self.replies.pop_back();
        }
        self.echoing =
            matches!(self.replies.front(), Some(Reply::Echo(echo)) if *echo != Echo::Enter);
    }

    /// Drops every reply, now and until [`unmute`](Self::unmute).
    pub(super) fn mute(&mut self) {
        self.replies.clear();
        self.sent = 0;
        self.echoing = false;
        self.muted = true;
    }

    pub(super) fn unmute(&mut self) {
        if core::mem::take(&mut self.muted) {
            self.echoing = false;
        }
    }

    /// Moves as many bytes as fit into `buffer`, and says how many that was.
    pub(super) fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        let capacity = buffer.len();
        let mut free = buffer.iter_mut();
        while let Some(reply) = self.replies.front() {
            let before = free.len();
            if write!(ChunkWriter { skip: self.sent, free: &mut free }, "{reply}").is_err() {
                self.sent += before;
                break;
            }
            self.replies.pop_front();
            self.sent = 0;
        }
        capacity - free.len()
    }
}

/// Copies the part of a text that follows its first `skip` bytes, and fails when it is full.
struct ChunkWriter<'a, 'b> {
    skip: usize,
    free: &'a mut core::slice::IterMut<'b, u8>,
}

impl Write for ChunkWriter<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes().skip(self.skip) {
            *self.free.next().ok_or(fmt::Error)? = byte;
        }
        self.skip = self.skip.saturating_sub(text.len());
        Ok(())
    }
}
