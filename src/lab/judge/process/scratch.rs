//! Temporary folders in which a program may have done anything.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use walkdir::WalkDir;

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

/// Roughly how many bytes lie at and under these paths. The count stops once it is past `enough`.
pub fn weigh(paths: impl IntoIterator<Item = PathBuf>, enough: u64) -> u64 {
    // Empty files fill a disk too.
    const ENTRY: u64 = 256;
    let mut total = 0;
    for entry in paths.into_iter().flat_map(|path| WalkDir::new(path).follow_root_links(false)).flatten() {
        total += ENTRY + entry.metadata().ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len());
        if total > enough {
            break;
        }
    }
    total
}
