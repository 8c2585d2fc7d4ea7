//! A file that the user names for a report or a chart. A slip of the keyboard must not cost anyone their work.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use tempfile::{NamedTempFile, TempPath};
use walkdir::WalkDir;

use crate::engine::format::text::printable;
use crate::lab::judge::Language;

/// What is to be written.
#[derive(Clone, Copy)]
pub struct Kind {
    /// Whether a file is an earlier one of this kind.
    pub is_ours: fn(&Path) -> bool,
    /// If people edit such files, the earlier one is kept beside the new.
    pub may_be_edited: bool,
}

pub struct Destination {
    pub path: PathBuf,
    pub real_path: PathBuf,
    kind: Kind,
}

/// A whole report that is not yet in its place. A device or a pipe has had its own at once.
pub struct Draft<'a>(&'a Destination, Option<TempPath>);

impl Destination {
    /// Finds out now, and not after the work is done, whether the file may be written. `class` holds pupils' files.
    pub fn claim(path: &Path, kind: Kind, class: Option<&Path>) -> Result<Self> {
        let claim = || {
            let destination = Self { path: path.to_owned(), real_path: try_out(path)?, kind };
            destination.spare_work(class)?;
            destination.blank()?;
            anyhow::Ok(destination)
        };
        claim().with_context(|| cannot_write(path))
    }

    /// Writes the file whole or not at all.
    pub fn save(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.draft(write)?.put_in_place()
    }

    pub fn draft(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Draft<'_>> {
        let fill = |file: &File| {
            let mut writer = BufWriter::new(file);
            write(&mut writer).and_then(|()| writer.flush())
        };
        let draft = self.blank().and_then(|blank| match blank {
            Some(blank) => fill(blank.as_file()).and(blank.as_file().sync_all()).map(|()| Some(blank.into_temp_path())),
            None => fill(&File::create(&self.path)?).map(|()| None),
        });
        Ok(Draft(self, draft.with_context(|| cannot_write(&self.path))?))
    }

    /// A hidden file beside the destination, with its permissions or else the usual ones.
    fn blank(&self) -> io::Result<Option<NamedTempFile>> {
        let earlier = self.real_path.metadata().ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return Ok(None);
        }
        let folder = self.real_path.parent().unwrap_or(&self.real_path);
        let blank = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        earlier.map_or(Ok(()), |earlier| blank.as_file().set_permissions(earlier.permissions()))?;
        Ok(Some(blank))
    }

    fn spare_work(&self, class: Option<&Path>) -> Result<()> {
        let real = &self.real_path;
        ensure!(
            Language::of_submission(real).is_none(),
            "that is the name of a program, and a report never replaces one"
        );
        if !real.is_file() || (self.kind.is_ours)(real) {
            return Ok(());
        }
        ensure!(
            !class.is_some_and(|class| is_in(class, &self.path)),
            "it is one of the class's files, and a report never replaces one. Choose another name"
        );
        ensure!(
            real.metadata()?.len() == 0,
            "it holds something else, and a report replaces only an earlier one of its kind. Move it away, or choose \
             another name"
        );
        Ok(())
    }

    /// Returns the name that the earlier file now has too, if it has anything that the new one lacks.
    fn keep_earlier(&self, new: &Path) -> Result<Option<PathBuf>> {
        let real = &self.real_path;
        if !self.kind.may_be_edited || !(self.kind.is_ours)(real) || fs::read(real)? == fs::read(new)? {
            return Ok(None);
        }
        let copy = self.blank()?.context("it is no longer a file")?;
        fs::copy(real, &copy)?;
        let kept = unused_name(real, "earlier");
        copy.persist_noclobber(&kept).map_err(io::Error::from)?;
        Ok(Some(kept))
    }
}

impl Draft<'_> {
    pub fn put_in_place(self) -> Result<()> {
        let Self(destination, Some(draft)) = self else { return Ok(()) };
        let put = || {
            // The work took a while, and something else may have been saved there meanwhile.
            destination.spare_work(None)?;
            if let Some(kept) = destination.keep_earlier(&draft)? {
                let (path, kept) = (shown(&destination.path), shown(kept.file_name().unwrap_or_default().as_ref()));
                anstream::eprintln!("note: the earlier {path} is kept beside the new one, as {kept}.");
            }
            anyhow::Ok(draft.persist(&destination.real_path).map_err(io::Error::from)?)
        };
        put().with_context(|| cannot_write(&destination.path))
    }
}

/// `marks.earlier-1.csv` for `marks.csv`, with the first number that is free.
pub fn unused_name(path: &Path, word: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default();
    let mut names = (1..).map(|number| path.with_extension(format!("{word}-{number}")).with_added_extension(extension));
    names.find(|name| name.symlink_metadata().is_err()).expect("the numbers have no end")
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

/// Opens the file without changing it, and returns its real path.
fn try_out(path: &Path) -> Result<PathBuf> {
    let is_new = !path.exists();
    File::options().append(true).create(true).open(path)?;
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if is_new {
        fs::remove_file(&real)?;
    }
    Ok(real)
}

/// Whether a file lies in a folder, under this name or another.
fn is_in(folder: &Path, file: &Path) -> bool {
    let mut leading_to_it = file.ancestors().take_while(|path| !path.ends_with(".."));
    let mut contents = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    leading_to_it.any(|path| path.is_dir() && is_same_file(path, folder).unwrap_or(false))
        || contents.any(|path| path.is_file() && is_same_file(path, file).unwrap_or(false))
}
