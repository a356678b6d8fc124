//! A program on a pseudo-terminal, whose output a terminal emulator reads.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal, WaitOptions};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

use crate::Desk;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sharkmino");

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(50);

#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_done() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(50));
    }
}

pub fn command(desk: &Desk, program: &str, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command.env("HOME", desk.0.path());
    command.env("TERM", "xterm");
    command.env("COLORTERM", "truecolor");
    command.args(args.split_whitespace());
    command.cwd(desk.0.path());
    command
}

/// Killed when dropped, so that a test that fails does not leave it running.
pub struct Program(Box<dyn Child + Send + Sync>);

impl Program {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    pub fn has_just_stopped(&self) -> bool {
        let options = WaitOptions::UNTRACED | WaitOptions::NOHANG;
        let change = rustix::process::waitpid(Pid::from_raw(self.id() as i32), options).unwrap();
        change.is_some_and(|(_, status)| status.stopped())
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        wait_until(|| self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().exit_code()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
        }
    }
}

pub struct Terminal {
    pub program: Program,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    /// A thread reads once for each request, so it never keeps the terminal open in a read.
    read_requests: Sender<()>,
    output: Receiver<Vec<u8>>,
    emulator: Parser,
    /// The terminal's settings before the program ran.
    first_settings: String,
}

impl Terminal {
    pub fn open(desk: &Desk, args: &str, size: (u16, u16)) -> Self {
        Self::spawn(command(desk, PROGRAM, args), size)
    }

    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let size = PtySize { cols, rows, ..PtySize::default() };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let first_settings = format!("{:?}", pair.master.get_termios().unwrap());
        let program = Program(pair.slave.spawn_command(command).unwrap());

        let (read_requests, requested) = mpsc::channel();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            for () in requested {
                let length = reader.read(&mut bytes).unwrap_or(0);
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        Self {
            program,
            keyboard: pair.master.take_writer().unwrap(),
            pty: pair.master,
            read_requests,
            output,
            emulator: Parser::new(rows, cols, 0),
            first_settings,
        }
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Signals the job in the foreground.
    pub fn signal(&self, signal: Signal) {
        let job = Pid::from_raw(self.pty.process_group_leader().unwrap()).unwrap();
        rustix::process::kill_process(job, signal).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.pty.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
    }

    /// Makes every write to the terminal block, as it does once a reader stops and buffers fill.
    #[cfg(target_os = "linux")]
    pub fn stall(&self) {
        use std::os::unix::fs::OpenOptionsExt;

        let mut options = std::fs::OpenOptions::new();
        options.read(true).custom_flags(rustix::fs::OFlags::NOCTTY.bits() as i32);
        let terminal = options.open(self.pty.tty_name().unwrap()).unwrap();
        rustix::termios::tcflow(terminal, rustix::termios::Action::OOff).unwrap();
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Program {
        self.program
    }

    /// Reads some output, and says how much: none at its end.
    #[track_caller]
    fn read(&mut self) -> usize {
        self.read_requests.send(()).unwrap();
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
            panic!("the screen stayed as:\n{}", self.screen().contents());
        };
        self.emulator.process(&bytes);
        bytes.len()
    }

    /// Reads until the screen is as wanted, and says how many bytes that took.
    #[track_caller]
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Screen) -> bool) -> usize {
        let mut count = 0;
        while !is_wanted(self.screen()) {
            let length = self.read();
            assert!(length > 0, "the program ended with:\n{}", self.screen().contents());
            count += length;
        }
        count
    }

    pub fn has_first_settings(&self) -> bool {
        format!("{:?}", self.pty.get_termios().unwrap()) == self.first_settings
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.bold() && !screen.inverse());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(screen.bgcolor(), Color::Default);
        assert!(self.has_first_settings());
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read() > 0 {}
        self.assert_restored();
        self.program.exit_status()
    }
}
