//! The terminal's events and the signals, on one channel so that the main loop can sleep on both.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::MouseEventKind::{self, Down, Drag, Moved, ScrollDown, ScrollUp};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton};
use sharkmino_core::console;
use sharkmino_handheld::{ComputerKey, Handheld};

use crate::interrupt;

/// crossterm never reports that its input has ended, so the terminal is checked this often.
const HANG_UP_POLL: Duration = Duration::from_secs(1);

pub enum Input {
    Event(Event),
    Interrupt,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
}

pub fn listen() -> Result<Receiver<Result<Input>>> {
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGTSTP};

        let wanted = interrupt::SIGNALS.iter().chain(&[SIGTSTP, SIGCONT]);
        let mut signals = signal_hook::iterator::Signals::new(wanted)?;
        let input = |signal| match signal {
            SIGTSTP => Ok(Input::Suspend),
            SIGCONT => Ok(Input::Resume),
            _ => Ok(Input::Interrupt),
        };
        let sender = sender.clone();
        thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(input(signal))));
    }
    // This starts listening for resizes, so it must come before the size is first read.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || sender.send(forward_events(&sender).map(|()| Input::Interrupt)));
    Ok(receiver)
}

/// Runs until an interrupt, which on Windows nothing else reports.
fn forward_events(sender: &Sender<Result<Input>>) -> Result<()> {
    while !interrupt::requested() {
        if event::poll(HANG_UP_POLL)? {
            sender.send(Ok(Input::Event(event::read()?)))?;
        } else {
            ensure!(io::stdout().is_terminal(), "it has gone");
        }
    }
    Ok(())
}

pub fn use_mouse(handheld: &mut Handheld, kind: MouseEventKind, pixel: Option<(u16, u16)>) {
    match kind {
        Down(MouseButton::Left) => handheld.click(pixel),
        Down(MouseButton::Right) => handheld.console.event(console::Event::RightClick),
        Moved | Drag(_) => handheld.point(pixel, kind == Drag(MouseButton::Left)),
        ScrollUp | ScrollDown => {
            handheld.console.event(console::Event::Wheel { up: kind == ScrollUp });
        }
        _ => {}
    }
}

/// Ctrl-C becomes an interrupt, as it would outside raw mode.
pub fn computer_key(key: KeyEvent) -> Option<ComputerKey> {
    let is_control = key.modifiers == KeyModifiers::CONTROL;
    Some(match key.code {
        _ if key.is_release() => return None,
        KeyCode::Up => ComputerKey::Up,
        KeyCode::Down => ComputerKey::Down,
        KeyCode::Left => ComputerKey::Left,
        KeyCode::Right => ComputerKey::Right,
        KeyCode::Enter => ComputerKey::Enter,
        KeyCode::Backspace => ComputerKey::Backspace,
        KeyCode::Tab => ComputerKey::Tab,
        KeyCode::Esc => ComputerKey::Escape,
        KeyCode::Char('c') if is_control => {
            interrupt::request();
            return None;
        }
        KeyCode::Char('z') if is_control => ComputerKey::Undo,
        // Some terminals send this for Backspace.
        KeyCode::Char('h') if is_control => ComputerKey::Backspace,
        KeyCode::Char(typed) if (key.modifiers - KeyModifiers::SHIFT).is_empty() => {
            ComputerKey::Char(typed)
        }
        _ => return None,
    })
}
