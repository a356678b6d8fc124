//! Lines to and from a board, with time-outs.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use serialport::SerialPort;

/// Cancels whatever request the board has open.
const CTRL_C: &str = "\x03";

/// USB ignores the speed, but a port cannot be opened without one.
const BAUD: u32 = 115_200;

/// How long one read or write waits before the other gets its turn.
const POLL: Duration = Duration::from_millis(50);

/// A larger write can block for ever on a port that has room for only part of it.
const PIECE: usize = 256;

/// Far more than the replies to any request, and a bound on what a babbling device can cost.
const UNREAD_LIMIT: usize = 1 << 20;

pub struct Link {
    port: Box<dyn SerialPort>,
    name: String,
    pub timeout: Duration,
    unread: Vec<u8>,
}

impl Link {
    /// Opens the port raw, and brings the board to the start of a request whatever it was doing.
    pub fn open(name: &str, timeout: Duration) -> Result<Self> {
        let mut port = serialport::new(name, BAUD).timeout(POLL).open().map_err(|error| {
            let advice = match error.kind() {
                serialport::ErrorKind::Io(ErrorKind::PermissionDenied) => {
                    "on Linux, join the group that owns the port, usually `dialout`"
                }
                serialport::ErrorKind::Io(ErrorKind::NotFound) => "try `sharkmino device list`",
                _ => "check that it is the board's port, and that no other program has it open",
            };
            anyhow!("cannot open {name}: {error}; {advice}")
        })?;
        // Some devices say nothing until this is raised. A pseudo-terminal has no such line.
        let _ = port.write_data_terminal_ready(true);
        let mut link = Self { port, name: name.to_owned(), timeout, unread: Vec::new() };

        // Replies meant for an earlier program may still be on their way, even half a line of one.
        let word = format!("{:x}", RandomState::new().hash_one(()));
        link.send(&format!("{CTRL_C}ping {word}\n"))?;
        let deadline = Instant::now() + timeout;
        while !link.line(deadline)?.ends_with(&format!("ok {word}")) {}
        Ok(link)
    }

    pub fn send(&mut self, text: &str) -> Result<()> {
        let mut rest = text.as_bytes();
        let mut deadline = Instant::now() + self.timeout;
        while !rest.is_empty() {
            match self.port.write(&rest[..rest.len().min(PIECE)]) {
                Ok(length @ 1..) => {
                    rest = &rest[length..];
                    deadline = Instant::now() + self.timeout;
                }
                Err(error) if !is_wait(&error) => return Err(self.lost(&error)),
                // The board may be waiting for its replies to be read.
                _ => self.receive(deadline)?,
            }
        }
        Ok(())
    }

    /// Whether the board has said something.
    pub fn has_news(&self) -> bool {
        !self.unread.is_empty() || self.port.bytes_to_read().is_ok_and(|count| count > 0)
    }

    /// The next line, made safe to print.
    pub fn line(&mut self, deadline: Instant) -> Result<String> {
        loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.unread.drain(..=end).collect();
                let shown =
                    |&byte: &u8| if (b' '..=b'~').contains(&byte) { byte as char } else { '?' };
                return Ok(line.trim_ascii_end().iter().map(shown).collect());
            }
            self.receive(deadline)?;
        }
    }

    fn receive(&mut self, deadline: Instant) -> Result<()> {
        if Instant::now() >= deadline || self.unread.len() > UNREAD_LIMIT {
            bail!(
                "timed out waiting for a board on {}; check that it runs the sharkmino firmware and \
                 that no other program has the port open, then unplug it and plug it in again",
                self.name
            );
        }
        let mut buffer = [0; 1024];
        match self.port.read(&mut buffer) {
            Ok(0) => return Err(self.lost(&ErrorKind::UnexpectedEof.into())),
            Ok(length) => self.unread.extend(&buffer[..length]),
            Err(error) if is_wait(&error) => {}
            Err(error) => return Err(self.lost(&error)),
        }
        Ok(())
    }

    /// The cause goes in as text: as an error, a broken pipe would pass for a closed stdout.
    fn lost(&self, error: &io::Error) -> anyhow::Error {
        anyhow!("lost the board on {} ({error}); check the cable and try again", self.name)
    }
}

impl Drop for Link {
    /// Output that nobody takes would make closing the port hang.
    fn drop(&mut self) {
        if self.port.bytes_to_write().is_ok_and(|count| count > 0) {
            let _ = self.port.clear(serialport::ClearBuffer::Output);
        }
    }
}

fn is_wait(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
