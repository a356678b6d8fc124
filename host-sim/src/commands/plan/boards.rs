//! Reads boards on a thread of its own, so that Ctrl-C can end a wait for input.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use sharkmino_core::shark::Board;

use crate::input::Input;
use crate::interrupt;

/// How soon Ctrl-C is noticed while no board comes.
const POLL: Duration = Duration::from_millis(200);

pub struct Boards(Receiver<Result<Board>>);

/// The outcome of waiting for a board.
pub enum Next {
    Board(Box<Board>),
    End,
    Interrupted,
}

impl Boards {
    pub fn read(file: Option<PathBuf>) -> Result<Self> {
        // It reads one board ahead, so an endless input takes no more memory than a short one.
        let (sender, receiver) = mpsc::sync_channel(0);
        let read = move || {
            let send = |board: &Board| {
                sender.send(Ok(board.clone())).ok().context("the command has ended")
            };
            let read = Input::open(file.as_deref()).and_then(|input| input.for_each_board(send));
            if let Err(error) = read {
                // This fails only when the command has already ended.
                let _ = sender.send(Err(error));
            }
        };
        thread::Builder::new().spawn(read).context("cannot start a thread")?;
        Ok(Self(receiver))
    }

    pub fn next(&self) -> Result<Next> {
        loop {
            match self.0.recv_timeout(POLL) {
                Ok(board) => return Ok(Next::Board(Box::new(board?))),
                Err(RecvTimeoutError::Disconnected) => return Ok(Next::End),
                Err(_) if interrupt::requested() => return Ok(Next::Interrupted),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}
