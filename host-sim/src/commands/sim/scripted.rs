//! Plays a script on a virtual clock, and writes what came of it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sharkmino_core::console::{DISPLAY_SIDE, Script, Status, Step, TICK_MS};

use super::canvas::{Canvas, channels};
use super::gif::Recorder;
use super::machine::Machine;
use crate::input::Input;
use crate::interrupt;

/// Millions of key presses, and an end to reading a file that has none.
const SCRIPT_LIMIT_MIB: usize = 16;

/// 25 frames a second look smooth, and every viewer keeps up with them.
const FRAME_TICKS: u64 = 4;

pub struct ScriptFile {
    name: String,
    text: String,
}

impl ScriptFile {
    pub fn read(path: &Path) -> Result<Self> {
        let mut input = Input::open(Some(path))?;
        let name = input.name().to_owned();
        let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
        while let length @ 1.. = input.read(&mut chunk)? {
            bytes.extend(&chunk[..length]);
            let fits = bytes.len() <= SCRIPT_LIMIT_MIB << 20;
            ensure!(fits, "{name}: the limit for a script is {SCRIPT_LIMIT_MIB} MiB");
        }
        // Bytes that are not text do no harm in a comment, and elsewhere get an error with a place.
        Ok(Self { name, text: String::from_utf8_lossy(&bytes).into_owned() })
    }

    pub fn parse(&self) -> Result<Script<'_>> {
        Script::parse(&self.text).context(self.name.clone())
    }
}

/// The pictures that were asked for. Their files are made first, so a bad path wastes no run.
pub struct Pictures {
    png: Option<(PathBuf, BufWriter<File>)>,
    gif: Option<(PathBuf, Recorder<BufWriter<File>>)>,
}

impl Pictures {
    pub fn create(png: Option<&Path>, gif: Option<&Path>) -> Result<Self> {
        let create = |path: &Path| {
            let file = File::create(path).with_context(|| cannot_write(path))?;
            anyhow::Ok((path.to_owned(), BufWriter::new(file)))
        };
        let record = |path| {
            let (path, out) = create(path)?;
            anyhow::Ok((path, Recorder::new(out, DISPLAY_SIDE as u16)?))
        };
        Ok(Self { png: png.map(create).transpose()?, gif: gif.map(record).transpose()? })
    }

    fn record(&mut self, machine: &mut Machine, ticks: u64) -> Result<()> {
        let Some((path, gif)) = &mut self.gif else { return Ok(()) };
        gif.show(machine.panel(), hundredths(ticks)).with_context(|| cannot_write(path))
    }

    fn finish(mut self, machine: &mut Machine, ticks: u64) -> Result<()> {
        let ticks = ticks.next_multiple_of(FRAME_TICKS);
        self.record(machine, ticks)?;
        if let Some((path, gif)) = self.gif {
            gif.finish(hundredths(ticks)).with_context(|| cannot_write(&path))?;
        }
        let Some((path, out)) = self.png else { return Ok(()) };
        write_png(out, machine.panel()).with_context(|| cannot_write(&path))
    }
}

#[derive(Serialize)]
struct Summary {
    screen: &'static str,
    score: i32,
    moves: u32,
    over: bool,
}

pub fn play(mut machine: Machine, script: Script<'_>, mut pictures: Pictures) -> Result<()> {
    let played = follow(&mut machine, script, &mut pictures);
    // The save comes first, so that no trouble with the other outputs can cost it.
    let saved = machine.store();
    pictures.finish(&mut machine, played?)?;
    if interrupt::requested() {
        return saved;
    }
    let Status { screen, score, moves, over, .. } = machine.console.status();
    let line = serde_json::to_string(&Summary { screen, score, moves, over })?;
    let printed = writeln!(io::stdout(), "{line}").context("cannot write the result");
    saved.and(printed)
}

/// Takes every step, and says how many ticks that took.
fn follow(machine: &mut Machine, script: Script<'_>, pictures: &mut Pictures) -> Result<u64> {
    let mut now = 0_u64;
    for step in script {
        let end = match step {
            Step::Event(event) => {
                machine.console.event(event);
                now
            }
            Step::Ticks(count) => now + u64::from(count),
        };
        let mut is_changed = machine.serve();
        while now < end && !interrupt::requested() {
            let mut next = machine.console.next_tick().map_or(end, |due| now + u64::from(due));
            if is_changed && pictures.gif.is_some() {
                if now.is_multiple_of(FRAME_TICKS) {
                    pictures.record(machine, now)?;
                }
                next = next.min((now + 1).next_multiple_of(FRAME_TICKS));
            }
            next = next.clamp(now + 1, end);
            machine.console.tick((next - now) as u32);
            now = next;
            is_changed = machine.serve();
        }
        if interrupt::requested() {
            break;
        }
    }
    Ok(now)
}

fn hundredths(ticks: u64) -> u64 {
    ticks * u64::from(TICK_MS) / 10
}

fn write_png(mut out: impl Write, canvas: &Canvas) -> Result<()> {
    let mut encoder = png::Encoder::new(&mut out, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &canvas.pixels().iter().copied().flat_map(channels).collect::<Vec<_>>(),
    )?;
    writer.finish()?;
    Ok(out.flush()?)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
