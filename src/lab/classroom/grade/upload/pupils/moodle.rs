//! The names that Moodle gives to a download of all submissions, in `mod/assign/classes/downloader.php`.

use std::sync::LazyLock;

use regex::{NoExpand, Regex};

/// What it puts between a pupil and a file, as in `Anna Orlova_10231_assignsubmission_file/a.py`.
static ADDED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?:_([0-9]+))?_assignsubmission_[a-z]+_?/?").expect("it is valid"));

/// A path, split at the part that Moodle has named.
pub struct Moodle<'a> {
    pub above: &'a [String],
    pub name: &'a str,
    pub id: &'a str,
    /// Empty, unless the download has no folders.
    pub file: &'a str,
    pub below: &'a [String],
}

impl<'a> Moodle<'a> {
    pub fn of(parts: &'a [String]) -> Option<Self> {
        let (position, found) = parts.iter().enumerate().find_map(|(at, part)| Some((at, ADDED.captures(part)?)))?;
        let (part, added, id) = (&parts[position], found.get_match(), found.get(1).map_or("", |id| id.as_str()));
        let (name, file) = (&part[..added.start()], &part[added.end()..]);
        (!name.is_empty()).then_some(Self { above: &parts[..position], name, id, file, below: &parts[position + 1..] })
    }
}

/// The path as if the pupil had an ordinary folder, whose name ends in `suffix`.
pub fn tidied(path: &str, suffix: &str) -> String {
    ADDED.replace(path, NoExpand(&format!("{suffix}/"))).into_owned()
}
