//! Processes where there is only the standard library. Time is by the clock, and only the child itself is stopped.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::{Limits, Usage};

pub struct Child {
    process: std::process::Child,
    started: Instant,
}

impl Child {
    pub fn spawn(command: &mut Command, _: &Limits) -> io::Result<Self> {
        Ok(Self { process: command.spawn()?, started: Instant::now() })
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let deadline = Instant::now() + time;
        while self.process.try_wait()?.is_none() {
            if Instant::now() > deadline {
                return Ok(false);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(true)
    }

    pub(super) fn usage(&self) -> Option<Usage> {
        Some(Usage { processor: self.started.elapsed(), is_active: true, ..Usage::default() })
    }

    pub fn finish(mut self) -> io::Result<(ExitStatus, Duration)> {
        // This fails if it has already ended.
        let _ = self.process.kill();
        Ok((self.process.wait()?, self.started.elapsed()))
    }
}

/// Completes "The program …".
pub fn describe_exit(status: ExitStatus) -> String {
    format!("ended with {status}")
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::hard_link(original, link)
}

pub fn unlock(folder: &Path) -> io::Result<()> {
    let mut permissions = folder.metadata()?.permissions();
    #[expect(clippy::permissions_set_readonly_false, reason = "the lint is about Unix")]
    permissions.set_readonly(false);
    fs::set_permissions(folder, permissions)
}

pub fn stop_strays() {}

pub fn shield_this_process() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
