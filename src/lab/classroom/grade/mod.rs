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
use crate::lab::catalogue::Problem;
use crate::lab::judge::parallel::{self, lock};
use crate::lab::judge::process::Interrupted;
use crate::lab::judge::{self, DEFAULT_SEED, Finding, Language, Record, Settings, Submission, Toolchain};

/// The result of checking one program.
#[derive(Serialize, Deserialize)]
pub struct Examined {
    record: Record,
    /// A cause that has no place in the catalogue, yet is one lesson for all who share it.
    lesson: Option<String>,
}

/// Checks a program as `check` does, with whatever rights this process has.
pub fn examine(
    problem: &'static Problem,
    source: &Path,
    toolchain: Toolchain,
    workers: usize,
) -> anyhow::Result<Examined> {
    let settings = Settings { seed: DEFAULT_SEED, time_limit: None, workers, is_trusted: false };
    let report = judge::check(problem, &Submission::Source(source.to_owned(), toolchain), &settings, &|_| {})?;
    let lesson = match &report.finding {
        Finding::Failed(failure) => failure.general_cause().map(str::to_owned),
        _ => None,
    };
    Ok(Examined { record: report.into_record(), lesson })
}

/// A folder of submissions, ready to be graded.
pub struct Class {
    problem: &'static Problem,
    files: Vec<File>,
    toolchains: HashMap<Language, anyhow::Result<Toolchain>>,
    sandbox: Option<Sandbox>,
}

/// A graded class.
pub struct Grades {
    pub problem: &'static Problem,
    /// One for each file, in order of name.
    pub rows: Vec<Row>,
    spool: Spool,
}

impl Class {
    /// Finds the programs and their tools and, unless they are trusted, the sandbox.
    pub fn open(problem: &'static Problem, folder: &Path, is_trusted: bool) -> anyhow::Result<Self> {
        let files = files::find(folder)?;
        let sandbox = if is_trusted { None } else { Some(Sandbox::new(folder)?) };
        let languages = files.iter().filter_map(File::language).unique();
        let toolchains = languages.map(|language| (language, Toolchain::find(language))).collect();
        Ok(Self { problem, files, toolchains, sandbox })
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
        let (rows, spool) = graded.into_inner().map_err(|_| anyhow!("a worker failed"))?;
        let rows = rows.into_iter().sorted_by_key(|&(position, _)| position).map(|(_, row)| row).collect();
        Ok(Grades { problem: self.problem, rows, spool })
    }

    fn examine(&self, source: &Path, language: Language, workers: usize) -> anyhow::Result<Examined> {
        let toolchain = self.toolchains[&language].as_ref().map_err(|missing| anyhow!("{missing}"))?;
        match &self.sandbox {
            Some(sandbox) => sandbox.examine(self.problem, source, toolchain, workers),
            None => examine(self.problem, source, toolchain.clone(), workers),
        }
    }

    /// Trouble with one submission becomes its result. Only Ctrl-C stops the class.
    fn unchecked(&self, error: anyhow::Error) -> anyhow::Result<Examined> {
        ensure!(!error.is::<Interrupted>(), Interrupted);
        let (problem, message) = (self.problem.name.to_owned(), Some(format!("{error:#}")));
        Ok(Examined { record: Record { problem, seed: DEFAULT_SEED, message, ..Record::default() }, lesson: None })
    }
}
