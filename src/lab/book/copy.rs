//! Writing a static copy of the book into a folder that may hold other people's files.
//!
//! A manifest in the folder records each file written, with its checksum. A later copy replaces or
//! removes a file only if it still has that checksum.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use super::Site;

const MANIFEST: &str = ".linear-lab-book.json";
const PARTIAL: &str = ".linear-lab-book.partial";
const ADVICE: &str = "nothing was changed: move it away, or choose another folder";

/// Checksums by file name.
type Manifest = BTreeMap<String, String>;

/// What lies at a path.
#[derive(PartialEq)]
enum Found {
    Nothing,
    File(Vec<u8>),
    /// A folder, a link, or a file where a folder is needed.
    Obstacle,
}

impl Site {
    /// Writes the book into `folder`, or writes nothing if that would cost someone a file.
    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", folder.display());
        let earlier = read_manifest(folder)?;
        let is_ours = |name: &str, contents: &[u8]| earlier.get(name) == Some(&checksum(contents));

        for (name, new) in &self.files {
            let path = folder.join(name);
            match look_at(&path)? {
                Found::Nothing => {}
                Found::File(old) if old == *new || is_ours(name, &old) => {}
                _ => bail!(
                    "{} is in the way, and is not as this command wrote it; {ADVICE}",
                    nearest_existing(&path).unwrap_or(&path).display()
                ),
            }
        }

        // In this order, the manifest vouches for each of our files wherever the work is cut off.
        for name in earlier.keys() {
            let path = folder.join(name);
            let is_outdated = |old: &Vec<u8>| is_ours(name, old) && self.files.get(name) != Some(old);
            if matches!(look_at(&path)?, Found::File(old) if is_outdated(&old)) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        let checksums = self.files.iter().map(|(name, contents)| (name.clone(), checksum(contents)));
        write(folder, MANIFEST, &serde_json::to_vec_pretty(&checksums.collect::<Manifest>())?)?;
        self.files.iter().try_for_each(|(name, contents)| write(folder, name, contents))
    }
}

fn read_manifest(folder: &Path) -> Result<Manifest> {
    let path = folder.join(MANIFEST);
    let manifest = match look_at(&path)? {
        Found::Nothing => Some(Manifest::new()),
        Found::File(contents) => serde_json::from_slice(&contents).ok(),
        Found::Obstacle => None,
    };
    manifest
        .filter(|manifest| manifest.keys().all(|name| stays_inside(name)))
        .with_context(|| format!("{} is not as this command wrote it; {ADVICE}", path.display()))
}

fn stays_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

fn look_at(path: &Path) -> Result<Found> {
    let found = match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_file() => fs::read(path).map(Found::File),
        Ok(_) => Ok(Found::Obstacle),
        // Systems differ in which of these they report for a path that leads through a file.
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(if nearest_existing(path).is_none_or(Path::is_dir) { Found::Nothing } else { Found::Obstacle })
        }
        Err(error) => Err(error),
    };
    found.with_context(|| format!("cannot read {}", path.display()))
}

fn nearest_existing(path: &Path) -> Option<&Path> {
    path.ancestors().find(|path| path.symlink_metadata().is_ok())
}

/// The file appears whole or not at all.
fn write(folder: &Path, name: &str, contents: &[u8]) -> Result<()> {
    let (path, partial) = (folder.join(name), folder.join(PARTIAL));
    // A copy that was killed may have left one.
    let _ = fs::remove_file(&partial);
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| File::create_new(&partial)?.write_all(contents))
        .and_then(|()| fs::rename(&partial, &path))
        .inspect_err(|_| _ = fs::remove_file(&partial))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn checksum(contents: &[u8]) -> String {
    hex::encode(Sha256::digest(contents))
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    fn first_edition() -> Site {
        Site::of(&[("css/a.css", "style"), ("index.html", "first"), ("old.html", "old")])
    }

    fn second_edition() -> Site {
        Site::of(&[("css/a.css", "new style"), ("index.html", "second")])
    }

    fn read(folder: &TempDir, name: &str) -> Option<String> {
        fs::read_to_string(folder.path().join(name)).ok()
    }

    fn refusal(site: &Site, folder: &TempDir) -> String {
        let error = site.copy_to(folder.path()).unwrap_err().to_string();
        error.replace(&folder.path().display().to_string(), "OUT").replace(std::path::MAIN_SEPARATOR, "/")
    }

    #[test]
    fn a_new_edition_replaces_the_old_one_and_spares_other_files() {
        let out = tempdir().unwrap();
        fs::write(out.path().join("notes.txt"), "mine").unwrap();
        first_edition().copy_to(out.path()).unwrap();
        second_edition().copy_to(out.path()).unwrap();
        assert_eq!(read(&out, "index.html").unwrap(), "second");
        assert_eq!(read(&out, "old.html"), None);
        assert_eq!(read(&out, "notes.txt").unwrap(), "mine");
    }

    #[test]
    fn someone_elses_file_of_the_same_name_stops_the_copy_before_it_starts() {
        let out = tempdir().unwrap();
        fs::write(out.path().join("index.html"), "mine").unwrap();
        crate::tests::snapshot("book-out-refusal", &refusal(&first_edition(), &out));
        assert_eq!(read(&out, "index.html").unwrap(), "mine");
        assert_eq!(fs::read_dir(out.path()).unwrap().count(), 1);
    }

    #[test]
    fn an_edited_page_is_neither_replaced_nor_removed() {
        let out = tempdir().unwrap();
        first_edition().copy_to(out.path()).unwrap();
        fs::write(out.path().join("old.html"), "edited").unwrap();
        assert!(refusal(&first_edition(), &out).starts_with("OUT/old.html is in the way"));
        second_edition().copy_to(out.path()).unwrap();
        assert_eq!(read(&out, "old.html").unwrap(), "edited");
    }

    #[test]
    fn a_copy_that_was_cut_off_blocks_no_edition() {
        // No file can have this name, so the copy stops there, between `a.css` and `index.html`.
        let too_long = format!("d/{}", "x".repeat(300));
        let out = tempdir().unwrap();
        first_edition().copy_to(out.path()).unwrap();
        let cut_off = Site::of(&[("css/a.css", "other style"), (&too_long, ""), ("index.html", "other")]);
        assert!(refusal(&cut_off, &out).starts_with("cannot write"));
        assert_eq!((read(&out, "css/a.css").unwrap().as_str(), read(&out, PARTIAL)), ("other style", None));

        fs::remove_dir(out.path().join("d")).unwrap();
        fs::write(out.path().join(PARTIAL), "half a pa").unwrap();
        second_edition().copy_to(out.path()).unwrap();
        assert_eq!((read(&out, "index.html").unwrap().as_str(), read(&out, PARTIAL)), ("second", None));
    }

    #[test]
    fn a_file_where_a_folder_belongs_is_named() {
        let out = tempdir().unwrap();
        fs::write(out.path().join("css"), "mine").unwrap();
        assert!(refusal(&first_edition(), &out).starts_with("OUT/css is in the way"));
    }

    #[test]
    #[cfg(unix)]
    fn nothing_is_written_through_a_link() {
        let (out, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
        let target = elsewhere.path().join("page");
        std::os::unix::fs::symlink(&target, out.path().join("index.html")).unwrap();
        assert!(refusal(&first_edition(), &out).starts_with("OUT/index.html is in the way"));
        assert!(!target.exists());
    }

    #[test]
    fn a_damaged_manifest_is_refused() {
        for manifest in ["my notes", r#"{"../outside.html": "00"}"#] {
            let out = tempdir().unwrap();
            fs::write(out.path().join(MANIFEST), manifest).unwrap();
            assert!(refusal(&first_edition(), &out).contains(MANIFEST));
            assert_eq!(read(&out, MANIFEST).unwrap(), manifest);
        }
    }
}
