//! Programs are started and watched by supervisors: copies of this program, outside the terminal's
//! process group. A supervisor goes on enforcing limits while we are suspended, and kills its
//! program when our pipe to it closes, however we died. Requests and replies are lines of JSON.

use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::{Request, Run, watch};

/// When this is its first argument, a program that uses this crate must call [`supervise`].
pub const SUPERVISOR_FLAG: &str = "--supervise";

/// If the program did not start: a message, and whether it was not found.
type Reply = Result<Run, (String, bool)>;

/// Runs the programs that stdin asks for, one at a time, until it closes.
pub fn supervise(is_interrupted: fn() -> bool) -> Result<()> {
    watch::prepare();
    let requests = lines(io::stdin());
    let must_stop = || is_interrupted() || requests.try_recv() == Err(TryRecvError::Disconnected);
    for line in &requests {
        let reply: Reply = watch::run(&serde_json::from_str(&line)?, must_stop)
            .map_err(|error| (error.to_string(), error.kind() == io::ErrorKind::NotFound));
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

/// Keeps a supervisor for each program that runs at the same time.
pub struct Runner {
    idle: Mutex<Vec<Supervisor>>,
    is_interrupted: fn() -> bool,
}

impl Runner {
    pub fn new(is_interrupted: fn() -> bool) -> Self {
        Self { idle: Mutex::default(), is_interrupted }
    }

    pub fn run(&self, request: &Request) -> Result<Reply> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let supervisor = spare.map_or_else(Supervisor::start, Ok)?;
        let line = serde_json::to_string(request)? + "\n";
        // If this fails, the supervisor has died, which the wait for its reply reports.
        let _ = supervisor.process.stdin.as_ref().map(|mut pipe| pipe.write_all(line.as_bytes()));
        let reply = loop {
            match supervisor.replies.recv_timeout(Duration::from_millis(20)) {
                _ if (self.is_interrupted)() => bail!("interrupted"),
                Ok(line) => break serde_json::from_str(&line)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("the run's supervisor was killed"),
            }
        };
        idle().push(supervisor);
        Ok(reply)
    }
}

struct Supervisor {
    process: Child,
    replies: Receiver<String>,
}

impl Supervisor {
    fn start() -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(SUPERVISOR_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.spawn().context("cannot start a supervisor")?;
        let replies = lines(process.stdout.take().expect("stdout is piped"));
        Ok(Self { process, replies })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Waiting closes its stdin first.
        let _ = self.process.wait();
    }
}

/// Reads lines on a thread of their own.
fn lines(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    receiver
}
