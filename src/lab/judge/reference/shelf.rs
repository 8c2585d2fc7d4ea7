//! Finds the programs in a problem's folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use itertools::Itertools;

use super::comment::first_comment;
use crate::engine::catalogue::Folder;
use crate::engine::format::text::{clip, decode, printable};
use crate::engine::judge::Named;
use crate::lab::judge::build::{Language, Source, Toolchain};
use crate::lab::judge::program::Submission;

pub struct Shelf {
    pub naive: PathBuf,
    pub fast: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// In order of name.
    pub mistakes: Vec<Wrong>,
}

/// A program in `mistakes/`.
pub struct Wrong {
    pub path: PathBuf,
    pub named: Named,
}

impl Shelf {
    pub fn of(folder: &Folder) -> anyhow::Result<Self> {
        let place = printable(&folder.path.to_string_lossy());
        let files = programs_in(&folder.path).with_context(|| format!("cannot read the folder {place}"))?;
        let called = |stem: &str| {
            let is_called = |path: &&PathBuf| path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem));
            match files.iter().filter(is_called).at_most_one() {
                Ok(path) => Ok(path.cloned()),
                Err(several) => {
                    bail!("{place} has {}. Keep only one of them", several.map(|it| file_name(it)).join(" and "))
                }
            }
        };
        let naive = called("naive")?.with_context(|| {
            format!(
                "{place} has no brute force. Add one, called naive.py or the like. The languages are {}",
                Language::list()
            )
        })?;
        let mistakes = match programs_in(&folder.path.join("mistakes")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            found => found.with_context(|| format!("cannot read the mistakes in {place}"))?,
        };
        let mistakes = mistakes.into_iter().map(Wrong::read).try_collect()?;
        let checker = called("checker")?;
        // Left unused, it would have right answers marked as wrong.
        if let (None, Some(misnamed)) = (&checker, called("check")?) {
            bail!(
                "{place} has {}, but a checker is called checker.*, and exits with 42 for right or 43 for wrong. \
                 Rename it, or move it away",
                file_name(&misnamed)
            );
        }
        Ok(Self { naive, fast: called("fast")?, checker, mistakes })
    }
}

impl Wrong {
    fn read(path: PathBuf) -> anyhow::Result<Self> {
        let source = Source::read(&path)?;
        let comment = Language::of(&path).and_then(|language| first_comment(&source.text, language));
        let explanation = comment.unwrap_or_else(|| format!("It does what mistakes/{} does.", file_name(&path)));
        let name = printable(&decode(path.file_stem().unwrap_or_default().as_encoded_bytes()));
        Ok(Self { path, named: Named { name, explanation: clip(&explanation, 600) } })
    }
}

/// One of a folder's programs, with the tool that builds it.
pub fn own_program(path: &Path) -> anyhow::Result<Submission> {
    let toolchain = Toolchain::find(Language::of(path).context("not a program")?);
    let toolchain = toolchain.with_context(|| format!("cannot run the problem's {}", file_name(path)))?;
    Ok(Submission::Source(path.to_owned(), toolchain))
}

pub fn file_name(path: &Path) -> String {
    printable(&decode(path.file_name().unwrap_or_default().as_encoded_bytes()))
}

/// Editors and archivers leave hidden copies beside a file, which are no programs.
fn programs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths: Vec<_> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
    Ok(paths
        .into_iter()
        .filter(|path| Language::of(path).is_some() && !file_name(path).starts_with('.'))
        .sorted()
        .collect())
}
