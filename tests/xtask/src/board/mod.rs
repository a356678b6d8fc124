//! The emulated board, running the very UF2 file that users flash.

mod cable;
mod log;
mod probe;
mod report;
pub mod routes;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use embedded_graphics::pixelcolor::raw::RawU16;
use serde::Deserialize;
use serde_json::json;
use sharkmino_core::console::{Event, Key, Script, Step, TICK_MS};
use sharkmino_handheld::Frame as Picture;

pub use self::cable::Port;
pub use self::log::Screen;
use self::report::Run;
pub use self::report::{Frame, Status, Stop, UsbIdentity};
use crate::emulator::Emulator;
use crate::firmware::Firmware;

/// The processor's cycles in a millisecond.
pub const CYCLES_PER_MS: f64 = 125_000.0;

/// A Pico with its display. Time passes only in the calls that say so, and is in milliseconds.
pub struct Board<'a> {
    /// What it runs.
    pub firmware: &'a Firmware,
    emulator: Emulator,
    /// The state of things when time last stopped.
    pub status: Status,
    /// Every frame that the panel has received.
    pub frames: Vec<Frame>,
    replies: Vec<u8>,
    log: Vec<u8>,
}

impl<'a> Board<'a> {
    /// A new board with `firmware` on it, not yet switched on.
    pub fn new(firmware: &'a Firmware) -> Result<Self> {
        let symbols = json!({
            "rtt": firmware.address("_SEGGER_RTT")?,
            "framesShown": firmware.address("sharkmino_shell::display::FRAMES_SHOWN")?,
        });
        let (model, chip) = (firmware.model.name(), firmware.chip);
        let emulator = Emulator::start(json!({"board": model, "chip": chip, "symbols": symbols}))?;
        let (status, frames, replies, log) = Default::default();
        let mut board = Self { firmware, emulator, status, frames, replies, log };
        board.flash()?;
        Ok(board)
    }

    /// A new board that has shown its first frame. `seed` is what its entropy source gives.
    pub fn started(firmware: &'a Firmware, seed: u64) -> Result<Self> {
        let mut board = Self::new(firmware)?;
        board.restart(seed)?;
        Ok(board)
    }

    /// Copies the UF2 file to the board. If its loader is waiting, that then starts the firmware.
    pub fn flash(&mut self) -> Result<()> {
        self.flash_file(&self.firmware.uf2)
    }

    /// The same with another file that holds this firmware.
    pub fn flash_file(&mut self, uf2: &Path) -> Result<()> {
        self.emulator.ask(json!(["flash", uf2]))
    }

    /// Cuts the power, in the middle of whatever the board is doing, and switches it on again.
    pub fn power_on(&mut self, seed: u64) -> Result<()> {
        self.emulator.ask(json!(["powerOn", seed.to_string()]))
    }

    /// [`Self::power_on`], then [`Self::wait_for_start`].
    pub fn restart(&mut self, seed: u64) -> Result<()> {
        self.power_on(seed)?;
        self.wait_for_start()
    }

    /// Runs until the first frame after a reset is on the glass.
    pub fn wait_for_start(&mut self) -> Result<()> {
        self.wait_for(Stop::Frame, 8000.0)?;
        self.wait(1.0)
    }

    /// Runs for a time.
    pub fn wait(&mut self, millis: f64) -> Result<()> {
        self.run(millis, None).map(drop)
    }

    /// Runs until `stop`, which must come within `millis`.
    pub fn wait_for(&mut self, stop: Stop, millis: f64) -> Result<()> {
        let stopped = self.run(millis, Some(stop))?;
        ensure!(stopped, "no {stop:?} in {millis} ms; the log:\n{}", self.log()?.join("\n"));
        Ok(())
    }

    /// Runs for `millis` or until `stop`, and says whether that came.
    pub fn run(&mut self, millis: f64, stop: Option<Stop>) -> Result<bool> {
        let run: Run = self.emulator.ask(json!(["run", millis, stop]))?;
        self.status = run.status;
        self.frames.extend(run.frames);
        self.replies.extend(run.serial);
        self.log.extend(run.log);
        Ok(run.stopped)
    }

    /// Runs until a frame changes a pixel, which an OLED's refresh does not.
    pub fn wait_for_change(&mut self, millis: f64) -> Result<()> {
        let deadline = self.status.millis + millis;
        loop {
            self.wait_for(Stop::Frame, deadline - self.status.millis)?;
            if self.frames.last().is_some_and(|frame| frame.changed_pixels > 0) {
                return Ok(());
            }
        }
    }

    /// Runs to the end of the frame that is on its way, if one is.
    pub fn finish_frame(&mut self) -> Result<()> {
        self.run(60.0, Some(Stop::Frame)).map(drop)
    }

    /// Runs until the board has drawn nothing and mostly slept for a tenth of a second. A watch
    /// that waits between moves counts as idle, although it wakes for every tick.
    pub fn settle(&mut self) -> Result<()> {
        for _ in 0..100 {
            let before = self.status.clone();
            self.wait(100.0)?;
            let awake = (self.status.cycles - before.cycles) as f64 / CYCLES_PER_MS;
            if self.status.panel_bytes == before.panel_bytes && awake < 10.0 {
                return Ok(());
            }
        }
        bail!("the board is still busy after ten seconds")
    }

    /// Presses or releases a key.
    pub fn key(&mut self, key: Key, down: bool) -> Result<()> {
        self.emulator.ask(json!(["key", key.name(), down]))
    }

    /// Presses a key just as the firmware next begins to wait for a change on its pin.
    pub fn press_while_arming(&mut self, key: Key) -> Result<()> {
        self.emulator.ask(json!(["pressWhileArming", key.name()]))
    }

    /// Pulls out the wires of an I2C display, or puts them back.
    pub fn connect_display(&mut self, is_connected: bool) -> Result<()> {
        self.emulator.ask(json!(["connectDisplay", is_connected]))
    }

    /// Fits an I2C display that answers at `address`.
    pub fn set_display_address(&mut self, address: u8) -> Result<()> {
        self.emulator.ask(json!(["displayAddress", address]))
    }

    /// Sets how long the flash takes to erase a sector.
    pub fn set_erase_time(&mut self, millis: f64) -> Result<()> {
        self.emulator.ask(json!(["eraseTime", millis]))
    }

    /// Plays a script, with the simulator's timing. `[Label]` in it moves to that row of a menu.
    /// Returns the same script in plain keys, for the simulator.
    pub fn play(&mut self, script: &str) -> Result<String> {
        let mut played = String::new();
        self.follow(script, |board, keys| {
            played += &format!("{keys} ");
            Script::parse(keys)?.try_for_each(|step| match step {
                Step::Event(Event::Key { key, down }) => board.key(key, down),
                Step::Event(event) => bail!("a board has no way to make {event:?}"),
                Step::Ticks(count) => board.wait(f64::from(count) * f64::from(TICK_MS)),
            })
        })?;
        Ok(played)
    }

    /// Passes `script` to `play` in plain parts, with as many `down`s as reach each `[Label]`.
    pub fn follow(
        &mut self,
        script: &str,
        mut play: impl FnMut(&mut Self, &str) -> Result<()>,
    ) -> Result<()> {
        let mut rest = script;
        while let Some((keys, after)) = rest.split_once('[') {
            let (label, after) = after.split_once(']').context("a label is not closed")?;
            // A row is logged once its frame has been drawn.
            play(self, &format!("{keys} wait 60"))?;
            let mut passed = Vec::new();
            let mut row = self.selected_row()?;
            while row != label {
                ensure!(!passed.contains(&row), "`{script}`: no row is {label} among {passed:?}");
                passed.push(row);
                play(self, "down")?;
                row = self.selected_row()?;
            }
            rest = after;
        }
        play(self, rest)
    }

    fn selected_row(&self) -> Result<String> {
        let log = self.log()?;
        let row = log.iter().rev().find_map(|line| line.split_once("INFO row "));
        Ok(row.context("no screen yet")?.1.to_owned())
    }

    /// What the panel shows, whatever the backlight is doing.
    pub fn picture(&mut self) -> Result<Picture> {
        #[derive(Deserialize)]
        struct Raw {
            width: usize,
            pixels: Vec<u16>,
        }
        let Raw { width, pixels } = self.emulator.ask(json!(["picture"]))?;
        Ok(Picture::from_pixels(width, pixels.iter().map(|&raw| RawU16::new(raw).into()).collect()))
    }

    /// Everything that the firmware has logged.
    pub fn log(&self) -> Result<Vec<String>> {
        log::decode(&self.firmware.elf, &self.log)
    }

    /// The screen that was last drawn.
    pub fn screen(&self) -> Result<Screen> {
        self.log()?.iter().rev().find_map(|line| log::parse_screen(line)).context("no screen yet")
    }
}
