//! A run's processes, as `/proc` shows them. One that leaves its group, as `timeout` and `setsid`
//! do, is adopted by the supervisor when its parent dies, and so is still found.

use std::time::Duration;
use std::{fs, process};

use rustix::param::{clock_ticks_per_second, page_size};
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
    let kill = |id: u32| {
        let pid = Pid::from_raw(id as i32)?;
        kill_process(pid, Signal::KILL).and_then(|()| waitpid(Some(pid), WaitOptions::empty())).ok()
    };
    // Each death may hand us that process's children, so look again after every one.
    while children(process::id()).into_iter().find_map(kill).is_some() {}
}

pub fn usage(leader: u32) -> Usage {
    let mut usage = Usage::default();
    let mut pending = children(process::id());
    if pending.is_empty() {
        // This kernel does not list children.
        pending.push(leader);
    }
    while let Some(id) = pending.pop() {
        let read = |name| fs::read_to_string(format!("/proc/{id}/{name}")).unwrap_or_default();
        // The fields are numbered as in proc_pid_stat(5). The name, field 2, may hold spaces.
        let stat = read("stat");
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let field = |number: usize| word(after_name, number - 3);
        let ticks: u64 = (14..=17).map(field).sum();
        usage.time += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        usage.memory += field(24) * page_size() as u64;
        // The file begins `rchar: N wchar: N`.
        usage.written += word(&read("io"), 3);
        pending.extend(children(id));
    }
    usage
}

fn word(text: &str, index: usize) -> u64 {
    text.split_whitespace().nth(index).and_then(|word| word.parse().ok()).unwrap_or(0)
}

fn children(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}
