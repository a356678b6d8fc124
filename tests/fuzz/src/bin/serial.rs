//! Whatever arrives on the serial port, replies are well formed and the next request works.

#![no_main]

use sharkmino_core::console::{Console, Key};
use sharkmino_fuzz::{draw, tap};

// Bytes that UTF-8 never uses stand for what else can happen between two packets.
const CUT: u8 = 0xf8;
const HANG_UP: u8 = 0xf9;
const PAUSE: u8 = 0xfa;
const LONG_PAUSE: u8 = 0xfb;
const PRESS_A: u8 = 0xfc;
const PRESS_DOWN: u8 = 0xfd;
const STOP_OR_START_READING: u8 = 0xfe;

/// Far more ticks than any one byte's work, or a wait for a host that does not read, can take.
const PATIENCE: usize = 10_000;

const FIRST_WORDS: [&str; 7] = ["answer ", "note ", "wait ", "ok", "error ", "#", ">"];

struct Host {
    console: Box<Console>,
    is_reading: bool,
    heard: Vec<u8>,
}

impl Host {
    fn send(&mut self, mut packet: &[u8]) {
        let mut fruitless = 0;
        while !packet.is_empty() {
            let taken = self.console.receive(packet);
            packet = &packet[taken..];
            self.wait(1);
            fruitless = if taken == 0 { fruitless + 1 } else { 0 };
            assert!(fruitless < PATIENCE, "the port is stuck");
        }
    }

    fn wait(&mut self, ticks: u32) {
        self.console.tick(ticks);
        let mut buffer = [0; 64];
        while self.is_reading
            && let length @ 1.. = self.console.transmit(&mut buffer)
        {
            self.heard.extend(&buffer[..length]);
        }
    }

    /// Takes what has been heard. Its last line may be unfinished.
    fn replies(&mut self) -> String {
        let replies = String::from_utf8(std::mem::take(&mut self.heard)).unwrap();
        let is_safe = |byte| matches!(byte, b' '..=b'~' | b'\r' | b'\n' | b'\x08');
        assert!(replies.bytes().all(is_safe), "{replies:?}");
        for line in replies.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
            let is_known = FIRST_WORDS.iter().any(|word| line.starts_with(word));
            assert!(is_known && line.ends_with("\r\n"), "{line:?} in {replies:?}");
        }
        replies
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut host = Host { console: Box::default(), is_reading: true, heard: Vec::new() };
    host.console.start(1, None, None).unwrap();
    for part in input.split_inclusive(|byte| (CUT..=STOP_OR_START_READING).contains(byte)) {
        let (packet, then) = match part {
            [packet @ .., then @ CUT..=STOP_OR_START_READING] => (packet, *then),
            _ => (part, CUT),
        };
        host.send(packet);
        match then {
            HANG_UP => {
                host.console.hang_up();
                host.replies();
            }
            PAUSE => host.wait(3_000 / sharkmino_core::console::TICK_MS),
            LONG_PAUSE => host.wait(61_000 / sharkmino_core::console::TICK_MS),
            PRESS_A => tap(&mut host.console, Key::A),
            PRESS_DOWN => tap(&mut host.console, Key::Down),
            STOP_OR_START_READING => host.is_reading ^= true,
            _ => {}
        }
    }
    draw(&host.console);

    // This is how the protocol's manual tells a client to begin.
    host.is_reading = true;
    host.send(b"\x03ping again\n");
    assert!(host.replies().ends_with("ok again\r\n"));
    host.send(b"solve tetromino\n1 5\n1 2 3 4 5\nend\n");
    assert_eq!(host.replies(), "answer 14 piece=I cells=1,2;1,3;1,4;1,5\r\nok\r\n");
});
