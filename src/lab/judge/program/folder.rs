//! The folder in which a program runs, and its files for input and output.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::lab::judge::process::{self, Scratch};

/// The user's own folder, whose files a command expects to find around it.
pub struct Surroundings {
    pub folder: PathBuf,
    /// How many folders above it the command reaches with `..`.
    pub levels: usize,
}

/// A working folder, used by one run at a time.
pub struct Folder {
    scratch: Scratch,
    path: PathBuf,
    problem: &'static str,
    /// The links to the user's files, which stay from run to run.
    borrowed: HashSet<OsString>,
}

impl Folder {
    pub fn new(problem: &'static str, surroundings: Option<&Surroundings>) -> anyhow::Result<Self> {
        let scratch = Scratch::new()?;
        let mut folder = Self { path: scratch.path().join("run"), scratch, problem, borrowed: HashSet::new() };
        fs::create_dir(&folder.path)?;
        fs::create_dir(folder.temporary())?;
        if let Some(surroundings) = surroundings {
            folder.imitate(surroundings)?;
        }
        Ok(folder)
    }

    /// Links to the user's files, so that relative paths work and yet each run has an `input.txt` of its own.
    fn imitate(&mut self, Surroundings { folder, levels }: &Surroundings) -> io::Result<()> {
        let reached: Vec<&Path> = folder.ancestors().take(levels + 1).collect();
        for (level, real) in reached.iter().enumerate().rev() {
            let inner = level.checked_sub(1).and_then(|level| reached[level].file_name());
            for entry in fs::read_dir(real).into_iter().flatten().flatten() {
                let name = entry.file_name();
                let is_ours =
                    inner.map_or_else(|| self.is_input(&name) || self.is_output(&name), |inner| name == inner);
                if !is_ours && process::link(&entry.path(), &self.path.join(&name)).is_ok() && level == 0 {
                    self.borrowed.insert(name);
                }
            }
            if let Some(inner) = inner {
                self.path.push(inner);
                fs::create_dir(&self.path)?;
            }
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A place for the program's own temporary files, which go when this folder does.
    pub fn temporary(&self) -> PathBuf {
        self.scratch.path().join("tmp")
    }

    fn is_input(&self, name: &OsStr) -> bool {
        name.eq_ignore_ascii_case("input.txt") || name.eq_ignore_ascii_case(format!("{}.in", self.problem))
    }

    fn is_output(&self, name: &OsStr) -> bool {
        name.eq_ignore_ascii_case("output.txt") || name.eq_ignore_ascii_case(format!("{}.out", self.problem))
    }

    /// Offers the input under every name that a program may look for, and opens it.
    pub fn offer(&self, input: &str) -> io::Result<File> {
        let original = self.scratch.path().join("input");
        fs::write(&original, input)?;
        let own = format!("{}.in", self.problem);
        for name in ["input.txt", "INPUT.TXT", "Input.txt", "INPUT.txt", &own, &own.to_uppercase()] {
            let path = self.path.join(name);
            match process::link(&original, &path) {
                // Some file systems ignore letter case, and some have no links.
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => fs::write(&path, input)?,
                _ => {}
            }
        }
        File::open(original)
    }

    /// The first `limit` bytes of the output file, if the program wrote anything there.
    pub fn output(&self, limit: u64) -> Option<Vec<u8>> {
        let entries = fs::read_dir(&self.path).ok()?.flatten();
        entries
            .filter(|entry| self.is_output(&entry.file_name()) && entry.file_type().is_ok_and(|kind| kind.is_file()))
            .filter_map(|entry| process::read_part(&File::open(entry.path()).ok()?, 0, limit).ok())
            .max_by_key(Vec::len)
            .filter(|bytes| !bytes.is_empty())
    }

    /// Removes all that a run has left, so that the next one cannot depend on it.
    pub fn clear(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if !self.borrowed.contains(&entry.file_name()) {
                Scratch::remove(&entry.path())?;
            }
        }
        // Some file systems flush a file to the disk when it is overwritten, which a new file avoids.
        fs::remove_file(self.scratch.path().join("input"))
    }
}
