//! A complete shell: it connects the console to a display, keys, a clock and storage.
//!
//! ```sh
//! cargo run -p sharkmino-core --example shell
//! ```
//!
//! Type keys by name, such as `down` or `a a`, and press Enter. Ctrl-D quits. The terminal needs 128
//! columns and 34 rows. To port this, replace `Screen`, `read_keys`, the clock and the file.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{convert::Infallible, error::Error, fs, io, thread};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use sharkmino_core::console::{
    Console, Event, Hardware, Key, Painter, Request, SAVE_CAPACITY, TICK_MS,
};

const WIDTH: usize = 128;
const HEIGHT: usize = 64;
const HARDWARE: Hardware = Hardware::new(WIDTH as u16, HEIGHT as u16).unwrap().monochrome();
const TICK: Duration = Duration::from_millis(TICK_MS as u64);

fn main() -> Result<(), Box<dyn Error>> {
    print!("\x1b[2J\x1b[{}H", HEIGHT / 2 + 1);
    run(&read_keys(io::BufReader::new(io::stdin())), &std::env::temp_dir().join("sharkmino.bin"))
}

fn run(keys: &Receiver<Event>, file: &Path) -> Result<(), Box<dyn Error>> {
    // On a microcontroller, make these `static`.
    let (mut console, mut painter) = (Box::new(Console::new()), Painter::new());
    let (mut screen, mut band) = (Screen([[false; WIDTH]; HEIGHT]), [0; 1024]);

    console.set_hardware(HARDWARE);
    let save = if file.try_exists()? { Some(fs::read(file)?) } else { None };
    if console.start(SystemTime::UNIX_EPOCH.elapsed()?.as_secs(), save.as_deref(), None).is_err() {
        // The console has told the player. Keep the save, because a later release may read it.
        fs::rename(file, file.with_extension("old"))?;
    }

    let mut last_tick = Instant::now();
    loop {
        while let Some(request) = console.request() {
            match request {
                Request::Draw => {
                    painter.paint(&console, &mut band, &mut screen)?;
                    screen.show();
                }
                Request::Save => store(&mut console, file),
                Request::ClearSaves if file.try_exists()? => fs::remove_file(file)?,
                _ => {}
            }
        }

        // Sleep until a key moves or the console has work to do.
        let input = keys.recv_timeout(console.next_tick().map_or(Duration::MAX, |n| n * TICK));
        let ticks = last_tick.elapsed().div_duration_f64(TICK) as u32;
        last_tick += ticks * TICK;
        console.tick(ticks);

        match input {
            Ok(event) => console.event(event),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    store(&mut console, file);
    Ok(())
}

fn store(console: &mut Console, file: &Path) {
    if console.save(&mut [0; SAVE_CAPACITY]).is_some_and(|save| fs::write(file, save).is_err()) {
        console.event(Event::SaveFailed);
    }
}

/// Stands for the keys' interrupt. It reports raw levels; the console debounces and repeats them.
fn read_keys(input: impl io::BufRead + Send + 'static) -> Receiver<Event> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for line in input.lines().map_while(Result::ok) {
            let named = |word| Key::ALL.into_iter().find(|key| key.name() == word);
            for key in line.split_whitespace().filter_map(named) {
                for down in [true, false] {
                    let _ = sender.send(Event::Key { key, down });
                    thread::sleep(5 * TICK);
                }
            }
        }
    });
    receiver
}

/// Stands for a display driver.
struct Screen([[bool; WIDTH]; HEIGHT]);

impl Screen {
    /// Prints two rows of pixels on each line, and puts the terminal's cursor back.
    fn show(&self) {
        let mut text = String::new();
        for [upper, lower] in self.0.as_chunks().0 {
            let halves =
                upper.iter().zip(lower).map(|(&a, &b)| usize::from(a) + 2 * usize::from(b));
            text.extend(halves.map(|index| [' ', '▀', '▄', '█'][index]).chain(['\n']));
        }
        eprint!("\x1b7\x1b[H{text}\x1b8");
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, colour) in pixels {
            self.0[y as usize][x as usize] = colour.is_on();
        }
        Ok(())
    }
}

#[test]
fn a_game_goes_on_after_a_restart() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("save");
    // Three presses start the first level, and the fourth takes a group.
    run(&read_keys(&b"a a a"[..]), &file)?;
    run(&read_keys(&b"a"[..]), &file)?;
    let mut console = Box::new(Console::new());
    console.start(0, Some(&fs::read(file)?), None)?;
    assert_eq!((console.status().screen, console.status().moves), ("shark", 1));
    Ok(())
}
