//! Builds and runs programs on this computer, for the engine's search.

mod build;
pub mod process;
mod program;
pub mod reference;
mod samples;
pub mod timing;

pub use build::{Language, Source, Toolchain, as_built};
pub use program::Submission;
pub use reference::{Shelf, file_name, own_program, run_to_the_end};
pub use samples::{Outputs, run_on_samples};

use self::build::CompileError;
use self::program::Executable;
use crate::engine::judge::{Finding, Progress, Reference, Report, Settings, search};

/// Checks one program. It is an error only when no verdict can be reached.
pub fn check(
    reference: &Reference,
    submission: &Submission,
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> anyhow::Result<Report> {
    progress(Progress::Building);
    let prepare = if settings.workers.count > 1 { Executable::prepare_with_checks } else { Executable::prepare };
    match prepare(reference.task.name(), submission)? {
        Ok(program) => search(reference, &program, settings, progress),
        Err(CompileError(message)) => {
            let finding = Finding::CompileError(message);
            Ok(Report { task: reference.task, seed: settings.seed, runs: 0, finding, solved: Vec::new() })
        }
    }
}
