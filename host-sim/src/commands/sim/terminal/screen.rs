//! The terminal's modes and its output.
//!
//! A thread does the writing, so a terminal that stops reading holds up neither saving nor quitting.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{panic, thread};

use crossterm::{cursor, event, execute, style, terminal};

/// Output goes in small chunks, so that a slow terminal can be told from a stalled one.
const CHUNK_BYTES: usize = 1024;

/// A terminal that takes no chunk for this long has stalled.
const STALL_TIME: Duration = Duration::from_secs(1);

pub struct Screen {
    chunks: Sender<Vec<u8>>,
    /// The outcome of each chunk's write.
    outcomes: Receiver<io::Result<()>>,
    unwritten_chunks: usize,
    is_entered: bool,
}

impl Screen {
    pub fn new() -> Self {
        let (chunks, to_write) = mpsc::channel::<Vec<u8>>();
        let (written, outcomes) = mpsc::channel();
        thread::spawn(move || {
            let mut out = io::stdout();
            for chunk in to_write {
                let _ = written.send(out.write_all(&chunk).and_then(|()| out.flush()));
            }
        });
        // A panic's message would vanish with the alternate screen, so that is left first.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let _ = reset_modes(&mut io::stdout());
            let _ = terminal::disable_raw_mode();
            report(panic);
        }));
        Self { chunks, outcomes, unwritten_chunks: 0, is_entered: false }
    }

    /// Switches to raw mode and the alternate screen.
    pub fn enter(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        while is_in_background() {
            // A shell's `kill` continues a stopped job. Let the other signal's handler run.
            thread::sleep(Duration::from_millis(50));
            if crate::interrupt::requested() {
                return Ok(());
            }
            signal_hook::low_level::raise(signal_hook::consts::SIGTTOU)?;
        }
        // After SIGSTOP the shell has reset the terminal, but crossterm believes it is still raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.is_entered = true;
        let mut codes = Vec::new();
        execute!(
            codes,
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            event::EnableMouseCapture,
            event::EnableBracketedPaste,
        )?;
        self.write(&codes);
        Ok(())
    }

    /// Puts the terminal back as it was, as far as it still responds.
    pub fn leave(&mut self) {
        if std::mem::take(&mut self.is_entered) {
            let mut codes = Vec::new();
            let _ = reset_modes(&mut codes);
            self.write(&codes);
            let _ = self.flush(STALL_TIME);
            if !is_in_background() {
                let _ = terminal::disable_raw_mode();
            }
        }
    }

    /// Gives the shell a clean terminal, and stops the process.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        self.leave();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)
    }

    /// Whether the terminal is ours, and has taken all output so far.
    pub fn is_ready(&mut self) -> io::Result<bool> {
        self.flush(Duration::ZERO)?;
        Ok(self.is_entered && self.unwritten_chunks == 0)
    }

    /// Queues output, and never blocks.
    pub fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(CHUNK_BYTES) {
            // The thread lives as long as this end of the channel.
            let _ = self.chunks.send(chunk.to_vec());
            self.unwritten_chunks += 1;
        }
    }

    /// Waits for the queued output, until a chunk takes longer than `timeout`.
    fn flush(&mut self, timeout: Duration) -> io::Result<()> {
        while self.unwritten_chunks > 0
            && let Ok(outcome) = self.outcomes.recv_timeout(timeout)
        {
            self.unwritten_chunks -= 1;
            outcome?;
        }
        Ok(())
    }
}

fn reset_modes(out: &mut impl Write) -> io::Result<()> {
    execute!(
        out,
        event::DisableBracketedPaste,
        event::DisableMouseCapture,
        style::ResetColor,
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
    )
}

/// Whether the terminal and its modes belong to another job, such as the shell.
fn is_in_background() -> bool {
    #[cfg(unix)]
    if let Ok(foreground) = rustix::termios::tcgetpgrp(io::stdout()) {
        return foreground != rustix::process::getpgrp();
    }
    false
}
