//! A run's processes, as `/proc` shows them. One that leaves its group, as `timeout` and `setsid`
//! do, is adopted by the supervisor when its parent dies, and so is still found.

use std::time::Duration;

use procfs::process::Process;
use procfs::{page_size, ticks_per_second};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::Usage;

pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);

pub fn adopt_orphans() {
    // Where a sandbox forbids adoption, the process group is all that we have.
    let _ = set_child_subreaper(Some(getpid()));
}

pub fn kill_orphans() {
    let kill = |child: Process| {
        let pid = Pid::from_raw(child.pid)?;
        kill_process(pid, Signal::KILL).and_then(|()| waitpid(Some(pid), WaitOptions::empty())).ok()
    };
    // Each death may hand us that process's children, so look again after every one.
    while Process::myself().iter().flat_map(children).find_map(kill).is_some() {}
}

pub fn usage(leader: u32) -> Usage {
    let mut usage = Usage::default();
    let mut pending: Vec<Process> = Process::myself().iter().flat_map(children).collect();
    if pending.is_empty() {
        // This kernel does not list children.
        pending.extend(Process::new(leader as i32));
    }
    while let Some(process) = pending.pop() {
        let Ok(stat) = process.stat() else { continue };
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        usage.time += Duration::from_millis(ticks * 1000 / ticks_per_second());
        usage.memory += stat.rss * page_size();
        usage.written += process.io().map_or(0, |io| io.wchar);
        pending.extend(children(&process));
    }
    usage
}

fn children(parent: &Process) -> Vec<Process> {
    let threads = parent.tasks().into_iter().flatten().flatten();
    let ids = threads.flat_map(|thread| thread.children()).flatten();
    ids.flat_map(|id| Process::new(id as i32)).collect()
}
