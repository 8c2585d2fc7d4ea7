//! What a class has handed in: the files in a folder or a zip, and whose they are.

mod archive;
mod pupils;
mod words;

use std::fs::{self, DirEntry};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use itertools::Itertools;
use same_file::is_same_file;

use self::archive::Unpacker;
pub use self::pupils::{Label, Named, label};
pub use self::words::natural_order;
use super::page::OPENING;
use crate::lab::catalogue::Task;
use crate::lab::format::text;
use crate::lab::judge::Language;

/// Folders that editors, archivers and build tools leave beside a pupil's work.
const TOOLS_FOLDERS: [&str; 8] =
    ["__MACOSX", "__pycache__", "venv", "env", "site-packages", "CMakeFiles", "node_modules", "obj"];

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "xz", "bz2"];

pub struct File {
    /// The path within the upload, with `/` between its parts. A zip is a part like a folder.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Program(Language, PathBuf),
    /// With the reason.
    Unreadable(String),
    /// An archive that is not a zip.
    Sealed,
    /// Any other file that a person may have meant to hand in.
    Document,
    /// With what it is.
    Clutter(&'static str),
}

impl Kind {
    const LINK: Self = Self::Clutter("a link");

    /// For a file or a folder that is left alone for its name.
    fn of_clutter(name: &str, is_folder: bool) -> Option<Self> {
        let is_a_tool_s = is_folder && TOOLS_FOLDERS.contains(&name);
        name.starts_with('.').then_some("hidden").or(is_a_tool_s.then_some("a tool's folder")).map(Self::Clutter)
    }

    /// For a file that is neither a program nor a zip.
    fn of_other(name: &str) -> Self {
        if OTHER_ARCHIVES.iter().any(|extension| has_extension(name, extension)) {
            Self::Sealed
        } else {
            Self::Document
        }
    }

    fn unreadable(error: impl Into<anyhow::Error>) -> Self {
        Self::Unreadable(format!("cannot read it: {:#}", error.into()))
    }

    pub fn why_skipped(&self) -> Option<&'static str> {
        match self {
            Self::Program(..) | Self::Unreadable(_) => None,
            Self::Sealed => Some("an archive that is not a zip: unpack it first"),
            Self::Document => Some("not a program in a known language"),
            Self::Clutter(what) => Some(what),
        }
    }
}

impl File {
    pub fn language(&self) -> Option<Language> {
        if let Kind::Program(language, _) = self.kind { Some(language) } else { None }
    }
}

fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Everything in a folder or a zip, in order of name. Programs in zips are unpacked into `scratch`.
pub fn find(upload: &Path, tasks: &[Task], scratch: &Path) -> anyhow::Result<Vec<File>> {
    let mut walk = Walk { tasks, unpacker: Unpacker::new(scratch), files: Vec::new() };
    let shown = text::printable(&upload.to_string_lossy());
    if upload.is_file() {
        let is_a_program = Language::of_submission(upload).is_some();
        ensure!(
            !is_a_program,
            "{shown} is one program. Give a folder or a zip, or use `linear-lab check` on your own code"
        );
        return walk.unpacker.unpack(upload, "").with_context(|| format!("cannot read {shown}"));
    }
    let kind = if has_extension(&shown, "zip") { "" } else { "the folder " };
    walk.visit(upload, "").with_context(|| format!("cannot read {kind}{shown}"))?;
    Ok(walk.files)
}

struct Walk<'a> {
    tasks: &'a [Task],
    unpacker: Unpacker<'a>,
    files: Vec<File>,
}

impl Walk<'_> {
    fn visit(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        let entries: Vec<DirEntry> = fs::read_dir(folder)?.try_collect()?;
        for entry in entries.into_iter().sorted_by_key(DirEntry::file_name) {
            // An archive made on Windows often unpacks to names in CP1251.
            let own_name = text::decode(entry.file_name().as_encoded_bytes());
            let name = format!("{prefix}{own_name}");
            let kind = self.enter(&entry, &own_name, &name).unwrap_or_else(|error| Some(Kind::unreadable(error)));
            self.files.extend(kind.map(|kind| File { name, kind }));
        }
        Ok(())
    }

    /// Says what an entry is or, for a folder or a zip, adds what is in it.
    fn enter(&mut self, entry: &DirEntry, own_name: &str, name: &str) -> anyhow::Result<Option<Kind>> {
        let (path, kind) = (entry.path(), entry.file_type()?);
        // A link could show a pupil's program one of the teacher's files.
        let clutter = kind.is_symlink().then_some(Kind::LINK).or(Kind::of_clutter(own_name, kind.is_dir()));
        Ok(match Language::of_submission(&path) {
            _ if clutter.is_some() => clutter,
            _ if kind.is_dir() && self.is_a_problem(&path) => Some(Kind::Clutter("the problem's own folder")),
            _ if kind.is_dir() => self.visit(&path, &format!("{name}/")).map(|()| None)?,
            _ if !kind.is_file() => Some(Kind::Document),
            Some(language) => Some(Kind::Program(language, path)),
            None if has_extension(own_name, "zip") => {
                self.files.extend(self.unpacker.unpack(&path, &format!("{name}/"))?);
                None
            }
            None if has_extension(own_name, "html") && is_a_report(&path) => Some(Kind::Clutter("an earlier report")),
            None => Some(Kind::of_other(own_name)),
        })
    }

    fn is_a_problem(&self, folder: &Path) -> bool {
        self.tasks
            .iter()
            .any(|task| matches!(task, Task::Folder(own) if is_same_file(&own.path, folder).unwrap_or(false)))
    }
}

fn is_a_report(page: &Path) -> bool {
    let mut opening = [0; OPENING.len()];
    fs::File::open(page).and_then(|mut file| file.read_exact(&mut opening)).is_ok() && opening == OPENING.as_bytes()
}
