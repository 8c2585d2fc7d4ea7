//! The folder in which a program runs, and its files for input and output.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::engine::judge::FileNames;
use crate::lab::judge::process::{self, Scratch};

/// A working folder, used by one run at a time.
pub struct Folder {
    scratch: Scratch,
    names: FileNames,
    /// The working folder, and then the program's own if that is another.
    homes: Vec<PathBuf>,
    /// What lies in them before any run, and stays.
    furniture: HashSet<PathBuf>,
}

impl Folder {
    /// `furnish` is given an empty folder, and returns the homes that it has made there.
    pub fn new(names: FileNames, furnish: impl FnOnce(&Path) -> io::Result<Vec<PathBuf>>) -> anyhow::Result<Self> {
        let mut folder = Self { scratch: Scratch::new()?, names, homes: Vec::new(), furniture: HashSet::new() };
        fs::create_dir(folder.root())?;
        fs::create_dir(folder.temporary())?;
        folder.homes = furnish(&folder.root())?;
        folder.furniture = folder.entries().collect();
        Ok(folder)
    }

    pub fn root(&self) -> PathBuf {
        self.scratch.path().join("run")
    }

    pub fn working(&self) -> &Path {
        &self.homes[0]
    }

    /// A place for the program's own temporary files, which go when this folder does.
    pub fn temporary(&self) -> PathBuf {
        self.scratch.path().join("tmp")
    }

    fn entries(&self) -> impl Iterator<Item = PathBuf> {
        self.homes.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path())
    }

    fn named(path: &Path, test: impl Fn(&OsStr) -> bool) -> bool {
        path.file_name().is_some_and(test)
    }

    /// Offers the input under every name that a program may look for, and opens it.
    pub fn offer(&self, input: &str) -> io::Result<File> {
        let original = self.scratch.path().join("input");
        fs::write(&original, input)?;
        for (home, name) in itertools::iproduct!(&self.homes, self.names.inputs()) {
            duplicate(&original, &home.join(name))?;
        }
        File::open(original)
    }

    /// Roughly how many bytes the run has written. The count stops once it is past `enough`.
    pub fn written(&self, enough: u64) -> u64 {
        let is_new =
            |path: &PathBuf| !self.furniture.contains(path) && !Self::named(path, |it| self.names.is_input(it));
        process::weigh(self.entries().filter(is_new), enough)
    }

    /// The first `limit` bytes of the output file, if the program wrote anything there.
    pub fn output(&self, limit: u64) -> Option<Vec<u8>> {
        self.entries()
            .filter(|path| Self::named(path, |name| self.names.is_output(name)))
            .filter(|path| path.symlink_metadata().is_ok_and(|it| it.is_file()))
            .filter_map(|path| process::read_part(&File::open(path).ok()?, 0, limit).ok())
            .max_by_key(Vec::len)
            .filter(|bytes| !bytes.is_empty())
    }

    /// Removes all that a run has left, so that the next one cannot depend on it. Returns whether it is as new.
    pub fn clear(&self) -> bool {
        let (kept, left): (Vec<_>, Vec<_>) = self.entries().partition(|path| self.furniture.contains(path));
        // Some file systems flush a file to the disk when it is overwritten, which a new file avoids.
        let mut unwanted = left.into_iter().chain([self.scratch.path().join("input")]);
        unwanted.all(|path| Scratch::remove(&path).is_ok()) && kept.len() == self.furniture.len()
    }
}

/// Gives one of our own files a second name.
pub fn duplicate(original: &Path, place: &Path) -> io::Result<()> {
    match fs::hard_link(original, place) {
        // Some file systems ignore letter case, and some have no links.
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            process::between_spawns(|| fs::copy(original, place).map(drop))
        }
        _ => Ok(()),
    }
}
