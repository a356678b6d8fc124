//! A run's processes on Windows and macOS.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Usage;

/// Each sample lists every process on the machine.
pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(50);

pub fn usage(leader: u32) -> Usage {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().with_cpu().with_memory().with_disk_usage();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, details);
    let mut usage = Usage::default();
    let mut pending = Vec::from_iter(system.process(Pid::from_u32(leader)));
    while let Some(parent) = pending.pop() {
        usage.time += Duration::from_millis(parent.accumulated_cpu_time());
        usage.memory += parent.memory();
        usage.written += parent.disk_usage().total_written_bytes;
        // On Windows, an older process may name a dead parent whose id has been reused.
        pending.extend(system.processes().values().filter(|child| {
            let is_younger =
                child.start_time() >= parent.start_time() && child.pid().as_u32() != leader;
            is_younger && child.parent() == Some(parent.pid())
        }));
    }
    usage
}
