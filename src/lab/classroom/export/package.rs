//! A package's folder or zip file, which appears only once it is whole.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use regex::bytes::Regex;
use tempfile::{TempDir, TempPath};

use super::archive;
use crate::engine::format::text::printable;

#[derive(Clone, Copy)]
pub enum Packing {
    Folder,
    Zip,
}

pub struct Package {
    path: PathBuf,
    packing: Packing,
    staging: TempDir,
}

impl Package {
    /// Finds out now, and not after the work is done, whether it may be written.
    pub fn begin(parent: &Path, problem: &str, packing: Packing) -> Result<Self> {
        let path = parent.join(short_name(problem));
        let (is_reusable, path, remark) = match packing {
            Packing::Folder => (is_empty_folder(&path), path, " and is not an empty folder"),
            Packing::Zip => (false, path.with_extension("zip"), ""),
        };
        ensure!(
            is_reusable || path.symlink_metadata().is_err(),
            "{} already exists{remark}; move it away, or choose another FOLDER",
            printable(&path.to_string_lossy())
        );
        let staging = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
        Ok(Self { staging: staging.with_context(|| cannot_write(&path))?, path, packing })
    }

    pub fn add(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        self.create(name, |path| fs::write(path, contents))
    }

    /// The format takes a `.py` file for Python 2, unless its first line says otherwise.
    pub fn add_program(&self, name: &str, source: &[u8]) -> Result<()> {
        if name.ends_with(".py") { self.add(name, as_python_3(source)) } else { self.add(name, source) }
    }

    pub fn add_script(&self, name: &str, commands: &str) -> Result<()> {
        self.create(name, |path| {
            fs::write(path, format!("#!/bin/sh\n{commands}\n"))?;
            #[cfg(unix)]
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            Ok(())
        })
    }

    /// Gives a file a second name, or a copy where there are no links. `original` is relative to the new name's folder.
    pub fn add_link(&self, name: &str, original: &str) -> Result<()> {
        self.create(name, |path| {
            #[cfg(unix)]
            if std::os::unix::fs::symlink(original, path).is_ok() {
                return Ok(());
            }
            fs::copy(path.with_file_name(original), path).map(drop)
        })
    }

    pub fn finish(self) -> Result<PathBuf> {
        let placed = match self.packing {
            Packing::Folder => self.place_folder(),
            Packing::Zip => self.place_zip(),
        };
        placed.with_context(|| cannot_write(&self.path))?;
        Ok(self.path)
    }

    fn place_folder(&self) -> Result<()> {
        if self.path.exists() {
            // Only an empty folder can be removed in this way.
            fs::remove_dir(&self.path)?;
        }
        Ok(fs::rename(self.draft(), &self.path)?)
    }

    fn place_zip(&self) -> Result<()> {
        let file = self.draft().with_extension("zip");
        archive::zip(&self.draft(), &file)?;
        Ok(TempPath::try_from_path(file)?.persist_noclobber(&self.path).map_err(io::Error::from)?)
    }

    fn create(&self, name: &str, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let path = self.draft().join(name);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write(&path));
        written.with_context(|| cannot_write(&self.path))
    }

    /// The temporary folder itself is for its owner's eyes only.
    fn draft(&self) -> PathBuf {
        self.staging.path().join("package")
    }
}

/// A line that declares the encoding counts only as the first or the second, so it moves up.
fn as_python_3(source: &[u8]) -> Vec<u8> {
    let opening = Regex::new(r"(?-u)\A(?:#!.*\n|(.*\n)(#.*coding[:=].*\n))?").expect("it is valid");
    opening.replace(source, b"#!/usr/bin/env python3\n$2$1").into_owned()
}

fn is_empty_folder(path: &Path) -> bool {
    path.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(&path.to_string_lossy()))
}

/// The format allows only small Latin letters and digits in a package's name.
fn short_name(problem: &str) -> String {
    let name = problem.replace(|letter: char| !letter.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    if name.contains(char::is_alphabetic) { name } else { format!("problem{name}") }
}

#[test]
fn python_says_its_version_first_and_its_encoding_second() {
    let sources = ["n = 1\n", "#!/usr/bin/python\n# coding: cp1251\n", "# Ties.\n# coding: cp1251\n"];
    let rests = ["n = 1\n", "# coding: cp1251\n", "# coding: cp1251\n# Ties.\n"];
    for (source, rest) in sources.into_iter().zip(rests) {
        assert_eq!(as_python_3(source.as_bytes()), format!("#!/usr/bin/env python3\n{rest}").as_bytes());
    }
}

#[test]
fn any_name_becomes_one_that_the_format_allows() {
    assert_eq!(["Running-Max", "задача 7", ".."].map(short_name), ["runningmax", "problem7", "problem"]);
}
