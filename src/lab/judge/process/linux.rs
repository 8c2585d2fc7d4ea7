//! What Linux adds to Unix: a view of the whole family of a process, and the adoption of its orphans.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, DumpableBehavior, Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};

use super::{SPAWNING, Usage};
use crate::engine::judge::MIB;
use crate::engine::workers::lock;

/// The sessions of the runs in progress.
static RUNS: Mutex<Vec<i32>> = Mutex::new(Vec::new());
static LAST_SWEEP: Mutex<Option<Instant>> = Mutex::new(None);

/// From now on, the orphans of a run become our children, so even one that left its session can be found.
pub fn adopt_orphans() {
    static ADOPT: Once = Once::new();
    ADOPT.call_once(|| _ = process::set_child_subreaper(Some(process::getpid())));
}

/// This is part of the spawn, so a new run is never taken for a stray.
pub fn enrol(pid: Pid) {
    lock(&RUNS).push(pid.as_raw_pid());
}

pub fn discharge(pid: Pid) {
    lock(&RUNS).retain(|&run| run != pid.as_raw_pid());
    stop_strays_now_and_then();
}

/// Reading the table of processes takes longer than a short run does.
fn stop_strays_now_and_then() {
    let mut last = lock(&LAST_SWEEP);
    if last.is_none_or(|last| last.elapsed() > Duration::from_millis(200)) {
        *last = Some(Instant::now());
        drop(last);
        stop_strays();
    }
}

/// Kills and reaps the orphans that we have adopted, and then theirs.
pub fn stop_strays() {
    let _no_spawning = SPAWNING.write();
    let me = process::getpid().as_raw_pid();
    let Some(my_session) = Stat::read(Path::new("/proc/self")).map(|stat| stat.session) else { return };
    loop {
        let runs = lock(&RUNS).clone();
        let strays: Vec<Pid> = Stat::all("/proc")
            .filter(|stat| stat.parent == me && stat.session != my_session && !runs.contains(&stat.session))
            .filter_map(|stat| Pid::from_raw(stat.pid))
            .filter(|&pid| {
                let _ = process::kill_process_group(pid, Signal::KILL);
                process::kill_process(pid, Signal::KILL).is_ok()
            })
            .collect();
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            let _ = process::waitpid(Some(stray), WaitOptions::empty());
        }
    }
}

pub fn die_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Inside a sandbox: hides our memory and files from the programs that we run, and bounds their number.
pub fn shield_this_process() -> io::Result<()> {
    const TASKS: Option<u64> = Some(512);
    process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // Whatever the teacher's shell had open has come in with us.
    for entry in fs::read_dir("/proc/self/fd")? {
        if let Ok(number @ 3..) = entry?.file_name().to_string_lossy().parse() {
            // SAFETY: this only sets a flag.
            unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
    // This fails if the user's own limit is lower, and then that one stays.
    let _ = process::setrlimit(Resource::Nproc, Rlimit { current: TASKS, maximum: TASKS });
    Ok(())
}

/// Sleeps for `time` or until the process ends. Returns false, at once, if the kernel is too old for that.
pub fn sleep_until_exit(pid: Pid, time: Duration) -> bool {
    let (Ok(handle), Ok(time)) = (process::pidfd_open(pid, PidfdFlags::empty()), Timespec::try_from(time)) else {
        return false;
    };
    poll(&mut [PollFd::new(&handle, PollFlags::IN)], Some(&time)).is_ok()
}

/// Adds up the session of `leader` and all that descend from it.
pub(super) fn usage(leader: Pid) -> Option<Usage> {
    stop_strays_now_and_then();
    let (mut family, mut others): (Vec<_>, Vec<_>) =
        Stat::all("/proc").partition(|stat| stat.session == leader.as_raw_pid());
    loop {
        let parents: HashSet<i32> = family.iter().map(|stat| stat.pid).collect();
        family.extend(others.extract_if(.., |stat| parents.contains(&stat.parent)));
        if family.len() == parents.len() {
            break;
        }
    }
    let ticks: u64 = family.iter().map(|stat| stat.ticks).sum();
    let pages: u64 = family.iter().map(|stat| stat.pages).sum();
    let memory = pages * setting(libc::_SC_PAGESIZE);
    let stacks = family.iter().filter(|_| memory > 8 * MIB).filter_map(|stat| stack_size(stat.pid));
    (!family.is_empty()).then(|| Usage {
        processor: Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK)),
        memory,
        stack: stacks.max().unwrap_or(0),
        processes: family.len(),
        is_active: family.iter().any(Stat::has_active_thread),
    })
}

fn stack_size(pid: i32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes: u64 = status.split_once("\nVmStk:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024)
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: `sysconf` takes a number and returns a number.
    unsafe { libc::sysconf(name) as u64 }
}

/// The fields that we need of `/proc/PID/stat`, which proc_pid_stat(5) describes.
struct Stat {
    pid: i32,
    is_active: bool,
    parent: i32,
    session: i32,
    /// Time on a processor, with that of the children it has waited for.
    ticks: u64,
    threads: u64,
    pages: u64,
}

impl Stat {
    fn all(folder: &str) -> impl Iterator<Item = Self> + use<> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_name().as_encoded_bytes().iter().all(u8::is_ascii_digit))
            .filter_map(|entry| Self::read(&entry.path()))
    }

    fn read(process: &Path) -> Option<Self> {
        let mut buffer = [0; 1024];
        let length = fs::File::open(process.join("stat")).ok()?.read(&mut buffer).ok()?;
        let line = String::from_utf8_lossy(&buffer[..length]);
        // The second field is the program's name in brackets, and may itself hold brackets and spaces.
        let (start, rest) = line.rsplit_once(") ")?;
        let fields: Vec<&str> = rest.split(' ').take(22).collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        Some(Self {
            pid: start.split(' ').next()?.parse().ok()?,
            // D is a wait for the disk, which is as little the program's choice as a wait for a processor.
            is_active: matches!(*fields.first()?, "R" | "D"),
            parent: number(4)?.try_into().ok()?,
            session: number(6)?.try_into().ok()?,
            ticks: (14..=17).map(number).sum::<Option<u64>>()?,
            threads: number(20)?,
            pages: number(24)?,
        })
    }

    fn has_active_thread(&self) -> bool {
        self.is_active || self.threads > 1 && Self::all(&format!("/proc/{}/task", self.pid)).any(|task| task.is_active)
    }
}
