//! The minimal firmware on QEMU, against the same game on the desktop.

#[path = "../../../firmware/minimal/src/game.rs"]
mod game;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use object::{Object, ObjectSymbol};
use serde_json::{Value, json};
use sharkmino_core::deals::GameId;
use sharkmino_core::shark::{Planner, Slot};
use sharkmino_handheld::Frame;
use tempfile::TempDir;

use crate::game::{Game, HintPlanner, Key};

const WIDTH: usize = 128;
const HEIGHT: usize = 64;

/// Ends the test if the firmware hangs. Nothing is timed.
const PATIENCE: Duration = Duration::from_secs(120);

/// QEMU shows each pixel as a square of this side.
const ZOOM: usize = 4;

/// A running QEMU, which ends when this is dropped.
struct Qemu {
    process: Child,
    monitor: BufReader<TcpStream>,
    log: Receiver<String>,
    folder: TempDir,
}

impl Qemu {
    /// Starts the firmware, and waits for its first picture.
    fn start(elf: &Path) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let mut process = Command::new("qemu-system-arm")
            .args(["-machine", "lm3s6965evb", "-display", "none"])
            .args(["-semihosting-config", "enable=on,target=native"])
            .args(["-qmp", &format!("tcp:{},nodelay=on", listener.local_addr()?)])
            .arg("-kernel")
            .arg(elf)
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot run `qemu-system-arm`; is QEMU installed?")?;
        let output = process.stdout.take().context("no pipe from QEMU")?;
        let (lines, log) = mpsc::channel();
        let elf = fs::read(elf)?;
        thread::spawn(move || decode(&elf, output, &lines).unwrap());
        if log.recv_timeout(PATIENCE).is_err() {
            process.kill()?;
            anyhow::bail!("the firmware did not start; QEMU ended with {}", process.wait()?);
        }
        let (stream, _) = listener.accept()?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let mut qemu =
            Self { process, monitor: BufReader::new(stream), log, folder: TempDir::new()? };
        qemu.execute("qmp_capabilities", json!({}))?;
        Ok(qemu)
    }

    fn execute(&mut self, command: &str, arguments: Value) -> Result<()> {
        let request = json!({ "execute": command, "arguments": arguments });
        self.monitor.get_mut().write_all(format!("{request}\n").as_bytes())?;
        // Greetings and events come between the answers.
        for line in self.monitor.by_ref().lines() {
            let message: Value = serde_json::from_str(&line?)?;
            ensure!(message["error"].is_null(), "{command}: {message}");
            if !message["return"].is_null() {
                return Ok(());
            }
        }
        anyhow::bail!("QEMU has stopped")
    }

    /// Presses and releases `key`, and gives the line that the firmware logs after its picture.
    fn tap(&mut self, key: Key) -> Result<String> {
        let name = match key {
            Key::Up => "up",
            Key::Down => "down",
            Key::Left => "left",
            Key::Right => "right",
            Key::Select => "ctrl",
        };
        let events = [true, false].map(|down| {
            json!({ "type": "key", "data": { "down": down, "key": { "type": "qcode", "data": name } } })
        });
        self.execute("input-send-event", json!({ "events": events }))?;
        self.log.recv_timeout(PATIENCE).with_context(|| format!("no answer to the key {name}"))
    }

    /// Runs a command that writes a file, and gives the file.
    fn dump(&mut self, command: &str, mut arguments: Value) -> Result<Vec<u8>> {
        let path = self.folder.path().join(command);
        arguments["filename"] = json!(path);
        self.execute(command, arguments)?;
        Ok(fs::read(path)?)
    }

    fn picture(&mut self) -> Result<Frame> {
        let file = self.dump("screendump", json!({}))?;
        let header = format!("P6\n{} {}\n255\n", WIDTH * ZOOM, HEIGHT * ZOOM);
        let bytes = file.strip_prefix(header.as_bytes()).context("the screen has another size")?;
        let rows = bytes.as_chunks().0.chunks(WIDTH * ZOOM).step_by(ZOOM);
        let pixels = rows.flatten().step_by(ZOOM).map(|&[r, g, b]| Rgb888::new(r, g, b).into());
        Ok(Frame::from_pixels(WIDTH, pixels.collect()))
    }
}

impl Drop for Qemu {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn decode(elf: &[u8], mut output: ChildStdout, lines: &Sender<String>) -> Result<()> {
    let table = defmt_decoder::Table::parse(elf)?.context("the firmware has no log")?;
    let mut decoder = table.new_stream_decoder();
    let mut buffer = [0; 256];
    while let length @ 1.. = output.read(&mut buffer)? {
        decoder.received(&buffer[..length]);
        while let Ok(frame) = decoder.decode() {
            lines.send(frame.display_message().to_string())?;
        }
    }
    Ok(())
}

fn picture(game: &Game) -> Frame {
    let mut frame = Frame::new(Size::new(WIDTH as u32, HEIGHT as u32), Rgb565::MAGENTA);
    let Ok(()) = game.draw(&mut frame.color_converted());
    frame
}

/// The same game twice.
struct Pair {
    qemu: Qemu,
    desktop: Game,
    planner: HintPlanner,
}

impl Pair {
    /// Presses `keys` on both, and compares the log and the picture after each.
    fn press(&mut self, keys: &[Key]) -> Result<()> {
        for &key in keys {
            self.desktop.press(key, &mut self.planner);
            let Game { number, score, .. } = self.desktop;
            assert_eq!(self.qemu.tap(key)?, format!("game {number} score {score}"));
            self.compare_pictures()?;
        }
        Ok(())
    }

    fn compare_pictures(&mut self) -> Result<()> {
        let emulated = self.qemu.picture()?;
        if emulated != picture(&self.desktop) {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
            emulated.save_png(&folder.join("minimal-qemu.png"))?;
            picture(&self.desktop).save_png(&folder.join("minimal-desktop.png"))?;
            anyhow::bail!("minimal-qemu.png and minimal-desktop.png in {folder:?} differ");
        }
        Ok(())
    }

    /// Takes every hinted move, and gives their number. It stops on the button "Hint".
    fn follow_hints(&mut self) -> Result<usize> {
        let mut moves = 0;
        loop {
            while self.desktop.button.is_none() {
                self.press(&[Key::Left])?;
            }
            let score = self.desktop.score;
            self.press(&[Key::Select, Key::Select])?;
            if self.desktop.score == score {
                return Ok(moves);
            }
            moves += 1;
        }
    }
}

#[test]
fn it_plays_on_qemu_as_on_the_desktop_within_its_stack() -> Result<()> {
    use Key::{Down, Right, Select, Up};
    let elf = xtask::minimal::build()?;
    let planner = Planner::new([Slot::EMPTY; _]);
    let mut pair = Pair { qemu: Qemu::start(&elf)?, desktop: Game::new(1), planner };
    pair.compare_pictures()?;

    pair.press(&[Down, Right, Up])?;
    let moves = pair.follow_hints()?;
    let par = "S1-00001".parse::<GameId>()?.board().context("no board")?.autoplay().score;
    let score = pair.desktop.score;
    assert!(moves > 2 && score >= par, "{score} in {moves} moves, against a par of {par}");

    let finished = picture(&pair.desktop);
    pair.press(&[Down, Down, Select])?;
    let changed = finished
        .pixels()
        .iter()
        .zip(picture(&pair.desktop).pixels())
        .filter(|(a, b)| a != b)
        .count();
    assert!(changed > 1000, "Tetromino's grid is not shown");
    pair.press(&[Select, Up, Select])?;
    assert_eq!((pair.desktop.number, pair.desktop.score), (2, 0));

    let elf = fs::read(elf)?;
    let file = object::File::parse(&*elf)?;
    let address = |name| file.symbol_by_name(name).map(|symbol| symbol.address()).context(name);
    let size = address("_stack_start")? - address("_stack_end")?;
    let stack =
        pair.qemu.dump("memsave", json!({ "val": address("_stack_end")?, "size": size }))?;
    let unused = stack.iter().take_while(|&&byte| byte == 0xCC).count() as u64;
    println!("stack: {} of {size} bytes", size - unused);
    assert!(unused >= 512, "only {unused} of the stack's {size} bytes were never used");
    Ok(())
}
