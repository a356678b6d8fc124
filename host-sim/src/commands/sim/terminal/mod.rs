//! The console in a terminal, on the real clock.

mod cells;
mod highlights;
mod input;
mod screen;
mod view;

use std::io::{self, IsTerminal};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::Event;
use crossterm::terminal;
use sharkmino_handheld::Handheld;

use self::cells::Palette;
use self::input::Input;
use self::screen::Screen;
use self::view::View;
use super::machine::Machine;
use crate::interrupt;

/// An animation is shown at 25 frames a second, which a remote terminal can keep up with.
const FRAME_TIME: Duration = Duration::from_millis(40);

/// Whether stdout is a terminal that can show the console.
pub fn is_available() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Runs until the user quits. With `is_display_fixed`, the display does not follow the terminal.
pub fn play(mut machine: Machine, is_display_fixed: bool) -> Result<()> {
    let mut screen = Screen::new();
    let mut played = run(&mut machine, &mut screen, is_display_fixed);
    if !is_available() {
        // The terminal has gone. End as for SIGHUP, whether or not that comes.
        interrupt::request();
        played = Ok(());
    }
    // Save first, because a slow terminal takes time to leave.
    let saved = machine.finish();
    screen.leave();
    saved.and(played.context("cannot use the terminal"))
}

fn run(machine: &mut Machine, screen: &mut Screen, is_display_fixed: bool) -> Result<()> {
    let inputs = input::listen()?;
    screen.enter()?;
    let mut view = fit(&mut machine.handheld, is_display_fixed)?;
    while !interrupt::requested() {
        machine.serve();
        let mut wait = FRAME_TIME;
        // A terminal that is behind skips frames.
        if screen.is_ready()? {
            screen.write(view.changes(&mut machine.handheld).as_bytes());
            wait = machine.idle_time().max(FRAME_TIME);
        }
        let first = match inputs.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received?),
        };
        machine.catch_up();
        for input in
            first.into_iter().chain(inputs.try_iter()).take_while(|_| !interrupt::requested())
        {
            let handheld = &mut machine.handheld;
            match input? {
                Input::Event(Event::Key(key)) => match input::computer_key(key) {
                    Some(key) if key.quits() => return Ok(()),
                    Some(key) if view.fits() => handheld.tap(key),
                    _ => {}
                },
                Input::Event(Event::Mouse(at)) => {
                    input::use_mouse(handheld, at.kind, view.display_pixel(at.column, at.row));
                }
                Input::Event(Event::Paste(text)) => handheld.type_text(&text),
                Input::Event(Event::Resize(..)) => view = fit(handheld, is_display_fixed)?,
                Input::Event(_) => {}
                Input::Interrupt => interrupt::request(),
                #[cfg(unix)]
                Input::Suspend => screen.suspend()?,
                #[cfg(unix)]
                Input::Resume => {
                    screen.enter()?;
                    view = fit(handheld, is_display_fixed)?;
                }
            }
        }
    }
    Ok(())
}

/// A new view for the terminal's present size. It paints the whole screen.
fn fit(handheld: &mut Handheld, is_display_fixed: bool) -> Result<View> {
    let (columns, rows) = terminal::size()?;
    let room = (columns.into(), rows.into()).into();
    let palette = Palette::from_environment();
    if !is_display_fixed {
        let (size, is_mono) = view::largest_display(room, palette);
        handheld.set_display(size, is_mono);
    }
    Ok(View::new(room, handheld.model(), palette))
}
