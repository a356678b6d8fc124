//! A process with all its descendants, which end together.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A running program. Dropping it kills the program and everything that the program started.
pub struct Family {
    leader: Box<dyn ChildWrapper>,
    /// Dropped after the process group has been killed, to catch those who left it.
    #[cfg(target_os = "linux")]
    _strays: strays::Net,
}

impl Family {
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self {
            #[cfg(target_os = "linux")]
            _strays: strays::Net::spread(),
            leader: command.spawn()?,
        })
    }

    /// How the program itself ended, once it has. Its descendants may still be running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when there is nobody left to kill. The group's own `wait` would block on
        // a member that is not ours to reap, so only the leader is waited for.
        let _ = self.leader.start_kill();
        let _ = self.leader.inner_mut().kill();
    }
}

/// A process can leave its group, as `timeout` and `setsid` do. Linux lets us adopt it when its
/// parent dies, and so find it again.
#[cfg(target_os = "linux")]
mod strays {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    pub struct Net {
        /// Children that are not the solution's, such as the `tee` of a shell's `> >(tee log)`.
        bystanders: Vec<Pid>,
    }

    impl Net {
        pub fn spread() -> Self {
            // Where a sandbox forbids adoption, the process group is all that we have.
            let _ = set_child_subreaper(Some(getpid()));
            Self { bystanders: children() }
        }
    }

    impl Drop for Net {
        fn drop(&mut self) {
            // Each death may hand us that process's children, so look again after every one.
            while let Some(stray) =
                children().into_iter().find(|pid| !self.bystanders.contains(pid))
            {
                let reaped = kill_process(stray, Signal::KILL)
                    .and_then(|()| waitpid(Some(stray), WaitOptions::empty()));
                if reaped.is_err() {
                    self.bystanders.push(stray);
                }
            }
        }
    }

    /// The children of the main thread, which is the one that adopts orphans.
    fn children() -> Vec<Pid> {
        let list =
            std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        let pids = list.iter().flat_map(|list| list.split_whitespace());
        pids.filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
    }
}
