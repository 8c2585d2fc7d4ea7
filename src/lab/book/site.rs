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
    /// Renders the embedded book in a temporary folder, which is gone when this returns.
    pub fn render() -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a folder to render the book in")?;
        sources::unpack(scratch.path()).context("cannot unpack the book")?;

        // Unlike `MDBook::load`, this ignores MDBOOK_* variables that were meant for other books.
        let root = scratch.path().join("book");
        let config = Config::from_disk(root.join("book.toml"))?;
        let book = MDBook::load_with_config(root, config)?;
        book.build().context("cannot render the book")?;
        Self::read(&book.build_dir_for("html"))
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
