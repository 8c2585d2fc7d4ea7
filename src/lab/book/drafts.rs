//! The folder in which a pupil's work is kept.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::engine::editor::{Change, Work};
use crate::engine::format::text::decode;

const FILE: &str = "drafts.json";

pub struct Drafts {
    folder: PathBuf,
}

impl Drafts {
    /// The folder is made when something is first written.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn read(&self) -> Result<Work> {
        let path = self.folder.join(FILE);
        let work = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Work::default()),
            bytes => bytes.map_err(Into::into).and_then(|bytes| Work::read(&decode(&bytes))),
        };
        work.with_context(|| format!("cannot read {} (mend it, move it aside, or use --drafts)", path.display()))
    }

    /// Returns the work as it now stands. On any failure, the file is as it was.
    pub fn change(&self, change: Change) -> Result<Work> {
        let unwritable = || format!("cannot write to {}", self.folder.display());
        let _against_other_servers = self.lock().with_context(unwritable)?;
        let mut work = self.read()?;
        work.apply(change)?;
        self.replace(FILE, &work.text()).with_context(unwritable)?;
        Ok(work)
    }

    /// Writes a page that leads to a link. It lies here because a browser from Snap or Flatpak has a /tmp of its own.
    pub fn write_doorway(&self, link: &str) -> io::Result<PathBuf> {
        let page = format!(
            "<!DOCTYPE html>\n<title>Linear Lab</title>\n<meta http-equiv=\"refresh\" content=\"0; url={link}\">\n\
             <a href=\"{link}\">Open the book</a>\n"
        );
        self.make_folder()?;
        self.replace("open-the-book.html", &page)
    }

    fn make_folder(&self) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)
    }

    fn lock(&self) -> io::Result<File> {
        self.make_folder()?;
        let file = File::create(self.folder.join(".lock"))?;
        file.lock()?;
        Ok(file)
    }

    /// Only its owner can read the new file.
    fn replace(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let (mut file, path) = (NamedTempFile::new_in(&self.folder)?, self.folder.join(name));
        file.as_file_mut().write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(path)
    }
}
