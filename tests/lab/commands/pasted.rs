//! A solution can be copied out of the repository.

use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn each_solution_compiles_by_itself_without_its_invariants() {
    let folder = tempfile::tempdir().unwrap();
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/problems").read_dir().unwrap();
    let files =
        problems.flat_map(|entry| ["naive.rs", "fast.rs"].map(|name| entry.as_ref().unwrap().path().join(name)));
    // A module sees nothing of its neighbours, so one run of rustc serves for all.
    let mut program = "fn main() {}\n".to_owned();
    for (index, file) in files.filter(|file| file.exists()).enumerate() {
        let text = fs::read_to_string(file).unwrap();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().starts_with("invariant!")).collect();
        program += &format!("pub mod file{index} {{\n{}\n}}\n", lines.join("\n"));
    }
    assert!(program.contains("mod file25 "));
    fs::write(folder.path().join("main.rs"), program).unwrap();
    let arguments = ["--edition", "2024", "--emit", "metadata", "--deny", "warnings", "main.rs"];
    let output = Command::new("rustc").args(arguments).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
