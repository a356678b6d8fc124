//! The other end of the console's serial port.

use sharkmino_core::console::{Console, Script, Step};

pub struct Host {
    pub console: Box<Console>,
    /// Whether the host reads what it is sent.
    pub reading: bool,
    heard: Vec<u8>,
}

impl Host {
    pub fn new() -> Self {
        let mut console = Box::new(Console::new());
        console.start(1, None, None).unwrap();
        Self { console, reading: true, heard: Vec::new() }
    }

    /// Sends `bytes` in pieces of `chunk`, and lets time pass only while they are held back.
    pub fn send_in_chunks(&mut self, bytes: &[u8], chunk: usize) {
        for mut piece in bytes.chunks(chunk) {
            let mut refusals = 0;
            while !piece.is_empty() {
                let taken = self.console.receive(piece);
                piece = &piece[taken..];
                self.listen();
                if taken == 0 {
                    refusals += 1;
                    assert!(refusals < 100_000, "the port is stuck");
                    self.wait(1);
                }
            }
        }
    }

    pub fn send(&mut self, text: &str) {
        self.send_in_chunks(text.as_bytes(), 64);
    }

    /// Sends one byte at a time, a tenth of a second apart.
    pub fn type_keys(&mut self, keys: &str) {
        for byte in keys.bytes() {
            self.wait(10);
            self.send_in_chunks(&[byte], 1);
        }
    }

    /// Lets ticks pass, but no more at once than the console says it may sleep.
    pub fn wait(&mut self, mut ticks: u32) {
        while ticks > 0 {
            let span = self.console.next_tick().map_or(ticks, |due| due.min(ticks));
            self.console.tick(span);
            self.listen();
            ticks -= span;
        }
    }

    pub fn press(&mut self, script: &str) {
        for step in Script::parse(script).unwrap() {
            match step {
                Step::Event(event) => self.console.event(event),
                Step::Ticks(ticks) => self.wait(ticks),
            }
        }
    }

    /// Closes the port, which forgets all that it has heard.
    pub fn hang_up(&mut self) {
        self.console.hang_up();
        self.heard.clear();
    }

    fn listen(&mut self) {
        let mut packet = [0; 7];
        while self.reading
            && let length @ 1.. = self.console.transmit(&mut packet)
        {
            self.heard.extend(&packet[..length]);
        }
    }

    /// Everything that has come since the last call.
    pub fn text(&mut self) -> String {
        self.listen();
        String::from_utf8(std::mem::take(&mut self.heard)).unwrap()
    }

    /// The same as lines, without those that are meant for people.
    pub fn lines(&mut self) -> Vec<String> {
        let text = self.text();
        assert!(text.is_empty() || text.ends_with("\r\n"), "{text:?} ends in half a line");
        let lines = text.lines().filter(|line| !line.starts_with(['#', '>']));
        lines.map(str::to_owned).collect()
    }

    /// Sends a request, allows it a second and a half, and gives the reply.
    pub fn ask(&mut self, request: &str) -> Vec<String> {
        self.send(request);
        self.wait(150);
        self.lines()
    }
}
