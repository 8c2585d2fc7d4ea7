//! Checks every program that a class has handed in, marks the pupils, and sorts them by what went wrong.

mod examined;
mod feedback;
mod groups;
mod marks;
mod matching;
mod obstacles;
mod page;
mod row;
mod sandbox;
mod sheet;
mod spool;
mod upload;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{anyhow, bail, ensure};
use itertools::Itertools;

pub use self::examined::Examined;
pub use self::feedback::file_names;
pub use self::groups::Group;
pub use self::marks::Marks;
pub use self::page::OPENING as PAGE_OPENING;
pub use self::row::{Cause, Row};
pub use self::sandbox::INNER_COMMAND;
use self::sandbox::Sandbox;
use self::spool::Spool;
use self::upload::{File, Kind, Label};
use crate::lab::catalogue::Task;
use crate::lab::judge::parallel::{self, lock};
use crate::lab::judge::process::{Interrupted, Scratch};
use crate::lab::judge::{self, Language, Reference, ReferenceFault, Submission, Toolchain};

/// An upload, ready to be graded.
pub struct Class {
    tasks: Vec<Task>,
    references: Vec<Reference>,
    files: Vec<(File, Label)>,
    toolchains: HashMap<Language, anyhow::Result<Toolchain>>,
    sandbox: Option<Sandbox>,
    /// It holds the programs that came in zips.
    _unpacked: Scratch,
}

/// A graded class.
pub struct Grades {
    pub tasks: Vec<Task>,
    /// What went wrong with a problem's checker, which has left some programs unchecked.
    pub fault: Option<ReferenceFault>,
    /// One for each file, in order of name.
    pub rows: Vec<Row>,
    spool: Spool,
}

impl Class {
    /// Finds the programs and their tools and, unless they are trusted, the sandbox.
    pub fn open(tasks: &[Task], upload: &Path, is_trusted: bool) -> anyhow::Result<Self> {
        let unpacked = Scratch::new()?;
        let files = upload::find(upload, tasks, unpacked.path())?;
        let sandbox = if is_trusted { None } else { Some(Sandbox::new(&[upload, unpacked.path()], tasks)?) };
        let languages = files.iter().filter_map(File::language).unique();
        let toolchains = languages.map(|language| (language, Toolchain::find(language))).collect();
        let references: Vec<_> = tasks.iter().map(|&task| Reference::prepare(task)).try_collect()?;
        for reference in &references {
            judge::cross_check(reference, &examined::settings(parallel::cores()), &|_| {})?;
        }
        let labels = upload::label(&files, tasks);
        let files = files.into_iter().zip(labels).collect();
        Ok(Self { tasks: tasks.to_owned(), references, files, toolchains, sandbox, _unpacked: unpacked })
    }

    pub fn programs(&self) -> usize {
        self.files.iter().filter_map(|(file, _)| file.language()).count()
    }

    /// In the order of [`Grades::marks`].
    pub fn pupils(&self) -> Vec<String> {
        marks::register(self.files.iter().filter(|(_, label)| label.is_handed_in).map(|(_, label)| row::pupil(label)))
    }

    /// Calls `on_graded` as each program is done.
    pub fn grade(&self, on_graded: &(dyn Fn() + Sync)) -> anyhow::Result<Grades> {
        // Whole programs are the unit of work. Only a small class leaves cores for each to share out.
        let cores = parallel::cores();
        let workers_each = (cores / self.programs().max(1)).max(1);
        let graded = Mutex::new((Vec::new(), Spool::new()?));
        parallel::find_first(self.files.iter().enumerate(), cores, |(position, (file, label))| {
            let blank = Row::new(position, file, label);
            if blank.cause == Cause::Skipped {
                lock(&graded).0.push(blank);
                return Ok(None::<()>);
            }
            let (row, examined) = self.assess(blank, file, label, workers_each)?;
            let (rows, spool) = &mut *lock(&graded);
            spool.keep(position, &file.name, &label.pupil, examined)?;
            rows.push(row);
            file.language().inspect(|_| on_graded());
            Ok(None)
        })?;
        self.stop_at_a_fatal_fault()?;
        let (mut rows, spool) = graded.into_inner().map_err(|_| anyhow!("a worker failed"))?;
        rows.sort_by_key(|row| row.position);
        Ok(Grades { tasks: self.tasks.clone(), fault: self.faults().next(), rows, spool })
    }

    /// Trouble with one file becomes its result. Only Ctrl-C, or a fault in a problem's own solutions, stops the class.
    fn assess(&self, mut row: Row, file: &File, label: &Label, workers: usize) -> anyhow::Result<(Row, Examined)> {
        row.task = matching::by_name(label.problem, &self.tasks);
        let examined = self.examine(&mut row, &file.kind, workers).or_else(|error| {
            ensure!(!error.is::<Interrupted>(), Interrupted);
            self.stop_at_a_fatal_fault()?;
            Ok(Examined::without_verdict(row.task.map(|task| self.tasks[task].name()), format!("{error:#}")))
        })?;
        Ok((row.with(&examined), examined))
    }

    /// Settles the row's task, if it has none, and checks the program against that.
    fn examine(&self, row: &mut Row, kind: &Kind, workers: usize) -> anyhow::Result<Examined> {
        let (language, source) = match kind {
            Kind::Program(language, source) => (language, source),
            Kind::Unreadable(reason) => bail!("{reason}"),
            _ => unreachable!("it was skipped"),
        };
        let toolchain = self.toolchains[language].as_ref().map_err(|missing| anyhow!("{missing}"))?;
        let task = match row.task.map_or_else(|| self.match_by_sample(source, toolchain), |task| Ok(Ok(task)))? {
            Ok(task) => *row.task.insert(task),
            Err(reason) => {
                row.cause = Cause::Unmatched;
                return Ok(Examined::without_verdict(None, reason));
            }
        };
        match &self.sandbox {
            Some(sandbox) => sandbox.examine(&self.references[task], source, toolchain, workers),
            None => Examined::new(&self.references[task], source, toolchain.clone(), workers),
        }
    }

    fn match_by_sample(&self, source: &Path, toolchain: &Toolchain) -> anyhow::Result<Result<usize, String>> {
        matching::by_sample(&self.references, |samples| match &self.sandbox {
            Some(sandbox) => sandbox.run_on_samples(samples, source, toolchain),
            None => judge::run_on_samples(&Submission::Source(source.to_owned(), toolchain.clone()), samples),
        })
    }

    fn faults(&self) -> impl Iterator<Item = ReferenceFault> {
        self.references.iter().filter_map(Reference::fault)
    }

    fn stop_at_a_fatal_fault(&self) -> Result<(), ReferenceFault> {
        self.faults().find(|fault| fault.is_fatal).map_or(Ok(()), Err)
    }
}
