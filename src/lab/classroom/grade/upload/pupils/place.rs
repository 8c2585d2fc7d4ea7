//! A file's path, as a list of names.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::lab::classroom::grade::upload::{File, Kind, has_extension};

pub struct Place<'a> {
    /// With no extension on the file or on a zip. Macs write `й` as two characters, and here it is one.
    pub parts: Vec<String>,
    file: &'a File,
}

impl<'a> Place<'a> {
    pub fn of(file: &'a File) -> Self {
        let last = file.name.matches('/').count();
        let bare = |(position, part): (usize, &'a str)| match file.kind {
            Kind::Program(..) if position == last && has_extension(part, "txt") => stem(stem(part)),
            _ if position == last || has_extension(part, "zip") => stem(part),
            _ => part,
        };
        Self { parts: file.name.split('/').enumerate().map(|part| bare(part).nfc().collect()).collect(), file }
    }

    pub fn folders(&self) -> &[String] {
        &self.parts[..self.parts.len() - 1]
    }

    pub fn name_from(&self, depth: usize) -> String {
        self.file.name.split('/').skip(depth).join("/")
    }

    pub fn is_clutter(&self) -> bool {
        matches!(self.file.kind, Kind::Clutter(_))
    }

    /// Whether it is a pupil's, if the part at this depth names pupils. A document needs a folder for that.
    pub fn is_work_in(&self, depth: usize) -> bool {
        let named = if let Kind::Document = self.file.kind { self.folders() } else { &self.parts };
        depth < named.len() && !self.is_clutter()
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
