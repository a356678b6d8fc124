//! The shell in `docs/porting.md` compiles, draws, plays and saves.

mod shell;

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU16};
use sharkmino_core::console::{Console, Event, Hardware, Key, Mode};

type Display = Framebuffer<Rgb565, RawU16, BigEndian, 128, 64, { buffer_size::<Rgb565>(128, 64) }>;

/// Taps A, and then lets a minute pass.
#[derive(Default)]
struct Mock {
    now: u32,
    stored: Option<Vec<u8>>,
}

impl shell::Platform for Mock {
    fn wait(&mut self, _: Option<u32>) -> Option<(u32, Option<Event>)> {
        self.now += 1;
        let key = |down| Some(Event::Key { key: Key::A, down });
        match self.now {
            100 => Some((1, key(true))),
            105 => Some((1, key(false))),
            6_000 => None,
            _ => Some((1, None)),
        }
    }

    fn store(&mut self, save: &[u8]) -> bool {
        self.stored = Some(save.to_vec());
        true
    }

    fn erase(&mut self) {
        self.stored = None;
    }
}

#[test]
fn the_page_shows_this_shell() {
    assert!(include_str!("../../../docs/porting.md").contains(include_str!("shell.rs")));
}

#[test]
fn a_move_is_drawn_and_saved() {
    let mut console = Box::new(Console::new());
    console.set_hardware(Hardware::new(128, 64).unwrap());
    console.start(0, None, None).unwrap();
    console.open_board(&"11/11".parse().unwrap(), Mode::Play);
    let mut display = Display::new();
    let mut platform = Mock::default();
    let Ok(()) = shell::run(&mut console, &mut display, &mut platform);

    let mut expected = Display::new();
    let Ok(()) = console.draw(&mut expected);
    assert!(display.data() == expected.data());

    let mut resumed = Box::new(Console::new());
    resumed.start(0, platform.stored.as_deref(), None).unwrap();
    assert_eq!(resumed.status().score, 16);
}
