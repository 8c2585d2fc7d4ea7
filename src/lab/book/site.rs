//! Rendering the book with mdBook.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use walkdir::WalkDir;

use super::sources;

/// The rendered book, held in memory.
pub struct Site {
    /// Each file's contents, by its path from the book's root, as in `css/general.css`.
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    /// Renders the book in a temporary folder, which is gone when this returns.
    pub fn render() -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a folder to render the book in")?;
        Self::render_from(&sources::root(scratch.path())?, &scratch.path().join("pages"))
    }

    fn render_from(root: &Path, pages: &Path) -> Result<Self> {
        // Unlike `MDBook::load`, this ignores MDBOOK_* variables that were meant for other books.
        let mut config = Config::from_disk(root.join("book/book.toml"))?;
        config.build.build_dir = pages.to_owned();
        MDBook::load_with_config(root.join("book"), config)?.build().context("cannot render the book")?;
        Self::read(pages)
    }

    fn read(folder: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let parts = entry.path().strip_prefix(folder)?.iter();
                let name = parts.map(|part| part.to_string_lossy()).join("/");
                files.insert(name, fs::read(entry.path())?);
            }
        }
        Ok(Self { files })
    }

    /// A book made of these names and texts.
    #[cfg(test)]
    pub(super) fn of(files: &[(&str, &str)]) -> Self {
        let files = files.iter().map(|&(name, text)| (name.into(), text.into()));
        Self { files: files.collect() }
    }
}

#[test]
fn what_a_release_carries_makes_the_same_book_as_the_checkout() {
    let scratch = tempfile::tempdir().unwrap();
    sources::unpack(scratch.path()).unwrap();
    let carried = Site::render_from(scratch.path(), &scratch.path().join("carried")).unwrap().files;
    let checkout = Site::render_from(env!("CARGO_MANIFEST_DIR").as_ref(), &scratch.path().join("read")).unwrap().files;
    // Another test may have just left a snapshot to be reviewed.
    let names = carried.keys().chain(checkout.keys()).filter(|name| !name.contains(".snap.new"));
    assert_eq!(names.filter(|&name| carried.get(name) != checkout.get(name)).collect_vec(), [""; 0]);
}
