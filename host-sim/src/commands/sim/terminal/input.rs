//! The terminal's events and the signals, on one channel so that the main loop can sleep on both.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use sharkmino_handheld::{ComputerKey, MouseAction};

use crate::interrupt;

/// crossterm never reports that its input has ended, so the terminal is checked this often.
const HANG_UP_POLL: Duration = Duration::from_secs(1);

pub enum Input {
    Key(ComputerKey),
    Mouse {
        action: MouseAction,
        column: u16,
        row: u16,
    },
    Paste(String),
    Resize,
    /// Ctrl-C, or a signal to terminate.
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
        if !event::poll(HANG_UP_POLL)? {
            ensure!(io::stdout().is_terminal(), "it has gone");
        } else if let Some(input) = translate(event::read()?) {
            sender.send(Ok(input))?;
        }
    }
    Ok(())
}

fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        Event::Mouse(mouse) => {
            let action = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => MouseAction::Click,
                MouseEventKind::Down(MouseButton::Right) => MouseAction::RightClick,
                MouseEventKind::Drag(MouseButton::Left) => MouseAction::Drag,
                MouseEventKind::Moved | MouseEventKind::Drag(_) => MouseAction::Move,
                MouseEventKind::ScrollUp => MouseAction::WheelUp,
                MouseEventKind::ScrollDown => MouseAction::WheelDown,
                _ => return None,
            };
            Some(Input::Mouse { action, column: mouse.column, row: mouse.row })
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Resize),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Input> {
    let is_control = key.modifiers == KeyModifiers::CONTROL;
    Some(Input::Key(match key.code {
        KeyCode::Up => ComputerKey::Up,
        KeyCode::Down => ComputerKey::Down,
        KeyCode::Left => ComputerKey::Left,
        KeyCode::Right => ComputerKey::Right,
        KeyCode::Enter => ComputerKey::Enter,
        KeyCode::Backspace => ComputerKey::Backspace,
        KeyCode::Tab => ComputerKey::Tab,
        KeyCode::Esc => ComputerKey::Escape,
        KeyCode::Char('c') if is_control => return Some(Input::Interrupt),
        KeyCode::Char('z') if is_control => ComputerKey::Undo,
        // Some terminals send this for Backspace.
        KeyCode::Char('h') if is_control => ComputerKey::Backspace,
        KeyCode::Char(typed) if (key.modifiers - KeyModifiers::SHIFT).is_empty() => {
            ComputerKey::Char(typed)
        }
        _ => return None,
    }))
}
