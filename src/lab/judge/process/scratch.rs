//! Temporary folders in which a program may have done anything.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::platform;

/// A temporary folder. Dropping it stops what was left running and removes what was left lying.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> anyhow::Result<Self> {
        let folder = tempfile::Builder::new().prefix("linear-lab-").tempdir();
        let folder = folder.context("cannot create a temporary folder")?;
        Ok(Self(std::path::absolute(folder.keep())?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Removes a file, or a folder with its contents, whatever their permissions. Links are not followed.
    pub fn remove(path: &Path) -> io::Result<()> {
        if !path.symlink_metadata()?.is_dir() {
            return fs::remove_file(path);
        }
        fs::remove_dir_all(path).or_else(|_| {
            platform::unlock(path)?;
            fs::read_dir(path)?.try_for_each(|entry| Self::remove(&entry?.path()))?;
            fs::remove_dir(path)
        })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        platform::stop_strays();
        // There is nobody to tell of a failure here, and the verdict stands without it.
        let _ = Self::remove(&self.0);
    }
}

/// Roughly how many bytes lie under a folder. The count stops once it is past `enough`.
pub fn weigh(folder: &Path, enough: u64) -> u64 {
    // Empty files fill a disk too.
    const ENTRY: u64 = 256;
    let mut total = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.file_type() {
                Ok(kind) if kind.is_symlink() => continue,
                Ok(kind) if kind.is_dir() => folders.push(entry.path()),
                _ => total += entry.metadata().map_or(0, |metadata| metadata.len()),
            }
            total += ENTRY;
            if total > enough {
                return total;
            }
        }
    }
    total
}
