//! One run, as its supervisor carries it out.

use std::any::Any;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{self as wrap, ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

use super::{Ending, LOG_LIMIT, MEGABYTE, Quota, Request, Run, Stdin, Usage, os};

/// How many characters of each stream are kept to show.
const EXCERPT: usize = 4096;
const SHORTEST_POLL: Duration = Duration::from_micros(200);
const LONGEST_POLL: Duration = Duration::from_millis(10);

/// Sets up what programs inherit, before the first one starts.
pub fn prepare() {
    // Contest programs put large arrays on the stack, and the usual 8 MiB would crash them.
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut stack = getrlimit(Resource::Stack);
        let wanted = stack.maximum.unwrap_or(u64::MAX).min(256 * MEGABYTE);
        stack.current = stack.current.map(|current| current.max(wanted));
        let _ = setrlimit(Resource::Stack, stack);
    }
    #[cfg(target_os = "linux")]
    os::adopt_orphans();
}

/// Runs a program until it exits or passes its quota, then kills whatever is left of it.
pub fn run(request: &Request, must_stop: impl Fn() -> bool) -> io::Result<Run> {
    match &request.stdin {
        Stdin::File(path) => finish(start(request, File::open(path)?)?, &request.quota, must_stop),
        Stdin::Pipe(text) => {
            let (mut reader, mut writer) = io::pipe()?;
            writer.write_all(text.as_bytes())?;
            drop(writer);
            let run = finish(start(request, reader.try_clone()?)?, &request.quota, must_stop)?;
            let unread = io::copy(&mut reader, &mut io::sink())?;
            Ok(Run { ignored_pipe: unread == text.len() as u64, ..run })
        }
    }
}

fn start(request: &Request, stdin: impl Into<Stdio>) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = Command::new(&request.words[0]);
    // Pipes, because a program that opens /dev/stdout again would empty a file.
    command.args(&request.words[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Some(folder) = &request.folder {
        // A compiler that is killed leaves its temporary files where we remove them.
        command.current_dir(folder).env("TMPDIR", folder);
    }
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(wrap::ProcessGroup::leader());
    // On these two systems, the program dies even if its supervisor is killed.
    #[cfg(target_os = "linux")]
    command.wrap(wrap::PropagateThreadDeath::new(rustix::process::Signal::KILL.as_raw())?);
    #[cfg(windows)]
    command.wrap(wrap::KillOnDrop).wrap(wrap::JobObject);
    command.spawn()
}

fn finish(
    mut leader: Box<dyn ChildWrapper>,
    quota: &Quota,
    must_stop: impl Fn() -> bool,
) -> io::Result<Run> {
    let stdout = Capture::start(leader.stdout().take(), quota.stdout);
    let stderr = Capture::start(leader.stderr().take(), LOG_LIMIT);
    let overrun = |usage: &Usage, waited| {
        let piped = stdout.length.load(Relaxed) + stderr.length.load(Relaxed);
        let is_flood = stdout.is_full() || stderr.is_full() || usage.written > piped + quota.files;
        if is_flood { Some(Ending::TooMuchOutput) } else { overrun(quota, usage, waited) }
    };

    // Wine gives our own processor time as a child's, so on Windows the clock caps it.
    let started = Instant::now();
    let capped = |time: Duration| if cfg!(windows) { time.min(started.elapsed()) } else { time };

    let mut usage = Usage::default();
    // Only our own sleeps count, so a time when the whole machine was paused does not.
    let mut waited = Duration::ZERO;
    let mut next_sample = os::SAMPLE_INTERVAL;
    while overrun(&usage, waited).is_none() && !has_exited(&mut *leader) && !must_stop() {
        // Quick programs are noticed at once, and slow ones are not disturbed.
        let pause = (waited / 10).clamp(SHORTEST_POLL, LONGEST_POLL);
        thread::sleep(pause);
        waited += pause;
        if waited >= next_sample {
            next_sample += os::SAMPLE_INTERVAL;
            usage = os::usage(leader.id());
            usage.time = capped(usage.time);
        }
    }
    let stopped = overrun(&usage, waited);

    // This fails only when there is nobody left to kill.
    let _ = leader.start_kill();
    let leader: Box<dyn Any> = leader.into_inner().into_inner();
    let mut leader = leader.downcast::<Child>().expect("at most two wrappers hold the child");
    // The leader may have moved to another group.
    let _ = Child::kill(&mut leader);
    let ResUse { status, rusage } = leader.wait4()?;
    #[cfg(target_os = "linux")]
    os::kill_orphans();
    if must_stop() {
        return Err(io::ErrorKind::Interrupted.into());
    }

    // The leader's own figures leave out the children that it did not wait for.
    usage.time = usage.time.max(capped(rusage.utime + rusage.stime));
    usage.memory = usage.memory.max(rusage.maxrss);
    let output = stdout.text(quota);
    let errors = stderr.text(quota);
    let exit = if status.success() { Ending::Succeeded } else { Ending::Crashed };
    let start_of = |text: &str| text.chars().take(EXCERPT).collect();
    let last_errors = errors.char_indices().nth_back(EXCERPT).map_or(0, |(at, _)| at);
    Ok(Run {
        ending: stopped.or(overrun(&usage, waited)).unwrap_or(exit),
        status: status.to_string(),
        output: start_of(&output),
        last_line: start_of(output.lines().last().unwrap_or_default().trim()),
        first_errors: start_of(&errors),
        last_errors: errors[last_errors..].to_owned(),
        ignored_pipe: false,
        time: usage.time,
        memory: usage.memory,
    })
}

/// The limit on memory or time, if any, that a program has passed.
fn overrun(quota: &Quota, usage: &Usage, waited: Duration) -> Option<Ending> {
    if usage.memory > quota.memory {
        Some(Ending::OutOfMemory)
    } else if usage.time > quota.time {
        Some(Ending::OutOfProcessorTime)
    } else {
        // A program that gets a fiftieth of a core is working on a busy machine, not waiting.
        let idle = waited.saturating_sub(usage.time * 50);
        (idle > quota.wall_clock()).then_some(Ending::OutOfWallClockTime)
    }
}

/// Does not reap the leader, because its usage would be lost.
#[cfg(unix)]
fn has_exited(leader: &mut dyn ChildWrapper) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};
    let options = Options::EXITED | Options::NOHANG | Options::NOWAIT;
    let pid = Pid::from_raw(leader.id() as i32);
    pid.is_none_or(|pid| !matches!(waitid(WaitId::Pid(pid), options), Ok(None)))
}

#[cfg(windows)]
fn has_exited(leader: &mut dyn ChildWrapper) -> bool {
    !matches!(leader.inner_mut().try_wait(), Ok(None))
}

/// A pipe, read on a thread of its own. Of a long stream, only the start and the end are kept.
struct Capture {
    limit: u64,
    length: Arc<AtomicU64>,
    bytes: Receiver<Vec<u8>>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, limit: u64) -> Self {
        const KEPT: usize = MEGABYTE as usize;
        let (sender, bytes) = mpsc::channel();
        let length = Arc::new(AtomicU64::new(0));
        let counter = length.clone();
        thread::spawn(move || {
            let mut pipe = pipe?.take(limit + 1);
            let mut bytes = Vec::new();
            while let Ok(read @ 1..) = pipe.by_ref().take(MEGABYTE).read_to_end(&mut bytes) {
                counter.fetch_add(read as u64, Relaxed);
                if bytes.len() > 2 * KEPT {
                    bytes.drain(KEPT..bytes.len() - KEPT);
                }
            }
            sender.send(bytes).ok()
        });
        Self { limit, length, bytes }
    }

    fn is_full(&self) -> bool {
        self.length.load(Relaxed) > self.limit
    }

    fn text(&self, quota: &Quota) -> String {
        // Outside Linux, a process that left the group may hold the pipe open for ever.
        let bytes = self.bytes.recv_timeout(quota.wall_clock()).unwrap_or_default();
        String::from_utf8_lossy(&bytes).trim().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_stops_a_program_that_waits_but_not_one_on_a_busy_machine() {
        let seconds = Duration::from_secs;
        let quota = Quota { time: seconds(10), ..Quota::default() };
        let after = |waited, used| {
            overrun(&quota, &Usage { time: seconds(used), ..Usage::default() }, seconds(waited))
        };
        assert_eq!([after(55, 0), after(400, 9)], [None, None]);
        assert_eq!(after(56, 0), Some(Ending::OutOfWallClockTime));
        assert_eq!(after(12, 11), Some(Ending::OutOfProcessorTime));
    }
}
