//! Checks every program in a folder, and sorts the class by what went wrong.

mod files;
mod groups;
mod obstacles;
mod page;
mod sandbox;
mod sheet;
mod spool;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{anyhow, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::files::{File, Kind};
pub use self::groups::{Cause, Group, Row};
pub use self::page::OPENING as PAGE_OPENING;
pub use self::sandbox::INNER_COMMAND;
use self::sandbox::Sandbox;
use self::spool::Spool;
use crate::lab::catalogue::Task;
use crate::lab::judge::parallel::{self, lock};
use crate::lab::judge::process::Interrupted;
use crate::lab::judge::{
    self, DEFAULT_SEED, Finding, Language, Record, Reference, ReferenceFault, Settings, Submission, Toolchain,
};

/// The result of checking one program.
#[derive(Serialize, Deserialize)]
pub struct Examined {
    record: Record,
    /// A cause that has no place in the catalogue, yet is one lesson for all who share it.
    lesson: Option<String>,
}

/// Checks a program as `check` does, with whatever rights this process has.
pub fn examine(reference: &Reference, source: &Path, toolchain: Toolchain, workers: usize) -> anyhow::Result<Examined> {
    let report =
        judge::check(reference, &Submission::Source(source.to_owned(), toolchain), &settings(workers), &|_| {})?;
    let lesson = match &report.finding {
        Finding::Failed(failure) => failure.general_cause().map(str::to_owned),
        _ => None,
    };
    Ok(Examined { record: report.into_record(), lesson })
}

fn settings(workers: usize) -> Settings {
    Settings { seed: DEFAULT_SEED, time_limit: None, workers, is_trusted: false }
}

/// A folder of submissions, ready to be graded.
pub struct Class {
    reference: Reference,
    files: Vec<File>,
    toolchains: HashMap<Language, anyhow::Result<Toolchain>>,
    sandbox: Option<Sandbox>,
}

/// A graded class.
pub struct Grades {
    pub task: Task,
    /// What went wrong with the problem's checker, which has left some programs unchecked.
    pub fault: Option<ReferenceFault>,
    /// One for each file, in order of name.
    pub rows: Vec<Row>,
    spool: Spool,
}

impl Class {
    /// Finds the programs and their tools and, unless they are trusted, the sandbox.
    pub fn open(task: Task, folder: &Path, is_trusted: bool) -> anyhow::Result<Self> {
        let files = files::find(folder, if let Task::Folder(own) = task { Some(&own.path) } else { None })?;
        let sandbox = if is_trusted { None } else { Some(Sandbox::new(folder, task)?) };
        let languages = files.iter().filter_map(File::language).unique();
        let toolchains = languages.map(|language| (language, Toolchain::find(language))).collect();
        let reference = Reference::prepare(task)?;
        judge::cross_check(&reference, &settings(parallel::cores()), &|_| {})?;
        Ok(Self { reference, files, toolchains, sandbox })
    }

    pub fn programs(&self) -> usize {
        self.files.iter().filter_map(File::language).count()
    }

    /// Calls `on_graded` as each program is done.
    pub fn grade(&self, on_graded: &(dyn Fn() + Sync)) -> anyhow::Result<Grades> {
        // Whole programs are the unit of work. Only a small class leaves cores for each to share out.
        let cores = parallel::cores();
        let workers_each = (cores / self.programs().max(1)).max(1);
        let graded = Mutex::new((Vec::new(), Spool::new()?));
        parallel::find_first(self.files.iter().enumerate(), cores, |(position, file)| {
            let examined = match &file.kind {
                Kind::Skipped(reason) => {
                    lock(&graded).0.push((position, Row::skipped(file, reason)));
                    return Ok(None::<()>);
                }
                Kind::Unreadable(error) => Err(anyhow!("cannot read it: {error}")),
                Kind::Program(language) => {
                    let examined = self.examine(&file.path, *language, workers_each);
                    on_graded();
                    examined
                }
            };
            let examined = examined.or_else(|error| self.unchecked(error))?;
            let (rows, spool) = &mut *lock(&graded);
            spool.keep(position, &file.name, &examined.record)?;
            rows.push((position, Row::new(file, examined)));
            Ok(None)
        })?;
        self.stop_at_a_fatal_fault()?;
        let (rows, spool) = graded.into_inner().map_err(|_| anyhow!("a worker failed"))?;
        let rows = rows.into_iter().sorted_by_key(|&(position, _)| position).map(|(_, row)| row).collect();
        Ok(Grades { task: self.reference.task, fault: self.reference.fault(), rows, spool })
    }

    fn examine(&self, source: &Path, language: Language, workers: usize) -> anyhow::Result<Examined> {
        let toolchain = self.toolchains[&language].as_ref().map_err(|missing| anyhow!("{missing}"))?;
        match &self.sandbox {
            Some(sandbox) => sandbox.examine(&self.reference, source, toolchain, workers),
            None => examine(&self.reference, source, toolchain.clone(), workers),
        }
    }

    fn stop_at_a_fatal_fault(&self) -> Result<(), ReferenceFault> {
        self.reference.fault().filter(|fault| fault.is_fatal).map_or(Ok(()), Err)
    }

    /// Trouble with one submission becomes its result. Only Ctrl-C, or a fault in the problem's own solutions, stops the class.
    fn unchecked(&self, error: anyhow::Error) -> anyhow::Result<Examined> {
        ensure!(!error.is::<Interrupted>(), Interrupted);
        self.stop_at_a_fatal_fault()?;
        let (problem, message) = (Some(self.reference.task.name().to_owned()), Some(format!("{error:#}")));
        Ok(Examined { record: Record { problem, seed: DEFAULT_SEED, message, ..Record::default() }, lesson: None })
    }
}
