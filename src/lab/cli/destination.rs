//! A file that the user names for a report or a chart. A slip of the keyboard must not cost anyone their work.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use walkdir::WalkDir;

use crate::lab::format::text::printable;
use crate::lab::judge::Language;

/// What is to be written.
pub struct Kind {
    pub extensions: &'static [&'static str],
    /// How every file of this kind begins, in every release.
    pub opening: &'static str,
}

pub struct Destination {
    path: PathBuf,
    pub real_path: PathBuf,
}

impl Destination {
    /// Finds out now, and not after the work is done, whether the file may be written. `class` holds pupils' files.
    pub fn claim(path: &Path, kind: &Kind, class: Option<&Path>) -> Result<Self> {
        let real_path = try_out(path).and_then(|real| spare_work(path, &real, kind, class).map(|()| real));
        Ok(Self { path: path.to_owned(), real_path: real_path.with_context(|| cannot_write(path))? })
    }

    pub fn save(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<()> {
        let file = File::create(&self.path).map(BufWriter::new);
        file.and_then(|mut file| write(&mut file).and_then(|()| file.flush())).with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(&path.to_string_lossy()))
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

fn spare_work(path: &Path, real: &Path, kind: &Kind, class: Option<&Path>) -> Result<()> {
    ensure!(Language::of_submission(real).is_none(), "that is the name of a program, and a report never replaces one");
    if !real.is_file() {
        return Ok(());
    }
    let mut opening = Vec::new();
    File::open(real)?.take(kind.opening.len() as u64).read_to_end(&mut opening)?;
    if opening == kind.opening.as_bytes() {
        return Ok(());
    }
    ensure!(
        !class.is_some_and(|class| is_in(class, path)),
        "it is one of the class's files, and a report never replaces one. Choose another name"
    );
    let advice = kind.extensions.first().map(|own| format!("a name that ends in .{own}"));
    let extension = real.extension().unwrap_or_default();
    ensure!(
        opening.is_empty() || kind.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own)),
        "it holds something else, which a report never replaces. Remove it, or choose {}",
        advice.as_deref().unwrap_or("another folder")
    );
    Ok(())
}

/// Whether a file lies in a folder, under this name or another.
fn is_in(folder: &Path, file: &Path) -> bool {
    let mut leading_to_it = file.ancestors().take_while(|path| !path.ends_with(".."));
    let mut contents = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    leading_to_it.any(|path| path.is_dir() && is_same_file(path, folder).unwrap_or(false))
        || contents.any(|path| path.is_file() && is_same_file(path, file).unwrap_or(false))
}
