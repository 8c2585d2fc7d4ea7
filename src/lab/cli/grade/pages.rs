//! The folder with a page for each pupil.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use same_file::is_same_file;

use crate::engine::format::text::count;
use crate::lab::classroom::grade::{self, Grades, Upload, reports};
use crate::lab::cli::destination::{Destination, Kind, shown, unused_name};

const PAGE: Kind = Kind { is_ours: reports::is_a_pupil_s_page, may_be_edited: false };
const OUTDATED: &str = "outdated";

pub struct Pages<'a> {
    folder: &'a Path,
    is_new: bool,
    /// In the order of [`Grades::marks`].
    pub destinations: Vec<Destination>,
}

impl<'a> Pages<'a> {
    pub fn claim(folder: &'a Path, upload: &Upload) -> Result<Self> {
        let mut pages = Self { folder, is_new: !folder.exists(), destinations: Vec::new() };
        fs::create_dir_all(folder).with_context(|| format!("cannot create the folder {}", shown(folder)))?;
        let paths = grade::file_names(upload).into_iter().map(|name| folder.join(name));
        pages.destinations = paths.map(|path| Destination::claim(&path, PAGE, Some(&upload.path))).try_collect()?;
        Ok(pages)
    }

    /// No page is replaced until all are written, so that old ones are never mixed with new.
    pub fn save(&self, grades: &Grades) -> Result<()> {
        let pages = self.destinations.iter().zip(grades.marks());
        let drafts: Vec<_> =
            pages.map(|(page, own)| page.draft(|file| grades.write_feedback(&own, file))).try_collect()?;
        drafts.into_iter().try_for_each(|draft| draft.put_in_place())?;
        self.put_the_rest_away().with_context(|| format!("cannot move the outdated pages in {}", shown(self.folder)))
    }

    /// A page for someone who is no longer in the class must not be sent with the others.
    fn put_the_rest_away(&self) -> Result<()> {
        let is_current = |path: &Path| self.destinations.iter().any(|it| is_same_file(&it.path, path).unwrap_or(false));
        let entries: Vec<_> = fs::read_dir(self.folder)?.try_collect()?;
        let outdated = entries.into_iter().filter(|entry| {
            let path = entry.path();
            path.is_file() && reports::is_a_pupil_s_page(&path) && !is_current(&path)
        });
        let (outdated, away) = (outdated.collect_vec(), self.folder.join(OUTDATED));
        for page in &outdated {
            fs::create_dir_all(&away)?;
            fs::rename(page.path(), unused_name(&away.join(page.file_name()), OUTDATED))?;
        }
        if !outdated.is_empty() {
            let pages = count(outdated.len(), "earlier page");
            anstream::eprintln!("note: moved {pages}, for pupils who are not in this upload, to {}.", shown(&away));
        }
        Ok(())
    }
}

impl Drop for Pages<'_> {
    /// Only an empty folder can be removed in this way.
    fn drop(&mut self) {
        if self.is_new {
            _ = fs::remove_dir(self.folder);
        }
    }
}
