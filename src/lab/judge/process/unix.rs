//! Processes on Unix: each run is a session of its own, with limits that the kernel keeps even if we are killed.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

#[cfg(target_os = "linux")]
use super::linux as system;
use super::{Limits, MIB, Usage};

pub use system::{shield_this_process, stop_strays};

pub struct Child(Pid);

impl Child {
    pub fn spawn(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        // These lie beyond our own limits, which give the better explanation.
        let backstops = [
            (Resource::Core, Some(0)),
            (Resource::Cpu, Some(2 * limits.processor.as_secs() + 5)),
            (Resource::Fsize, Some(limits.output + 64 * MIB)),
            (Resource::Data, limits.allocation),
        ];
        let prepare = move || {
            process::setsid()?;
            system::die_with_parent();
            for (resource, value) in backstops.into_iter().filter(|(_, value)| value.is_some()) {
                // This fails if the user's own limit is lower, and then that one stays.
                let _ = process::setrlimit(resource, Rlimit { current: value, maximum: value });
            }
            Ok(())
        };
        // SAFETY: between fork and exec, `prepare` only makes system calls. It neither allocates nor locks.
        unsafe { command.pre_exec(prepare) };
        system::enrol(|| Ok(Pid::from_child(&command.spawn()?))).map(Self)
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let has_ended = || Ok(process::waitid(WaitId::Pid(self.0), options)?.is_some());
        if !system::sleep_until_exit(self.0, time) {
            for _ in 0..time.as_millis() {
                if has_ended()? {
                    break;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        has_ended()
    }

    pub(super) fn usage(&self) -> Option<Usage> {
        system::usage(self.0)
    }

    /// Kills whatever is left of the run, and returns its status and its time on a processor.
    pub fn finish(self) -> io::Result<(ExitStatus, Duration)> {
        // The child is not reaped yet, so its number cannot have passed to another process.
        let _ = process::kill_process_group(self.0, Signal::KILL);
        let mut status = 0;
        // SAFETY: `rusage` is made of integers, for which zero is a value.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        let reaped = loop {
            // SAFETY: both pointers are to live local variables.
            if unsafe { libc::wait4(self.0.as_raw_pid(), &raw mut status, 0, &raw mut usage) } != -1 {
                break Ok(());
            }
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                break Err(error);
            }
        };
        system::discharge(self.0);
        reaped?;
        let duration =
            |time: libc::timeval| Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64);
        Ok((ExitStatus::from_raw(status), duration(usage.ru_utime) + duration(usage.ru_stime)))
    }
}

/// Completes "The program …".
pub fn describe_exit(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("ended with exit code {}", status.code().unwrap_or_default());
    };
    let meaning = match signal {
        libc::SIGSEGV => "SIGSEGV: it touched memory that is not its own, often past the end of an array",
        libc::SIGBUS => "SIGBUS: it touched memory that is not its own",
        libc::SIGABRT => "SIGABRT: an assertion failed, or an exception was not caught",
        libc::SIGFPE => "SIGFPE: it divided by zero",
        libc::SIGILL => "SIGILL: an illegal instruction, often a function that returns no value",
        libc::SIGTRAP => "SIGTRAP",
        libc::SIGKILL => "SIGKILL",
        libc::SIGTERM => "SIGTERM",
        _ => return format!("was killed by signal {signal}"),
    };
    format!("was killed by signal {signal} ({meaning})")
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

pub fn unlock(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}

/// What only Linux can do is left undone elsewhere.
#[cfg(not(target_os = "linux"))]
mod system {
    use super::{Duration, Pid, Usage, io};

    pub fn enrol(spawn: impl FnOnce() -> io::Result<Pid>) -> io::Result<Pid> {
        spawn()
    }
    pub fn discharge(_: Pid) {}
    pub fn die_with_parent() {}
    pub fn stop_strays() {}
    pub fn shield_this_process() -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
    pub fn sleep_until_exit(_: Pid, _: Duration) -> bool {
        false
    }
    pub(in super::super) fn usage(_: Pid) -> Option<Usage> {
        None
    }
}
