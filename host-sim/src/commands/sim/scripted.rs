//! Plays a script on a virtual clock, and writes what came of it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::json;
use sharkmino_core::console::{Event, Key, Script, Status, Step};
use sharkmino_handheld::Model;

use super::gif::Recorder;
use super::machine::Machine;
use super::pictures::cannot_write;
use crate::interrupt;
use crate::output::note;

/// 25 frames a second look smooth, and every viewer keeps up with them.
const FRAME_TICKS: u64 = 4;

pub fn play(
    mut machine: Machine,
    script: Script<'_>,
    png: Option<&Path>,
    gif: Option<&Path>,
) -> Result<()> {
    let model = machine.handheld.model();
    for key in script.clone().filter_map(|step| absent_key(step, model)).unique() {
        note(format_args!("{} has no key {}, so it does nothing", model.name, key.name()));
    }
    let recorded = follow(&mut machine, script, gif);
    // The save comes first, so that no trouble with the other outputs can cost it.
    let saved = machine.finish();
    if let Some(path) = gif {
        recorded.context(cannot_write(path))?;
    }
    if let Some(path) = png {
        machine.handheld.frame().save_png(path).context(cannot_write(path))?;
    }
    if interrupt::requested() {
        return saved;
    }
    let Status { screen, score, moves, over, stars, target, .. } =
        machine.handheld.console.status();
    let mut line = json!({ "screen": screen, "score": score, "moves": moves, "over": over });
    if let Some((stars, target)) = stars.zip(target) {
        line["stars"] = stars.into();
        line["target"] = target.into();
    }
    saved.and(writeln!(io::stdout(), "{line}").context("cannot write the result"))
}

/// The step's key, if the board lacks it.
fn absent_key(step: Step, model: Model) -> Option<Key> {
    let Step::Event(Event::Key { key, .. }) = step else { return None };
    (!model.keys.contains(&key)).then_some(key)
}

/// Takes every step. Only recording the GIF can fail.
fn follow(machine: &mut Machine, script: Script<'_>, gif: Option<&Path>) -> Result<()> {
    let model = machine.handheld.model();
    let mut recorder = gif.map(|path| Recorder::create(path, model.size)).transpose()?;
    let mut now = 0_u64;
    for step in script.take_while(|_| !interrupt::requested()) {
        let mut end = now;
        match step {
            _ if absent_key(step, model).is_some() => {}
            Step::Event(event) => machine.handheld.console.event(event),
            Step::Ticks(count) => end += u64::from(count),
        }
        machine.serve();
        while now < end && !interrupt::requested() {
            let handheld = &mut machine.handheld;
            let mut next = handheld.console.next_tick().map_or(end, |due| now + u64::from(due));
            if let Some(recorder) = recorder.as_mut().filter(|_| handheld.has_new_frame()) {
                if now.is_multiple_of(FRAME_TICKS) {
                    recorder.show(handheld.frame(), now)?;
                }
                next = next.min((now + 1).next_multiple_of(FRAME_TICKS));
            }
            next = next.clamp(now + 1, end);
            handheld.console.tick((next - now) as u32);
            now = next;
            machine.serve();
        }
    }
    let end = now.next_multiple_of(FRAME_TICKS);
    recorder.map_or(Ok(()), |recorder| recorder.finish(machine.handheld.frame(), end))
}
