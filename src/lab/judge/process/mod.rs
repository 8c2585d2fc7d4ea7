//! Runs one process within limits, and leaves nothing of it running.
//!
//! The standard streams are files and never pipes, so it does not matter how much a program reads or writes, in which
//! order, or which of its children keep the streams open.

mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod scratch;
mod watch;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::RwLock;
use std::time::Duration;

use anyhow::Context;

pub use interrupt::{finish_before_interrupt, interrupt};
pub use platform::{
    are_addresses_capped, end_with_group, is_stack_capped, lay_line, lead_a_group, link, shield_this_process, take_line,
};
pub use scratch::{Scratch, weigh};
use watch::watch;

use crate::engine::judge::{Channel, Ending, Exit, Spent};

/// Read-locked while a process is being started.
static SPAWNING: RwLock<()> = RwLock::new(());

/// Does something while no process is being started.
///
/// A process that is half started holds all our open files, and a program that is open for writing cannot be run.
pub fn between_spawns<T>(work: impl FnOnce() -> T) -> T {
    let _no_spawning = SPAWNING.write();
    work()
}

/// What a process may use, together with its children.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on a processor. Waiting for a turn on a busy machine is free.
    pub processor: Duration,
    /// Time spent asleep or blocked.
    pub idle: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes that it may even ask for, its stack included. Virtual machines ask for far more than they use.
    #[cfg_attr(windows, expect(dead_code, reason = "there, what a program asks for is not what it uses"))]
    pub address_space: Option<u64>,
    /// Bytes in each standard stream, and in the files of its working folder.
    pub output: u64,
    pub processes: usize,
}

/// What a process did.
pub struct Finished {
    pub ending: Ending,
    pub spent: Spent,
    /// The standard output, up to the limit.
    pub output: Vec<u8>,
    /// The standard error: its end, unless it was asked for as part of the output.
    pub errors: Vec<u8>,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::SUCCESS)
    }
}

/// What a process and its children are using at one moment.
#[derive(Default)]
struct Usage {
    processor: Duration,
    memory: u64,
    stack: u64,
    processes: usize,
    /// Whether any thread is running or waiting for its turn.
    is_active: bool,
}

/// A process that is yet to be started.
pub struct Job<'a> {
    pub command: Command,
    pub folder: &'a Path,
    /// The bytes that it has written to files.
    pub written: &'a dyn Fn() -> u64,
    pub input: Stdio,
    /// Sends standard error into the output, as a terminal would show it.
    pub merge_streams: bool,
    pub limits: Limits,
}

impl Job<'_> {
    pub fn run(self) -> anyhow::Result<Finished> {
        // A sanitizer names the fault first, and then up to 256 calls.
        const ERRORS_KEPT: u64 = 64 * 1024;
        let Self { mut command, folder, written, input, merge_streams, limits } = self;
        interrupt::heed()?;
        let stream = || tempfile::tempfile().context("cannot create a temporary file");
        let (output, errors) = (stream()?, stream()?);
        command.current_dir(folder).stdin(input).stdout(output.try_clone()?);
        command.stderr(if merge_streams { &output } else { &errors }.try_clone()?);

        let flood = || {
            let length = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
            let channels =
                [(Channel::Output, length(&output)), (Channel::Errors, length(&errors)), (Channel::Files, written())];
            let (channel, _) = channels.into_iter().find(|&(_, bytes)| bytes > limits.output)?;
            Some(Ending::Flooded(channel))
        };
        let spawning = SPAWNING.read();
        let mut child = platform::Child::spawn(&mut command, &limits)
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        drop(spawning);
        let mut spent = Spent::default();
        let stopped = watch(&mut child, &limits, &mut spent, flood);
        let status = child.finish(&mut spent)?;

        // A process can pass a limit and end between two looks.
        let late = (spent.memory > limits.memory).then_some(Ending::OutOfMemory);
        let late = late.or((spent.processor > limits.processor).then_some(Ending::OutOfTime));
        let ending = flood().or(stopped?).or(late).unwrap_or(Ending::Exited(status));
        let errors_start = errors.metadata()?.len().saturating_sub(ERRORS_KEPT);
        Ok(Finished {
            ending,
            spent,
            output: read_part(&output, 0, limits.output)?,
            errors: read_part(&errors, errors_start, ERRORS_KEPT)?,
        })
    }
}

pub fn read_part(mut file: &File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
