//! Gives the program one input and marks what comes back.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::plan::SMALL;
use crate::lab::catalogue::Problem;
use crate::lab::format::Case;
use crate::lab::judge::compare;
use crate::lab::judge::process::{Channel, Ending, MIB};
use crate::lab::judge::program::{Program, Run};

/// The most that is forgiven as the time that an interpreter takes to start.
const SLOWEST_START: Duration = Duration::from_secs(2);

const NO_RUN_YET: u64 = u64::MAX;

/// The kind of a failure, which shrinking keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    Crash(ExitStatus),
    OutOfMemory,
    TooManyProcesses,
    Flood(Channel),
    OutOfTime,
    Idle,
}

impl Fault {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::OutOfTime | Self::Idle)
    }
}

/// One input, and what became of it.
#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub input: String,
    pub expected: String,
    pub run: Run,
    pub fault: Option<Fault>,
    /// The time on a processor, less the time that the program takes to start.
    pub time: Duration,
}

impl Attempt {
    pub fn is_small(&self) -> bool {
        self.case.n() <= SMALL
    }
}

pub struct Examiner<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    runs: AtomicUsize,
    /// The quickest run so far, in microseconds, which is how long the program takes to start.
    quickest: AtomicU64,
}

impl<'a> Examiner<'a> {
    pub fn new(problem: &'static Problem, program: &'a Program) -> Self {
        Self { problem, program, runs: AtomicUsize::new(0), quickest: AtomicU64::new(NO_RUN_YET) }
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    /// Counts the runs of another build of the program as its own.
    pub fn add_runs_of(&self, other: &Examiner) {
        self.runs.fetch_add(other.runs(), Relaxed);
    }

    pub fn start_up(&self) -> Duration {
        let start_up = match self.quickest.load(Relaxed) {
            NO_RUN_YET => self.program.presumed_start(),
            quickest => Duration::from_micros(quickest),
        };
        start_up.min(SLOWEST_START)
    }

    /// Runs the program on a case. The time that it takes to start does not count against `limit`.
    pub fn attempt(&self, case: &Case, limit: Duration) -> anyhow::Result<Attempt> {
        let (input, expected) = (case.text(&self.problem.format), self.problem.expected(case));
        // There is room for a good deal of debugging output.
        let room = (MIB / 4 + 16 * (input.len() + expected.len()) as u64).min(32 * MIB);
        // The time to start varies from run to run, so a little more than the quickest is forgiven.
        let grace =
            if self.program.is_native() { Duration::ZERO } else { (self.start_up() * 3 / 2).min(SLOWEST_START) };
        self.runs.fetch_add(1, Relaxed);
        let run = self.program.run(&input, limit + grace, room)?;
        if let Ending::Exited(_) = run.ending {
            self.quickest.fetch_min(run.time.as_micros() as u64, Relaxed);
        }
        let fault = match run.ending {
            Ending::Exited(status) if !status.success() => Some(Fault::Crash(status)),
            Ending::Exited(_) => (!compare::agree(&expected, &run.output)).then_some(Fault::WrongAnswer),
            Ending::OutOfTime => Some(Fault::OutOfTime),
            Ending::Idle => Some(Fault::Idle),
            Ending::OutOfMemory => Some(Fault::OutOfMemory),
            Ending::TooManyProcesses => Some(Fault::TooManyProcesses),
            Ending::Flooded(channel) => Some(Fault::Flood(channel)),
        };
        let time = run.time.saturating_sub(self.start_up());
        Ok(Attempt { case: case.clone(), input, expected, run, fault, time })
    }
}
