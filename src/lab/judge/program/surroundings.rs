//! A likeness of the user's folders, in which a command can run without touching their `input.txt` or `output.txt`.
//!
//! Links would not do: many programs follow the link to themselves, and then open the files that lie beside it.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use itertools::Itertools;

use crate::engine::judge::{FileNames, MIB};
use crate::lab::judge::build::find_program;
use crate::lab::judge::process;

/// How much is copied, besides the program itself. The rest is linked.
const COPIED_BYTES: u64 = 32 * MIB;
const COPIED_ENTRIES: usize = 1000;
const LINKS_IN_A_FOLDER: usize = 2000;

pub struct Surroundings {
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// The pupil's own file, as the command spells it and as it really lies.
    program: Option<(OsString, PathBuf)>,
    /// The current folder, and then the program's.
    homes: Vec<PathBuf>,
    /// Each folder comes before what it holds.
    entries: Vec<(PathBuf, Likeness)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Folder,
    Copy,
    Link,
}

impl Surroundings {
    pub fn survey(words: &[OsString], names: FileNames) -> anyhow::Result<Self> {
        let (first, arguments) = words.split_first().context("the command is empty")?;
        let executable = find_program(first).with_context(|| {
            format!("cannot run `{}`: it is neither on PATH nor an executable file", first.display())
        })?;
        let current = Path::new(".").canonicalize().context("cannot find the current folder")?;

        let real_file = |word: &OsStr| {
            let is_reserved = Path::new(word).file_name().is_some_and(|name| names.is_reserved(name));
            Some((word.to_owned(), Path::new(word).canonicalize().ok().filter(|real| real.is_file() && !is_reserved)?))
        };
        let pieces = arguments.iter().filter_map(|word| word.to_str()).flat_map(str::split_whitespace);
        let pieces = pieces.map(|piece| OsStr::new(piece.trim_matches(['\'', '"', ';'])));
        let script = arguments.iter().map(OsString::as_os_str).chain(pieces).find_map(real_file);
        // An installed tool must stay where it is, to find its own parts.
        let is_spelled_as_path = Path::new(first).components().count() > 1;
        let own_executable = real_file(executable.as_os_str()).filter(|(_, real)| {
            real.parent() == Some(&current)
                || is_spelled_as_path && (arguments.is_empty() || Path::new(first).is_relative())
        });
        let program = script.or(own_executable);

        let beside = program.as_ref().and_then(|(_, real)| real.parent()).map(Path::to_owned);
        let homes = [current].into_iter().chain(beside).dedup().collect_vec();
        let entries = plan(&homes, program.as_ref().map(|(_, real)| &**real), names);
        Ok(Self { executable, arguments: arguments.to_vec(), program, homes, entries })
    }

    /// Builds the likeness under `root`. Returns the folders there that stand for the current one and the program's.
    pub fn imitate(&self, root: &Path) -> io::Result<Vec<PathBuf>> {
        for (real, likeness) in &self.entries {
            let place = within(root, real);
            // A file that cannot be read is of no more use to the program than to us.
            match likeness {
                Likeness::Folder => fs::create_dir_all(place)?,
                Likeness::Copy => _ = process::between_spawns(|| copy(real, &place)),
                Likeness::Link => _ = process::link(real, &place),
            }
        }
        Ok(self.homes.iter().map(|home| within(root, home)).collect())
    }

    /// The command, with its paths leading into the likeness under `root`.
    pub fn words(&self, root: &Path) -> impl Iterator<Item = OsString> {
        let is_own = self.program.as_ref().filter(|(spelled, _)| *spelled == self.executable);
        let executable = is_own.map_or_else(|| self.executable.clone(), |(_, real)| within(root, real));
        [executable.into()].into_iter().chain(self.arguments.iter().map(move |word| self.redirect(word, root)))
    }

    fn redirect(&self, word: &OsStr, root: &Path) -> OsString {
        if let Some((spelled, real)) = &self.program {
            let place = within(root, real);
            if spelled == word {
                return place.into();
            }
            // Within a line for a shell, a path can be swapped only for one that needs no quotes.
            let is_plain = |text: &&str| text.chars().all(|it| it.is_alphanumeric() || "/._-".contains(it));
            if let (Some(line), Some(spelled), Some(place)) =
                (word.to_str(), spelled.to_str(), place.to_str().filter(is_plain))
                && Path::new(spelled).is_absolute()
                && line.contains(spelled)
            {
                return line.replace(spelled, place).into();
            }
        }
        let path = Path::new(word);
        let folder = path.parent().filter(|_| path.is_absolute()).and_then(|folder| folder.canonicalize().ok());
        match (folder.filter(|folder| self.homes.contains(folder)), path.file_name()) {
            (Some(home), Some(name)) => within(root, &home).join(name).into(),
            _ => word.to_owned(),
        }
    }

    /// One of the things beside the program that were too large to copy, on a system that has no links for them.
    pub fn left_out(&self) -> Option<&OsStr> {
        let is_near = |real: &Path| self.homes.iter().any(|home| real.starts_with(home));
        let (real, _) =
            self.entries.iter().find(|(real, it)| cfg!(windows) && *it == Likeness::Link && is_near(real))?;
        real.file_name()
    }
}

/// Copies what is nearest to the program, for as long as the allowance lasts.
fn plan(homes: &[PathBuf], program: Option<&Path>, names: FileNames) -> Vec<(PathBuf, Likeness)> {
    let trunk = homes.iter().rev().flat_map(|home| home.ancestors()).unique().collect_vec();
    let mut entries = trunk.iter().map(|&folder| (folder.to_owned(), Likeness::Folder)).collect_vec();
    entries.extend(program.map(|program| (program.to_owned(), Likeness::Copy)));
    let (mut bytes, mut count) = (COPIED_BYTES, COPIED_ENTRIES);
    let mut queue: VecDeque<_> =
        trunk.iter().map(|&folder| (folder.to_owned(), homes.iter().any(|home| home == folder))).collect();
    while let Some((folder, is_near)) = queue.pop_front() {
        let found = fs::read_dir(folder).into_iter().flatten().flatten().take(LINKS_IN_A_FOLDER);
        let paths = found.filter(|entry| !names.is_reserved(&entry.file_name())).map(|entry| entry.path());
        let paths = paths.filter(|path| !trunk.contains(&&**path) && Some(&**path) != program);
        let weighed = paths.map(|path| (is_near.then(|| path.metadata().ok()).flatten(), path));
        for (metadata, path) in weighed.sorted_by_key(|(it, _)| it.as_ref().map(|it| (it.is_dir(), it.len()))) {
            let likeness = match metadata.filter(|_| count > 0) {
                Some(file) if file.is_file() && file.len() <= bytes => {
                    (bytes, count) = (bytes - file.len(), count - 1);
                    Likeness::Copy
                }
                Some(folder) if folder.is_dir() && !path.is_symlink() => {
                    count -= 1;
                    queue.push_back((path.clone(), true));
                    Likeness::Folder
                }
                _ => Likeness::Link,
            };
            entries.push((path, likeness));
        }
    }
    entries
}

/// The place of a real path in the likeness. A drive becomes a folder.
fn within(root: &Path, real: &Path) -> PathBuf {
    let parts = real.components().filter_map(|part| match part {
        Component::Prefix(drive) => Some(drive.as_os_str().to_string_lossy().replace(['\\', '?', ':', '.'], "").into()),
        Component::Normal(name) => Some(name.to_owned()),
        _ => None,
    });
    root.join(parts.collect::<PathBuf>())
}

/// The date is kept, or a build tool would take the copy for a change.
fn copy(real: &Path, place: &Path) -> io::Result<()> {
    fs::copy(real, place)?;
    File::options().read(true).write(cfg!(windows)).open(place)?.set_modified(real.metadata()?.modified()?)
}
