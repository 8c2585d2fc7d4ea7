//! `new` writes the template, and never at the cost of another file.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::export::contents;
use super::{Ran, finish, linear_lab, snapshot};

fn new(folder: &str, within: &Path) -> Ran {
    let mut command = linear_lab("new --");
    command.arg(folder).current_dir(within);
    finish(command, "")
}

#[test]
fn a_new_or_empty_folder_gets_the_whole_template() {
    let template = contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join("book/template"));
    for folder in ["new", "9 класс/осень/задача", "empty", "empty/"] {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("empty")).unwrap();
        new(folder, home.path()).success();
        assert_eq!(contents(&home.path().join(folder)), template, "{folder}");
    }
    let here = tempdir().unwrap();
    new(".", here.path()).success();
    assert_eq!(contents(here.path()), template);
}

#[test]
fn nothing_is_overwritten_or_added_to() {
    let home = tempdir().unwrap();
    new("edited", home.path()).success();
    fs::write(home.path().join("edited/naive.py"), "mine").unwrap();
    fs::write(home.path().join("notes"), "mine").unwrap();

    let before = contents(home.path());
    for (folder, reason) in [
        ("edited", "edited is not empty"),
        (".", ". is not empty"),
        ("absent/../edited", "absent/../edited"),
        ("notes", "notes already exists and is not a folder"),
        ("notes/problem", "cannot write notes/problem"),
    ] {
        let refusal = new(folder, home.path()).refusal();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(contents(home.path()), before);
}

#[test]
#[cfg(unix)]
fn a_broken_link_is_not_followed() {
    let home = tempdir().unwrap();
    std::os::unix::fs::symlink("elsewhere", home.path().join("link")).unwrap();
    assert!(new("link", home.path()).refusal().contains("link already exists"));
    assert!(!home.path().join("elsewhere").exists());
}

#[test]
#[cfg(unix)]
fn the_next_command_names_the_folder_beyond_doubt() {
    let home = tempdir().unwrap();
    crate::commands::snapshot("new", &new("my-problem", home.path()).success());
    for (folder, named) in [("prizes", "./prizes"), ("-x", "./-x"), ("a b", "'./a b'"), ("./c", "./c")] {
        let printed = new(folder, home.path()).success();
        assert!(printed.contains(&format!("linear-lab check {named} ")), "{printed}");
    }
}

fn new_function(file: &str, problem: &str, within: &Path) -> Ran {
    let mut command = linear_lab(&format!("new {file} --for {problem}"));
    command.current_dir(within);
    finish(command, "")
}

#[test]
fn a_function_to_fill_in_has_its_signature_and_its_limits() {
    let home = tempdir().unwrap();
    let written = ["longest-window", "winner", "range-adds"].map(|problem| {
        let file = format!("{problem}.rs");
        assert!(new_function(&file, problem, home.path()).success().contains(&format!("linear-lab prove {problem} ")));
        fs::read_to_string(home.path().join(file)).unwrap()
    });
    snapshot("new-function", &written[0]);
    assert!(written[1].contains("Return the index") && written[1].contains("penalty: &[i64]) -> usize {"));
    assert!(written[2].contains("fast(n: usize, firsts: &[usize], lasts: &[usize], amounts: &[i64]) -> Vec<i64> {"));
}

#[test]
fn a_function_goes_only_into_a_new_rust_file() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("my.rs"), "mine").unwrap();
    let before = contents(home.path());
    for (file, problem, reason) in [
        ("my.rs", "prizes", "my.rs already exists"),
        ("my.py", "prizes", "end its name in .rs"),
        ("my.rs/other.rs", "prizes", "cannot write"),
        ("other.rs", "prises", "prizes"),
    ] {
        let refusal = new_function(file, problem, home.path()).refusal();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(contents(home.path()), before);
}
