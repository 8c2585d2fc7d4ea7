//! Runs one process within limits, and leaves nothing of it running.
//!
//! The standard streams are files and never pipes, so it does not matter how much a program reads or writes, in which
//! order, or which of its children keep the streams open.

mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod scratch;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;

pub use interrupt::{Interrupted, finish_before_interrupt};
pub use platform::{describe_exit, link, shield_this_process};
pub use scratch::Scratch;

pub const MIB: u64 = 1 << 20;

/// How often a running process is looked at.
const TICK: Duration = Duration::from_millis(50);

/// However busy the machine, a process is given up after this many times its allowance of time.
const PATIENCE: u32 = 30;

/// What a process may use, together with its children.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on a processor. Waiting for a turn on a busy machine is free.
    pub processor: Duration,
    /// Time spent asleep or blocked.
    pub idle: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes that it may even ask for. Virtual machines and sanitisers ask for far more than they use.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can enforce it"))]
    pub allocation: Option<u64>,
    /// Bytes in each standard stream, and in the files of its working folder.
    pub output: u64,
    pub processes: usize,
}

/// Why a process is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Idle,
    OutOfMemory,
    TooManyProcesses,
    Flooded(Channel),
}

/// Where a process can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Output,
    Errors,
    Files,
}

/// What a process did.
pub struct Finished {
    pub ending: Ending,
    pub time: Duration,
    /// The standard output, up to the limit.
    pub output: Vec<u8>,
    /// The standard error: its end, unless it was asked for as part of the output.
    pub errors: Vec<u8>,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// What a process and its children are using at one moment.
#[derive(Default)]
struct Usage {
    processor: Duration,
    memory: u64,
    processes: usize,
    /// Whether any thread is running or waiting for its turn.
    is_active: bool,
}

/// A process that is yet to be started.
pub struct Job<'a> {
    pub command: Command,
    pub folder: &'a Path,
    pub input: Stdio,
    /// Sends standard error into the output, as a terminal would show it.
    pub merge_streams: bool,
    pub limits: Limits,
}

impl Job<'_> {
    pub fn run(self) -> anyhow::Result<Finished> {
        const ERRORS_KEPT: u64 = 4096;
        let Self { mut command, folder, input, merge_streams, limits } = self;
        interrupt::heed()?;
        let stream = || tempfile::tempfile().context("cannot create a temporary file");
        let (output, errors) = (stream()?, stream()?);
        command.current_dir(folder).stdin(input).stdout(output.try_clone()?);
        command.stderr(if merge_streams { &output } else { &errors }.try_clone()?);

        let flood = || {
            let length = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
            let written = [
                (Channel::Output, length(&output)),
                (Channel::Errors, length(&errors)),
                (Channel::Files, scratch::weigh(folder, limits.output)),
            ];
            let (channel, _) = written.into_iter().find(|&(_, bytes)| bytes > limits.output)?;
            Some(Ending::Flooded(channel))
        };
        let mut child = platform::Child::spawn(&mut command, &limits)
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let stopped = watch(&mut child, &limits, flood);
        let (status, time) = child.finish()?;

        // A process can pass a limit and end between two looks.
        let late = (time > limits.processor).then_some(Ending::OutOfTime);
        let ending = flood().or(stopped?).or(late).unwrap_or(Ending::Exited(status));
        let errors_start = errors.metadata()?.len().saturating_sub(ERRORS_KEPT);
        Ok(Finished {
            ending,
            time,
            output: read_part(&output, 0, limits.output)?,
            errors: read_part(&errors, errors_start, ERRORS_KEPT)?,
        })
    }
}

/// Waits until the child ends by itself, or must be stopped for the reason returned.
fn watch(
    child: &mut platform::Child,
    limits: &Limits,
    flood: impl Fn() -> Option<Ending>,
) -> anyhow::Result<Option<Ending>> {
    let (mut elapsed, mut idle) = (Duration::ZERO, Duration::ZERO);
    loop {
        let before = Instant::now();
        if child.ends_within(TICK)? {
            return Ok(None);
        }
        interrupt::heed()?;
        // A long gap means that we were suspended, which is not the child's doing.
        let tick = before.elapsed().min(2 * TICK);
        elapsed += tick;
        // Where the system tells us nothing, assume that the child has a third of a processor.
        let usage = child.usage().unwrap_or(Usage { processor: elapsed / 3, is_active: true, ..Usage::default() });
        if !usage.is_active {
            idle += tick;
        }
        let breaches = [
            (usage.memory > limits.memory, Ending::OutOfMemory),
            (usage.processes > limits.processes, Ending::TooManyProcesses),
            (usage.processor > limits.processor, Ending::OutOfTime),
            (idle > limits.idle, Ending::Idle),
            (elapsed > limits.processor.max(limits.idle) * PATIENCE, Ending::Idle),
        ];
        let breach = breaches.into_iter().find_map(|(happened, ending)| happened.then_some(ending));
        if let Some(ending) = flood().or(breach) {
            return Ok(Some(ending));
        }
    }
}

pub fn read_part(mut file: &File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
