//! Unpacks the programs in a zip. No path in it is ever used as a path, so nothing can land outside the scratch folder.

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::IBM866;
use itertools::Itertools;
use zip::ZipArchive;
use zip::read::ZipFile;

use super::{File, Kind, has_extension};
use crate::lab::judge::process::{MIB, Scratch};
use crate::lab::judge::{Language, Source};

/// For all of a class's zips together. Only programs and further zips are unpacked, and so only they count.
const MOST_BYTES: u64 = 512 * MIB;
/// For all of them together too. A hidden folder, or a tool's, counts as one.
const MOST_FILES: usize = 5000;
const MOST_ENTRIES: usize = 100_000;
const LONGEST_PATH: usize = 1024;
const MOST_PARTS: usize = 64;
/// A class's zip may hold a pupil's, and that may hold one more.
const DEEPEST: usize = 3;

type Zip = ZipArchive<BufReader<fs::File>>;

#[derive(Clone, Copy)]
pub struct Unpacker<'a> {
    scratch: &'a Path,
    bytes: u64,
    files: usize,
    depth: usize,
}

/// A file in a zip, or a folder that is left alone.
struct Entry {
    parts: Vec<String>,
    plan: Plan,
}

enum Plan {
    List(Kind),
    /// A program or, with no language, a zip.
    Unpack {
        index: usize,
        size: u64,
        language: Option<Language>,
    },
}

impl<'a> Unpacker<'a> {
    pub fn new(scratch: &'a Path) -> Self {
        Self { scratch, bytes: 0, files: 0, depth: 0 }
    }

    /// The files in a zip, in order of name. One that is refused uses up none of the limits.
    pub fn unpack(&mut self, path: &Path, prefix: &str) -> Result<Vec<File>> {
        ensure!(self.depth < DEEPEST, "zips are opened only {DEEPEST} deep");
        let reader = BufReader::new(fs::File::open(path)?);
        let mut zip = Zip::new(reader).context("it is not a zip, or it is damaged")?;
        let entries = entries(&zip)?;
        let size = |entry: &Entry| if let Plan::Unpack { size, .. } = entry.plan { size } else { 0 };
        let bytes = entries.iter().map(size).fold(self.bytes, u64::saturating_add);
        ensure!(
            bytes <= MOST_BYTES,
            "a class's zips may unpack to {} MiB, and this one goes past that",
            MOST_BYTES / MIB
        );
        let files = self.files + entries.len();
        ensure!(files <= MOST_FILES, "a class's zips may hold {MOST_FILES} files, and this one goes past that");

        let (mut inside, mut found) = (Self { bytes, files, depth: self.depth + 1, ..*self }, Vec::new());
        for entry in entries {
            let name = format!("{prefix}{}", entry.parts.join("/"));
            let taken = inside.take(&mut zip, entry, name.clone());
            found.extend(taken.unwrap_or_else(|error| vec![File { name, kind: Kind::unreadable(error) }]));
        }
        *self = Self { depth: self.depth, ..inside };
        Ok(found)
    }

    fn take(&mut self, zip: &mut Zip, Entry { parts, plan }: Entry, name: String) -> Result<Vec<File>> {
        let (index, language) = match plan {
            Plan::List(kind) => return Ok(vec![File { name, kind }]),
            Plan::Unpack { index, language, .. } => (index, language),
        };
        let path = self.save(zip.by_index(index)?, parts.last().map_or("", String::as_str))?;
        if let Some(language) = language {
            return Ok(vec![File { name, kind: Kind::Program(language, path) }]);
        }
        let files = self.unpack(&path, &format!("{name}/"));
        Scratch::remove(&path)?;
        files
    }

    /// The file keeps the end of its name, which tells its language and shows in a compiler's messages.
    fn save(&self, mut contents: ZipFile<impl Read>, name: &str) -> Result<PathBuf> {
        let folder = tempfile::tempdir_in(self.scratch).context("cannot create a temporary folder")?;
        let path = folder.path().join(sanitize_filename::sanitize(name.chars().tail(60).collect::<String>()));
        let size = contents.size();
        let copied = io::copy(&mut contents.by_ref().take(size + 1), &mut fs::File::create_new(&path)?)?;
        ensure!(copied <= size, "it is longer than its zip says");
        _ = folder.keep();
        Ok(path)
    }
}

fn entries(zip: &Zip) -> Result<Vec<Entry>> {
    ensure!(zip.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries, which is the limit");
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        let mut parts = parts(entry.name_raw());
        let is_short = entry.name_raw().len() <= LONGEST_PATH && parts.len() <= MOST_PARTS;
        ensure!(is_short, "a path in it has more than {LONGEST_PATH} bytes or {MOST_PARTS} parts, which is the limit");
        let Some(name) = parts.last().filter(|_| !entry.is_dir()) else { continue };
        let (size, language) = (entry.size(), Language::of_submission(name.as_ref()));
        let mut clutter =
            (1..).zip(&parts).filter_map(|(end, part)| Some((end, Kind::of_clutter(part, end < parts.len())?)));
        let plan = match clutter.next() {
            Some((end, kind)) => {
                parts.truncate(end);
                Plan::List(kind)
            }
            None if entry.is_symlink() => Plan::List(Kind::LINK),
            None if language.is_none() && !has_extension(name, "zip") => Plan::List(Kind::of_other(name)),
            None if entry.encrypted() => bail!("it has a password"),
            None if language.is_some() && size > Source::LONGEST => {
                Plan::List(Kind::Unreadable(format!("it is longer than {} MiB", Source::LONGEST / MIB)))
            }
            None => Plan::Unpack { index, size, language },
        };
        entries.push(Entry { parts, plan });
    }
    entries.sort_by(|one, other| one.parts.cmp(&other.parts));
    entries.dedup_by(|one, other| one.parts == other.parts && matches!(one.plan, Plan::List(_)));
    Ok(entries)
}

/// Russian Windows writes names in CP866 and does not say so, and some of its programs put `\` between the parts.
fn parts(name: &[u8]) -> Vec<String> {
    let name = str::from_utf8(name).map_or_else(|_| IBM866.decode_without_bom_handling(name).0, Into::into);
    name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).map(str::to_owned).collect()
}
