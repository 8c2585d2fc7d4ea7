//! The programs that start in a race.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::entrant::Role;
use super::labels::label;
use crate::engine::catalogue::Task;
use crate::lab::judge::{Language, Shelf, Submission, Toolchain};

pub struct Starter {
    pub name: String,
    pub role: Role,
    pub submission: Submission,
}

/// The problem's own solutions, unless they race as functions, and then each source once.
///
/// A missing file or compiler is found now, and not in the middle of the race.
pub fn lineup(task: Task, sources: &[PathBuf]) -> Result<Vec<Starter>> {
    let (mut starters, mut files) = (Vec::new(), Vec::new());
    match task {
        Task::Course(_) => {}
        // As processes they can be stopped, and they read and print as the pupils' programs do.
        Task::Exercise(exercise) => {
            let this = std::env::current_exe().context("cannot find linear-lab's own file")?;
            for (name, role, flag) in [("naive", Role::Naive, Some("--naive")), ("fast", Role::Fast, None)] {
                let arguments = ["solve", exercise.name].into_iter().chain(flag).map(Into::into);
                let submission = Submission::Command([this.clone().into()].into_iter().chain(arguments).collect());
                starters.push(Starter { name: name.to_owned(), role, submission });
            }
        }
        Task::Folder(folder) => {
            let Shelf { naive, fast, .. } = Shelf::of(folder)?;
            files.extend([(naive, Role::Naive)].into_iter().chain(fast.map(|fast| (fast, Role::Fast))));
        }
    }
    files.extend(sources.iter().map(|source| (source.clone(), Role::Source)));
    let files = files.into_iter().unique_by(|(path, _)| path.canonicalize().unwrap_or_else(|_| path.clone()));
    let (paths, roles): (Vec<_>, Vec<_>) = files.unzip();

    let mut toolchains = HashMap::new();
    for (path, role) in paths.iter().zip(roles) {
        let language = Language::of_named_file(path, "Name the source files one by one")?;
        let toolchain = match toolchains.entry(language) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Toolchain::find(language)?),
        };
        let submission = Submission::Source(path.clone(), toolchain.clone());
        starters.push(Starter { name: label(path, &paths), role, submission });
    }
    Ok(starters)
}
