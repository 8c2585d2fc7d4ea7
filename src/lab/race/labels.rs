//! Short names for files.

use std::path::{Path, PathBuf};

use crate::engine::format::text::printable;

/// The file's name, with as many of its folders as it takes to tell it from the others.
pub fn label(path: &Path, all: &[PathBuf]) -> String {
    let parts: Vec<_> = path.components().collect();
    let mut endings = (0..parts.len()).rev().map(|start| parts[start..].iter().collect::<PathBuf>());
    let own = endings.find(|ending| all.iter().all(|other| other == path || !other.ends_with(ending)));
    printable(&own.as_deref().unwrap_or(path).to_string_lossy())
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let all = ["7b/anna/a.py", "7b/boris/a.py", "7c/boris/a.py", "a.py", "7b/vera/b\n.py"].map(PathBuf::from);
    let labels = all.each_ref().map(|path| label(path, &all).replace(std::path::MAIN_SEPARATOR, "/"));
    assert_eq!(labels[..4], ["anna/a.py", "7b/boris/a.py", "7c/boris/a.py", "a.py"]);
    assert_eq!(label(&all[4], &all), r"b\n.py");
}
