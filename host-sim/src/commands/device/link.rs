//! Lines to and from a board, with time-outs.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use serialport::SerialPort;

/// Cancels whatever request the board has open.
const CTRL_C: &str = "\x03";

/// USB ignores the speed, but a port cannot be opened without one.
const BAUD: u32 = 115_200;

/// How long one read waits before the deadline is checked again.
const POLL: Duration = Duration::from_millis(50);

const PING_INTERVAL: Duration = Duration::from_millis(400);

/// A larger write can block for ever on a port that has room for only part of it.
const MAX_WRITE: usize = 256;

/// Far more than the replies to any request, and a bound on what a faulty device can make us keep.
const UNREAD_LIMIT: usize = 1 << 20;

pub struct Link {
    port: Box<dyn SerialPort>,
    name: String,
    pub timeout: Duration,
    /// Tells the replies to our pings from those to an earlier program's.
    ping_word: String,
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
        let ping_word = format!("{:x}", RandomState::new().hash_one(()));
        let mut link = Self { port, name: name.to_owned(), timeout, ping_word, unread: Vec::new() };

        // Replies meant for an earlier program may still be on their way, even half a line of one.
        // A board that is starting up, or discarding bad input, can miss the ping.
        let deadline = Instant::now() + timeout;
        let mut next_ping = Instant::now();
        loop {
            if Instant::now() >= next_ping {
                link.send(&format!("{CTRL_C}ping {}\n", link.ping_word))?;
                next_ping = Instant::now() + PING_INTERVAL;
            }
            match link.take_line() {
                Some(line) if line.ends_with(&link.ping_reply()) => return Ok(link),
                Some(_) => {}
                None => link.receive(deadline)?,
            }
        }
    }

    pub fn send(&mut self, text: &str) -> Result<()> {
        // One time-out covers both reads and writes, and a write must get all of it.
        self.port.set_timeout(self.timeout)?;
        let sent = write_once(&mut self.port, text.as_bytes(), cfg!(windows));
        self.port.set_timeout(POLL)?;
        sent.map_err(|error| if is_timeout(&error) { self.timed_out() } else { self.lost(&error) })
    }

    /// The next line, if the board has sent a whole one.
    pub fn try_read_line(&mut self) -> Result<Option<String>> {
        if self.port.bytes_to_read().is_ok_and(|count| count > 0) && !self.unread.contains(&b'\n') {
            self.receive(Instant::now() + self.timeout)?;
        }
        Ok(self.take_reply())
    }

    /// Waits for the next line.
    pub fn read_line(&mut self, deadline: Instant) -> Result<String> {
        loop {
            match self.take_reply() {
                Some(line) => return Ok(line),
                None => self.receive(deadline)?,
            }
        }
    }

    /// The next line that is not a late reply to a repeated ping.
    fn take_reply(&mut self) -> Option<String> {
        let ping_reply = self.ping_reply();
        std::iter::from_fn(|| self.take_line()).find(|line| *line != ping_reply)
    }

    fn take_line(&mut self) -> Option<String> {
        let end = self.unread.iter().position(|&byte| byte == b'\n')?;
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        Some(String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
    }

    fn ping_reply(&self) -> String {
        format!("ok {}", self.ping_word)
    }

    fn receive(&mut self, deadline: Instant) -> Result<()> {
        if Instant::now() >= deadline || self.unread.len() > UNREAD_LIMIT {
            return Err(self.timed_out());
        }
        let mut buffer = [0; 1024];
        match self.port.read(&mut buffer) {
            Ok(0) => return Err(self.lost(&ErrorKind::UnexpectedEof.into())),
            Ok(length) => self.unread.extend(&buffer[..length]),
            Err(error) if is_timeout(&error) => {}
            Err(error) => return Err(self.lost(&error)),
        }
        Ok(())
    }

    pub fn timed_out(&self) -> anyhow::Error {
        anyhow!(
            "timed out waiting for a board on {}; check that it runs the sharkmino firmware and \
             that no other program has the port open, then unplug it and plug it in again",
            self.name
        )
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

/// Writes `bytes`, and never any of them twice. Windows reports a time-out as a short write, and
/// may have sent more than it says, so there a short write ends the attempt.
fn write_once(port: &mut impl Write, mut bytes: &[u8], is_windows: bool) -> io::Result<()> {
    while !bytes.is_empty() {
        let piece = &bytes[..bytes.len().min(MAX_WRITE)];
        match port.write(piece) {
            Ok(length @ 1..) if length == piece.len() || !is_windows => bytes = &bytes[length..],
            Ok(_) => return Err(ErrorKind::TimedOut.into()),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn is_timeout(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends all that it is given, and reports only the first byte.
    struct Understating(Vec<u8>);

    impl Write for Understating {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.extend(bytes);
            Ok(1)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_write_that_times_out_on_windows_is_not_repeated() {
        let mut port = Understating(Vec::new());
        let error = write_once(&mut port, b"1 2 3\n", true).unwrap_err();
        assert_eq!((error.kind(), &port.0[..]), (ErrorKind::TimedOut, &b"1 2 3\n"[..]));
    }
}
