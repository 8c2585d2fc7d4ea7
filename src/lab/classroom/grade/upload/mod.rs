//! What a class has handed in: the files in a folder or a zip, and whose they are.

mod archive;
mod encoding;
mod pupils;
mod words;

use std::fmt::Display;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use itertools::Itertools;
use same_file::is_same_file;

pub use self::encoding::NameEncoding;
use self::encoding::Names;
pub use self::pupils::{Label, Named, Pattern};
pub use self::words::natural_order;
use super::reports;
use crate::engine::catalogue::Task;
use crate::engine::format::text;
use crate::lab::judge::Language;
use crate::lab::judge::process::Scratch;

/// Folders that editors, archivers and build tools leave beside a pupil's work.
const TOOLS_FOLDERS: [&str; 8] =
    ["__MACOSX", "__pycache__", "venv", "env", "site-packages", "CMakeFiles", "node_modules", "obj"];

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "xz", "bz2"];

pub struct Upload {
    pub path: PathBuf,
    /// In order of name.
    pub files: Vec<(File, Label)>,
    /// How the paths were read, for the head of a report.
    pub remarks: Vec<String>,
    /// It holds the programs that came in zips.
    pub unpacked: Scratch,
}

pub struct File {
    /// The path within the upload, with `/` between its parts. A zip is a part like a folder.
    pub name: String,
    pub kind: Kind,
    /// Whether its zip has an earlier entry of the same name, so that it was given a number.
    pub is_a_twin: bool,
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
    fn new(name: String, kind: Kind) -> Self {
        Self { name, kind, is_a_twin: false }
    }

    pub fn language(&self) -> Option<Language> {
        if let Kind::Program(language, _) = self.kind { Some(language) } else { None }
    }
}

fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// `a.py.txt` is `a` and `.py.txt`.
fn split_extension(path: &str) -> (&str, &str) {
    let is_doubled = has_extension(path, "txt") && Language::of_submission(path.as_ref()).is_some();
    let stem = |path: &str| Path::new(path).extension().map_or(path.len(), |it| path.len() - it.len() - 1);
    path.split_at(if is_doubled { stem(&path[..stem(path)]) } else { stem(path) })
}

impl Upload {
    /// Finds everything in a folder or a zip, and whose it is.
    pub fn open(
        path: &Path,
        tasks: &[Task],
        layout: Option<&Pattern>,
        encoding: Option<NameEncoding>,
    ) -> anyhow::Result<Self> {
        let (unpacked, names) = (Scratch::new()?, Names::new(encoding));
        let files = find(path, Walk { tasks, names: &names, scratch: unpacked.path(), files: Vec::new() })?;
        let (labels, mut remarks) = pupils::label(&files, tasks, layout)?;
        remarks.extend(names.remark());
        let twins = files.iter().filter(|file| file.is_a_twin).map(|file| &file.name).collect_vec();
        remarks.extend((!twins.is_empty()).then(|| {
            format!("A zip has the same name more than once, so the later files are numbered: {}.", some_of(twins))
        }));
        let remarks = remarks.iter().map(|remark| text::printable(remark)).collect();
        Ok(Self { path: path.to_owned(), files: files.into_iter().zip(labels).collect(), remarks, unpacked })
    }
}

/// A list that stays short: "a, b, c and 7 more".
fn some_of(items: Vec<impl Display>) -> String {
    const SHOWN: usize = 6;
    let list = items.iter().take(SHOWN).join(", ");
    if items.len() > SHOWN { format!("{list} and {} more", items.len() - SHOWN) } else { list }
}

fn find(upload: &Path, mut walk: Walk) -> anyhow::Result<Vec<File>> {
    let shown = text::printable(&upload.to_string_lossy());
    if upload.is_file() {
        ensure!(
            Language::of_submission(upload).is_none(),
            "{shown} is one program. Give a folder or a zip, or use `linear-lab check` on your own code"
        );
        walk.files =
            archive::unpack(upload, "", walk.scratch, walk.names).with_context(|| format!("cannot read {shown}"))?;
    } else {
        let kind = if has_extension(&shown, "zip") { "" } else { "the folder " };
        walk.visit(upload, "").with_context(|| format!("cannot read {kind}{shown}"))?;
    }
    if walk.files.iter().all(|file| file.language().is_none()) {
        let reasons = walk.files.iter().take(10).map(|file| {
            let reason = if let Kind::Unreadable(reason) = &file.kind { Some(&**reason) } else { None };
            text::printable(&format!("  {}: {}", file.name, reason.or(file.kind.why_skipped()).unwrap_or_default()))
        });
        let headline = format!("{shown} has no program to grade, so nothing was written");
        bail!("{}", [headline].into_iter().chain(reasons).join("\n"));
    }
    Ok(walk.files)
}

struct Walk<'a> {
    tasks: &'a [Task],
    names: &'a Names,
    scratch: &'a Path,
    files: Vec<File>,
}

impl Walk<'_> {
    fn visit(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        let entries: Vec<DirEntry> = fs::read_dir(folder)?.try_collect()?;
        for entry in entries.into_iter().sorted_by_key(DirEntry::file_name) {
            let own_name = self.names.on_disk(&entry.file_name());
            let name = format!("{prefix}{own_name}");
            let kind = self.enter(&entry, &own_name, &name).unwrap_or_else(|error| Some(Kind::unreadable(error)));
            self.files.extend(kind.map(|kind| File::new(name, kind)));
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
                self.files.extend(archive::unpack(&path, &format!("{name}/"), self.scratch, self.names)?);
                None
            }
            None if reports::is_any(&path) => Some(Kind::Clutter("an earlier report")),
            None => Some(Kind::of_other(own_name)),
        })
    }

    fn is_a_problem(&self, folder: &Path) -> bool {
        self.tasks
            .iter()
            .any(|task| matches!(task, Task::Folder(own) if is_same_file(&own.path, folder).unwrap_or(false)))
    }
}
