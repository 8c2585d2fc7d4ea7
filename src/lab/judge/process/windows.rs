//! Processes on Windows: each run is a job object, which holds its children too and ends them when it is closed.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io, ptr};

use windows_sys::Win32::Foundation::{WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use super::{Limits, Usage};
use crate::engine::judge::{Exit, Spent};

pub fn lead_a_group() {}

/// Ends only this process. A z3 that it has started goes on to the end of its query, whose effort is limited.
pub fn end_with_group() {
    std::process::exit(1);
}

pub struct Child {
    process: std::process::Child,
    job: OwnedHandle,
    started: Instant,
    /// Its time on a processor at the last look.
    last_seen: Duration,
}

impl Child {
    pub fn spawn(command: &mut Command, _: &Limits) -> io::Result<Self> {
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        rules.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the handle is new and ours alone, and `rules` has the type and the size that are declared.
        let job = unsafe {
            // Children inherit this. Without it, each crash would open a window and wait for a click.
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let size = size_of_val(&rules) as u32;
            SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const rules).cast(), size);
            OwnedHandle::from_raw_handle(job)
        };
        let process = command.spawn()?;
        // SAFETY: both handles are open. It fails if the process has ended already.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) };
        Ok(Self { process, job, started: Instant::now(), last_seen: Duration::ZERO })
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open.
        match unsafe { WaitForSingleObject(self.process.as_raw_handle(), time.as_millis() as u32) } {
            WAIT_FAILED => Err(io::Error::last_os_error()),
            result => Ok(result == WAIT_OBJECT_0),
        }
    }

    pub(super) fn usage(&mut self) -> Option<Usage> {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handles are open, and each pointer is to a local variable of the type and size that are declared.
        unsafe {
            let (job, process) = (self.job.as_raw_handle(), self.process.as_raw_handle());
            let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&account) as u32);
            QueryInformationJobObject(job, class, (&raw mut account).cast(), size, ptr::null_mut());
            K32GetProcessMemoryInfo(process, &raw mut counters, size_of_val(&counters) as u32);
        }
        let processor = match account.TotalPageFaultCount {
            // No account is kept under Wine, nor of a process that ended before it could join.
            0 => self.started.elapsed(),
            _ => Duration::from_nanos((account.TotalKernelTime + account.TotalUserTime) as u64 * 100),
        };
        Some(Usage {
            processor,
            memory: counters.PeakWorkingSetSize as u64,
            stack: 0,
            processes: account.ActiveProcesses as usize,
            is_active: std::mem::replace(&mut self.last_seen, processor) < processor,
        })
    }

    /// Kills whatever is left of the run, and completes the account of what it spent.
    pub fn finish(mut self, spent: &mut Spent) -> io::Result<Exit> {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // This fails if it has already ended.
        let _ = self.process.kill();
        let status = self.process.wait()?;
        let usage = self.usage().unwrap_or_default();
        (spent.processor, spent.memory) = (usage.processor, spent.memory.max(usage.memory));
        Ok(Exit::Code(status.code().unwrap_or_default()))
    }
}

/// Here a program's own file says how large its stack is.
pub fn is_stack_capped(_: u64) -> bool {
    true
}

pub fn are_addresses_capped() -> bool {
    false
}

/// Windows lets only its administrators make such links.
pub fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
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

/// Only a sandbox needs a line, and there is none on Windows.
pub fn lay_line(_: &mut Command) -> io::Result<(fs::File, i32)> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn take_line(_: i32) -> io::Result<fs::File> {
    Err(io::ErrorKind::Unsupported.into())
}
