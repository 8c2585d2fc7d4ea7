//! Knows an earlier report from any other file, whichever release wrote it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use itertools::Itertools;
use zip::ZipArchive;

use super::page::{MARKS_TABLE, OPENING};
use super::sheet::AUTHOR;
use crate::engine::format::text::decode;

/// Enough for a page's style sheet and what follows it.
fn beginning(file: impl Read) -> Option<String> {
    let mut bytes = Vec::new();
    file.take(1 << 16).read_to_end(&mut bytes).ok()?;
    Some(decode(&bytes))
}

fn text(path: &Path) -> String {
    File::open(path).ok().and_then(beginning).unwrap_or_default()
}

pub fn is_a_class_s_page(path: &Path) -> bool {
    let text = text(path);
    text.starts_with(OPENING) && text.contains(MARKS_TABLE)
}

pub fn is_a_pupil_s_page(path: &Path) -> bool {
    let text = text(path);
    text.starts_with(OPENING) && !text.contains(MARKS_TABLE)
}

/// A spreadsheet that has saved it again may have changed its quotes and separators, and a teacher added columns.
pub fn is_a_sheet(path: &Path) -> bool {
    let text = text(path).replace('"', "");
    let heading = text.lines().next().unwrap_or_default().split([',', ';', '\t']).collect_vec();
    heading.starts_with(&["file", "pupil", "verdict", "mistake"])
        || heading[0] == "pupil" && heading.contains(&"total") && heading.contains(&"notes")
        || properties_of_a_workbook(path).is_some_and(|properties| properties.contains(AUTHOR))
}

fn properties_of_a_workbook(path: &Path) -> Option<String> {
    beginning(ZipArchive::new(File::open(path).ok()?).ok()?.by_name("docProps/core.xml").ok()?)
}

pub fn is_any(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension == "html" && text(path).starts_with(OPENING)
        || (extension == "csv" || extension == "xlsx") && is_a_sheet(path)
}
