//! Unpacks the programs in a zip. No path in it is ever used as a path, so nothing can land outside the scratch folder.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use zip::ZipReadOptions;
use zip::read::{Config, ZipFileEntry};
use zip::unstable::read::ZipIterable;

use super::{File, Kind, Names, has_extension, split_extension};
use crate::engine::format::text::first_free;
use crate::engine::judge::MIB;
use crate::lab::judge::process::Scratch;
use crate::lab::judge::{Language, Source};

/// For what one zip itself holds.
const FOR_ONE: Room = Room { files: 5000, bytes: 512 * MIB };
/// For a zip together with the zips inside it.
const FOR_ALL: Room = Room { files: 100_000, bytes: 2048 * MIB };
const MOST_ENTRIES: usize = 100_000;
const LONGEST_PATH: usize = 1024;
const MOST_PARTS: usize = 64;
/// A class's zip may hold a pupil's, and that may hold one more.
const DEEPEST: usize = 3;

type Zip = BufReader<fs::File>;

/// A hidden folder, or a tool's, counts as one file. Only programs and further zips are unpacked, and take bytes.
#[derive(Clone, Copy)]
struct Room {
    files: u64,
    bytes: u64,
}

impl Room {
    fn without(self, used: Self) -> Result<Self> {
        ensure!(used.bytes <= self.bytes, "it may unpack to {} MiB, and goes past that", self.bytes / MIB);
        ensure!(used.files <= self.files, "it may hold {} files, and goes past that", self.files);
        Ok(Self { files: self.files - used.files, bytes: self.bytes - used.bytes })
    }

    fn shared_by(self, zips: usize) -> Self {
        Self { files: self.files / zips as u64, bytes: self.bytes / zips as u64 }
    }
}

/// A file in a zip, or a folder that is left alone.
struct Entry {
    name: String,
    is_a_twin: bool,
    plan: Plan,
    stored: ZipFileEntry<'static>,
}

enum Plan {
    List(Kind),
    Save(Language),
    Open,
}

/// The files in a zip, in order of name.
pub fn unpack(path: &Path, prefix: &str, scratch: &Path, names: &Names) -> Result<Vec<File>> {
    let (files, _) = Unpacker { scratch, names, depth: 0 }.unpack(path, prefix, FOR_ALL)?;
    Ok(files.into_iter().sorted_by(|one, other| one.name.split('/').cmp(other.name.split('/'))).collect())
}

#[derive(Clone, Copy)]
struct Unpacker<'a> {
    scratch: &'a Path,
    names: &'a Names,
    depth: usize,
}

impl Unpacker<'_> {
    /// Returns the room that is left too.
    fn unpack(self, path: &Path, prefix: &str, room: Room) -> Result<(Vec<File>, Room)> {
        ensure!(self.depth < DEEPEST, "zips are opened only {DEEPEST} deep");
        let mut zip = BufReader::new(fs::File::open(path)?);
        let entries = self.entries(&mut zip)?;
        let programs = entries.iter().filter(|entry| matches!(entry.plan, Plan::Save(_)));
        let own = Room { files: entries.len() as u64, bytes: programs.map(|entry| entry.stored.size()).sum() };
        let (mut room, mut found) = (FOR_ONE.without(own).and(room.without(own))?, Vec::new());

        // Each inner zip may take an equal share of what is left. The smallest go first, and leave the rest more.
        let mut waiting = entries.iter().filter(|entry| matches!(entry.plan, Plan::Open)).count();
        for Entry { name, is_a_twin, plan, stored } in entries.into_iter().sorted_by_key(|entry| entry.stored.size()) {
            let name = format!("{prefix}{name}");
            let kind = match plan {
                Plan::List(kind) => Ok(kind),
                Plan::Save(language) => self.save(&mut zip, stored, &name).map(|path| Kind::Program(language, path)),
                Plan::Open => {
                    let share = room.shared_by(waiting);
                    waiting -= 1;
                    match self.unpack_inner(&mut zip, stored, &name, share) {
                        Ok((files, left)) => {
                            room = room.without(share.without(left)?)?;
                            found.extend(
                                files.into_iter().map(|it| File { is_a_twin: it.is_a_twin || is_a_twin, ..it }),
                            );
                            continue;
                        }
                        Err(error) => Err(error),
                    }
                }
            };
            found.push(File { name, kind: kind.unwrap_or_else(Kind::unreadable), is_a_twin });
        }
        Ok((found, room))
    }

    fn unpack_inner(self, zip: &mut Zip, stored: ZipFileEntry, name: &str, room: Room) -> Result<(Vec<File>, Room)> {
        let itself = Room { files: 0, bytes: stored.size() };
        let room = FOR_ONE.without(itself).and(room.without(itself))?;
        let path = self.save(zip, stored, name)?;
        let unpacked = Self { depth: self.depth + 1, ..self }.unpack(&path, &format!("{name}/"), room);
        Scratch::remove(&path)?;
        unpacked
    }

    /// The file keeps the end of its name, which tells its language and shows in a compiler's messages.
    fn save(self, zip: &mut Zip, stored: ZipFileEntry, name: &str) -> Result<PathBuf> {
        let folder = tempfile::tempdir_in(self.scratch).context("cannot create a temporary folder")?;
        let name: String = name.rsplit('/').next().unwrap_or(name).chars().tail(60).collect();
        let (path, size) = (folder.path().join(sanitize_filename::sanitize(name)), stored.size());
        let contents = stored.with_reader(zip, ZipReadOptions::new())?;
        let copied = io::copy(&mut contents.take(size + 1), &mut fs::File::create_new(&path)?)?;
        ensure!(copied <= size, "it is longer than its zip says");
        _ = folder.keep();
        Ok(path)
    }

    fn entries(self, zip: &mut Zip) -> Result<Vec<Entry>> {
        // Unlike `ZipArchive`, this keeps entries that share a name.
        let mut directory =
            ZipIterable::try_new(zip, Config::default()).context("it is not a zip, or it is damaged")?;
        ensure!(directory.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} entries, which is the limit");
        let (mut entries, mut taken) = (Vec::new(), HashSet::new());
        for stored in directory.files()? {
            let stored = stored?;
            let Some((name, plan)) = self.plan(&stored)? else { continue };
            if taken.insert(name.clone()) {
                entries.push(Entry { name, is_a_twin: false, plan, stored });
            } else if !matches!(plan, Plan::List(Kind::Clutter(_))) {
                entries.push(Entry { name, is_a_twin: true, plan, stored });
            }
            FOR_ONE.without(Room { files: entries.len() as u64, bytes: 0 })?;
        }
        for twin in entries.iter_mut().filter(|entry| entry.is_a_twin) {
            let (stem, extension) = split_extension(&twin.name);
            twin.name = first_free(stem, extension, |name| taken.insert(name.to_owned()));
        }
        Ok(entries)
    }

    /// An entry's name, and what to do with it. A folder's own entry needs nothing.
    fn plan(self, stored: &ZipFileEntry) -> Result<Option<(String, Plan)>> {
        let path = self.names.in_a_zip(stored.name_raw());
        // Some programs for Windows put `\` between the parts.
        let mut parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect_vec();
        let is_short = stored.name_raw().len() <= LONGEST_PATH && parts.len() <= MOST_PARTS;
        ensure!(is_short, "a path in it has more than {LONGEST_PATH} bytes or {MOST_PARTS} parts, which is the limit");
        let Some(&name) = parts.last().filter(|_| !stored.is_dir()) else { return Ok(None) };
        let language = Language::of_submission(name.as_ref());
        let mut clutter =
            (1..).zip(&parts).filter_map(|(end, part)| Some((end, Kind::of_clutter(part, end < parts.len())?)));
        let plan = match clutter.next() {
            Some((end, kind)) => {
                parts.truncate(end);
                Plan::List(kind)
            }
            None if stored.is_symlink() => Plan::List(Kind::LINK),
            None if language.is_none() && !has_extension(name, "zip") => Plan::List(Kind::of_other(name)),
            None if stored.encrypted() => bail!("it has a password"),
            None if language.is_some() && stored.size() > Source::LONGEST => {
                Plan::List(Kind::Unreadable(format!("it is longer than {} MiB", Source::LONGEST / MIB)))
            }
            None => language.map_or(Plan::Open, Plan::Save),
        };
        Ok(Some((parts.join("/"), plan)))
    }
}
