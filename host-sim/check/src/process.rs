//! Runs a program within limits, measures it, and leaves none of its processes behind.

use std::any::Any;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::Wait4;

static STOP: OnceLock<fn() -> bool> = OnceLock::new();

/// Makes every run end with [`Interrupted`] once `requested` gives true.
pub fn stop_when(requested: fn() -> bool) {
    STOP.get_or_init(|| requested);
}

/// An answer is a few bytes, so a program that prints this much is not going to stop.
const STDOUT_LIMIT: usize = 1 << 20;
/// Judges ignore stderr, and people log to it freely. Only an endless loop reaches this.
const STDERR_LIMIT: usize = 256 << 20;
/// How many characters of each stream are kept to show.
const EXCERPT: usize = 4096;
const SHORTEST_POLL: Duration = Duration::from_micros(200);
const LONGEST_POLL: Duration = Duration::from_millis(10);

/// How a run came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfProcessorTime,
    /// It reached the [`wall_clock_limit`].
    OutOfWallClockTime,
    TooMuchOutput,
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited(ExitStatus::default())
    }
}

/// What a program did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    /// The start of stdout, without the white space around it.
    pub output: String,
    /// The start of stderr, where a compiler explains itself.
    pub first_errors: String,
    /// The end of stderr, where a crash explains itself.
    pub last_errors: String,
    /// Processor time.
    pub time: Duration,
    /// Peak resident memory, in bytes. Linux counts what we were using when we started the program,
    /// so a small figure is an upper bound.
    pub memory: u64,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// The error that unwinds a check after Ctrl-C.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

/// Stops a program that waits for ever.
pub fn wall_clock_limit(timeout: Duration) -> Duration {
    timeout.saturating_add(Duration::from_secs(1)).saturating_mul(5)
}

/// The limit, if any, that a program has passed when it has `used` this much processor time.
fn overrun(timeout: Duration, waited: Duration, used: Duration) -> Option<Ending> {
    // A program that gets a fiftieth of a core is working on a busy machine, and is left to work.
    let is_waiting = waited.saturating_sub(used * 50) > wall_clock_limit(timeout);
    (used > timeout)
        .then_some(Ending::OutOfProcessorTime)
        .or(is_waiting.then_some(Ending::OutOfWallClockTime))
}

/// A running program, with every process that it starts.
pub struct Process {
    leader: Box<dyn ChildWrapper>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        prepare();
        // Pipes, because a program that opens /dev/stdout again would empty a file.
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { leader: command.spawn()? })
    }

    /// Gives the program `timeout` of processor time, then kills whatever is left of it.
    pub fn finish(mut self, timeout: Duration) -> anyhow::Result<Run> {
        let flooded = Arc::new(AtomicBool::new(false));
        let stdout = capture(self.leader.stdout().take(), STDOUT_LIMIT, flooded.clone());
        let stderr = capture(self.leader.stderr().take(), STDERR_LIMIT, flooded.clone());
        let stopped = self.watch(timeout, &flooded);

        // This fails only when there is nobody left to kill.
        let _ = self.leader.start_kill();
        let leader: Box<dyn Any> = self.leader.into_inner();
        let mut leader = leader.downcast::<Child>().expect("the group wraps a plain child");
        // The leader may have moved to another group.
        let _ = Child::kill(&mut leader);
        let usage = leader.wait4();
        #[cfg(target_os = "linux")]
        linux::kill_orphans();
        let (stopped, wait4::ResUse { status, rusage }) = (stopped?, usage?);

        // Outside Linux, a process that left the group may hold a pipe open for ever.
        let [output, errors] = [stdout, stderr].map(|stream| {
            let bytes = stream.recv_timeout(wall_clock_limit(timeout)).unwrap_or_default();
            String::from_utf8_lossy(&bytes).trim().to_owned()
        });
        let time = rusage.utime + rusage.stime;
        let ending = match stopped {
            _ if flooded.load(Relaxed) => Ending::TooMuchOutput,
            _ if time > timeout => Ending::OutOfProcessorTime,
            stopped => stopped.unwrap_or(Ending::Exited(status)),
        };
        let last_errors = errors.char_indices().nth_back(EXCERPT).map_or(0, |(at, _)| at);
        Ok(Run {
            ending,
            output: output.chars().take(EXCERPT).collect(),
            first_errors: errors.chars().take(EXCERPT).collect(),
            last_errors: errors[last_errors..].to_owned(),
            // The time of children that were killed with the leader is missing from its own.
            time: if ending == Ending::OutOfProcessorTime { time.max(timeout) } else { time },
            memory: rusage.maxrss,
        })
    }

    /// Waits until the program exits, or gives the reason to stop it.
    fn watch(&mut self, timeout: Duration, flooded: &AtomicBool) -> anyhow::Result<Option<Ending>> {
        let started = Instant::now();
        loop {
            anyhow::ensure!(!STOP.get().is_some_and(|requested| requested()), Interrupted);
            let waited = started.elapsed();
            if self.has_exited()? {
                return Ok(None);
            } else if flooded.load(Relaxed) {
                return Ok(Some(Ending::TooMuchOutput));
            } else if waited > timeout
                && let Some(ending) = overrun(timeout, waited, self.processor_time())
            {
                return Ok(Some(ending));
            }
            // Quick programs are noticed at once, and slow ones are not disturbed.
            thread::sleep((waited / 10).clamp(SHORTEST_POLL, LONGEST_POLL));
        }
    }

    /// Outside Linux, this is not known until the program has ended.
    fn processor_time(&self) -> Duration {
        #[cfg(target_os = "linux")]
        return linux::processor_time(self.leader.id());
        #[cfg(not(target_os = "linux"))]
        Duration::ZERO
    }

    /// Does not reap the leader, because its usage would be lost.
    #[cfg(unix)]
    fn has_exited(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};
        let pid = Pid::from_raw(self.leader.id() as i32).ok_or(io::ErrorKind::NotFound)?;
        Ok(waitid(WaitId::Pid(pid), Options::EXITED | Options::NOHANG | Options::NOWAIT)?.is_some())
    }

    #[cfg(windows)]
    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.leader.inner_mut().try_wait()?.is_some())
    }
}

/// Sets up what children inherit, before the first one starts.
fn prepare() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        // Contest programs put large arrays on the stack, and the usual 8 MiB would crash them.
        #[cfg(unix)]
        {
            use rustix::process::{Resource, getrlimit, setrlimit};
            let mut stack = getrlimit(Resource::Stack);
            let wanted = stack.maximum.unwrap_or(u64::MAX).min(256 << 20);
            stack.current = stack.current.map(|current| current.max(wanted));
            let _ = setrlimit(Resource::Stack, stack);
        }
        #[cfg(target_os = "linux")]
        linux::adopt_orphans();
    });
}

/// Reads a pipe on a thread of its own. Of a long stream, only the start and the end are kept.
fn capture(
    pipe: Option<impl Read + Send + 'static>,
    limit: usize,
    flooded: Arc<AtomicBool>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = pipe?.take(limit as u64 + 1);
        let mut bytes = Vec::new();
        while let Ok(1..) = pipe.by_ref().take(STDOUT_LIMIT as u64).read_to_end(&mut bytes) {
            if bytes.len() > 2 * STDOUT_LIMIT {
                bytes.drain(STDOUT_LIMIT..bytes.len() - STDOUT_LIMIT);
            }
        }
        flooded.fetch_or(pipe.limit() == 0, Relaxed);
        sender.send(bytes).ok()
    });
    receiver
}

/// A process can leave its group, as `timeout` and `setsid` do. Linux lets us adopt it when its
/// parent dies, and so find it again.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;
    use std::sync::{Mutex, PoisonError};
    use std::time::Duration;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// Children that are not ours to kill, such as the `tee` of a shell's `> >(tee log)`.
    static SPARED: Mutex<Vec<u32>> = Mutex::new(Vec::new());

    pub fn adopt_orphans() {
        // Where a sandbox forbids adoption, the process group is all that we have.
        let _ = set_child_subreaper(Some(getpid()));
        *SPARED.lock().unwrap_or_else(PoisonError::into_inner) = adopted();
    }

    pub fn kill_orphans() {
        let mut spared = SPARED.lock().unwrap_or_else(PoisonError::into_inner);
        // Each death may hand us that process's children, so look again after every one.
        while let Some(orphan) = adopted().into_iter().find(|id| !spared.contains(id)) {
            let is_gone = Pid::from_raw(orphan as i32).is_some_and(|pid| {
                kill_process(pid, Signal::KILL).is_ok()
                    && waitpid(Some(pid), WaitOptions::empty()).is_ok()
            });
            if !is_gone {
                spared.push(orphan);
            }
        }
    }

    /// Orphans go to the main thread. Programs that run side by side belong to other threads.
    fn adopted() -> Vec<u32> {
        children(format!("/proc/self/task/{}", std::process::id()).as_ref())
    }

    fn children(thread: &Path) -> Vec<u32> {
        let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
        list.split_whitespace().flat_map(str::parse).collect()
    }

    /// The processor time used so far by a process and its descendants.
    pub fn processor_time(id: u32) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        // Fields 14 to 17 of proc_pid_stat(5). The name, field 2, may hold spaces.
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
        let ticks: u64 = fields.skip(11).take(4).flat_map(str::parse::<u64>).sum();
        let own = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
        let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
        own + threads.flat_map(|thread| children(&thread.path())).map(processor_time).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_stops_a_program_that_waits_but_not_one_on_a_busy_machine() {
        let seconds = Duration::from_secs;
        let after = |waited, used| overrun(seconds(10), seconds(waited), seconds(used));
        assert_eq!([after(55, 0), after(400, 9)], [None, None]);
        assert_eq!(after(56, 0), Some(Ending::OutOfWallClockTime));
        assert_eq!(after(12, 11), Some(Ending::OutOfProcessorTime));
    }
}
