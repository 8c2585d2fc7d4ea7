//! Processes on Unix: each run is a session of its own, with limits that the kernel keeps even if we are killed.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

#[cfg(target_os = "linux")]
use super::linux as system;
use super::{Limits, Usage};
use crate::engine::judge::{Accident, Exit, MIB, Spent};

pub use system::{shield_this_process, stop_strays};

/// Lets [`end_with_group`] reach the processes that this one starts from now on.
pub fn lead_a_group() {
    // This fails only for the leader of a session, which leads a group already.
    let _ = process::setpgid(None, None);
}

/// Ends this process at once, and the group that it leads.
pub fn end_with_group() {
    let _ = process::kill_process_group(process::getpid(), Signal::KILL);
    std::process::exit(1);
}

pub struct Child {
    pid: Pid,
    started: Instant,
}

impl Child {
    pub fn spawn(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        // These lie beyond our own limits, which give the better explanation.
        let backstops = [
            (Resource::Core, Some(0)),
            (Resource::Cpu, Some(2 * limits.processor.as_secs() + 5)),
            (Resource::Fsize, Some(limits.output + 64 * MIB)),
            (Resource::As, limits.address_space),
        ];
        // As on a judge, the stack may grow for as long as there is memory.
        let stack = process::getrlimit(Resource::Stack).maximum;
        let prepare = move || {
            process::setsid()?;
            system::die_with_parent();
            let _ = process::setrlimit(Resource::Stack, Rlimit { current: stack, maximum: stack });
            for (resource, value) in backstops.into_iter().filter(|(_, value)| value.is_some()) {
                // This fails if the user's own limit is lower, and then that one stays.
                let _ = process::setrlimit(resource, Rlimit { current: value, maximum: value });
            }
            Ok(())
        };
        // SAFETY: between fork and exec, `prepare` only makes system calls. It neither allocates nor locks.
        unsafe { command.pre_exec(prepare) };
        system::adopt_orphans();
        let pid = Pid::from_child(&command.spawn()?);
        system::enrol(pid);
        Ok(Self { pid, started: Instant::now() })
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let has_ended = || Ok(process::waitid(WaitId::Pid(self.pid), options)?.is_some());
        if !system::sleep_until_exit(self.pid, time) {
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
        system::usage(self.pid)
    }

    /// Kills whatever is left of the run, and completes the account of what it spent.
    pub fn finish(self, spent: &mut Spent) -> io::Result<Exit> {
        // The child is not reaped yet, so its number cannot have passed to another process.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let mut status = 0;
        // SAFETY: `rusage` is made of integers, for which zero is a value.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        let reaped = loop {
            // SAFETY: both pointers are to live local variables.
            if unsafe { libc::wait4(self.pid.as_raw_pid(), &raw mut status, 0, &raw mut usage) } != -1 {
                break Ok(());
            }
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                break Err(error);
            }
        };
        system::discharge(self.pid);
        reaped?;
        let duration =
            |time: libc::timeval| Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64);
        spent.processor = duration(usage.ru_utime) + duration(usage.ru_stime);
        // The kernel's figure starts from our own size, so it is about the child only if it is greater.
        if usage.ru_maxrss > own_peak() {
            spent.memory = spent.memory.max(usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 });
        }
        if !cfg!(target_os = "linux") {
            spent.idle = self.started.elapsed().saturating_sub(spent.processor);
        }
        Ok(if libc::WIFSIGNALED(status) {
            killed_by(libc::WTERMSIG(status))
        } else {
            Exit::Code(libc::WEXITSTATUS(status))
        })
    }
}

fn own_peak() -> libc::c_long {
    // SAFETY: zero is a value for `rusage`, and the pointer is to a live local variable.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &raw mut usage);
        usage.ru_maxrss
    }
}

/// Whether the system would stop a program's stack short of this many bytes.
pub fn is_stack_capped(bytes: u64) -> bool {
    process::getrlimit(Resource::Stack).maximum.is_some_and(|most| most < bytes)
}

/// Whether the user's shell limits how much memory a program may ask for.
pub fn are_addresses_capped() -> bool {
    process::getrlimit(Resource::As).current.is_some()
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

    pub fn adopt_orphans() {}
    pub fn enrol(_: Pid) {}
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

/// A two-way line to the one process that `command` will start: our end, and the number that it knows its end by.
///
/// The line stays open until both that process and `command` are gone.
pub fn lay_line(command: &mut Command) -> io::Result<(File, i32)> {
    let (ours, theirs) = UnixStream::pair()?;
    let number = theirs.as_raw_fd();
    // SAFETY: between fork and exec, this makes one system call.
    unsafe { command.pre_exec(move || Ok(fcntl_setfd(&theirs, FdFlags::empty())?)) };
    Ok((OwnedFd::from(ours).into(), number))
}

/// The end of a line that was laid to this process. The programs that it starts do not get it.
pub fn take_line(number: i32) -> io::Result<File> {
    // SAFETY: this only asks whether the number is that of an open file.
    if number <= 2 || unsafe { libc::fcntl(number, libc::F_GETFD) } == -1 {
        return Err(io::ErrorKind::NotConnected.into());
    }
    // SAFETY: it is open, it is no standard stream, and this process has opened nothing yet.
    let line = unsafe { File::from_raw_fd(number) };
    fcntl_setfd(&line, FdFlags::CLOEXEC)?;
    Ok(line)
}

fn killed_by(signal: i32) -> Exit {
    let named = match signal {
        libc::SIGSEGV => Some(("SIGSEGV", Accident::BadAddress)),
        libc::SIGBUS => Some(("SIGBUS", Accident::BadAddress)),
        libc::SIGABRT => Some(("SIGABRT", Accident::Abort)),
        libc::SIGFPE => Some(("SIGFPE", Accident::DivisionByZero)),
        libc::SIGILL => Some(("SIGILL", Accident::IllegalInstruction)),
        _ => None,
    };
    Exit::Signal(signal, named)
}
