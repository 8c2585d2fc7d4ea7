//! The shape of the source: rooms whose imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use regex::Regex;
use walkdir::WalkDir;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each match in the files of a module or a folder, with its file.
fn matches(place: &str, extension: &str, pattern: &str) -> Vec<(PathBuf, String)> {
    let (pattern, alone) = (Regex::new(pattern).unwrap(), repository(&format!("{place}.{extension}")));
    let files = WalkDir::new(if alone.exists() { alone } else { repository(place) });
    let files = files.into_iter().map(|entry| entry.unwrap().into_path());
    let in_file = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        pattern.captures_iter(&text).map(|found| (path.clone(), found[1].to_owned())).collect_vec()
    };
    files.filter(|path| path.extension().is_some_and(|own| own == extension)).flat_map(in_file).collect()
}

#[test]
fn the_problems_know_nothing_of_the_tools() {
    assert_eq!(matches("src/problems", "rs", r"(\bcfg\b|#\[test\]|\b(engine|lab|browser)::)"), []);
}

/// For WebAssembly, the standard library has all of these too. They fail only when they are called.
#[test]
fn the_engine_touches_no_process_file_thread_or_clock() {
    let impure =
        r"(\b(fs|net|process|thread|env|lab|browser)::|\bstd::(fs|net|process|thread|env)\b|\b(Instant|SystemTime)\b)";
    assert_eq!(matches("src/engine", "rs", impure), []);
}

#[test]
fn each_module_imports_only_from_those_declared_before_it() {
    for room in ["engine", "lab"] {
        let modules = matches(&format!("src/{room}/mod"), "rs", r"(?m)^(?:pub )?mod (\w+);");
        let modules = modules.into_iter().map(|(_, name)| name).collect_vec();
        assert!(modules.len() > 5, "{modules:?}");
        for (place, module) in modules.iter().enumerate() {
            let (folder, later) = (format!("src/{room}/{module}"), &modules[place + 1..]);
            let mut imports = matches(&folder, "rs", &format!(r"crate::{room}::(\w+)"));
            let top = if repository(&folder).is_dir() { format!("{folder}/mod") } else { folder };
            imports.extend(matches(&top, "rs", r"super::(\w+)"));
            imports.retain(|(_, imported)| later.contains(imported));
            assert_eq!(imports, []);
        }
    }
}

#[test]
fn every_snapshot_names_a_source_that_exists() {
    let mut sources = matches("snapshots", "snap", r"\A---\nsource: (.*)");
    assert!(sources.len() > 200);
    sources.retain(|(_, source)| !repository(source).exists());
    assert_eq!(sources, []);
}
