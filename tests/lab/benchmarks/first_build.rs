//! The wait after a clean clone of the latest commit. With `-- REVISION`, that one is measured too. Needs git.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

fn main() {
    let now = readme_seconds("HEAD");
    if let Some(revision) = env::args().skip(1).find(|word| !word.starts_with('-')) {
        println!("HEAD takes {:.2} of the time of {revision}", now / readme_seconds(&revision));
    }
    in_a_clone("HEAD", |folder| timed(folder, "cargo test --no-default-features"));
}

/// The README's first two commands.
fn readme_seconds(revision: &str) -> f64 {
    in_a_clone(revision, |folder| {
        let readme = fs::read_to_string(folder.join("README.md")).unwrap();
        let commands = readme.lines().filter(|line| line.starts_with("cargo ")).take(2);
        // Serving the book never ends, and writing it out takes the same rendering.
        let commands = commands.map(|line| line.split('#').next().unwrap().replace("book", "book --out target/book"));
        let first_time = commands.map(|command| timed(folder, command.trim())).sum();
        timed(folder, "cargo test");
        first_time
    })
}

fn in_a_clone(revision: &str, measure: impl Fn(&Path) -> f64) -> f64 {
    let clone = tempfile::tempdir().unwrap();
    run(clone.path(), &["git", "clone", "--quiet", env!("CARGO_MANIFEST_DIR"), "."]);
    run(clone.path(), &["git", "checkout", "--quiet", revision]);
    run(clone.path(), &["cargo", "fetch", "--locked"]);
    println!("a clean clone of {revision}");
    measure(clone.path())
}

fn timed(folder: &Path, command: &str) -> f64 {
    let began = Instant::now();
    run(folder, &Vec::from_iter(command.split(' ')));
    let seconds = began.elapsed().as_secs_f64();
    println!("{seconds:5.0} s  {command}");
    seconds
}

fn run(folder: &Path, words: &[&str]) {
    let mut command = Command::new(words[0]);
    let output = command.args(&words[1..]).current_dir(folder).env_remove("CARGO_TARGET_DIR").output().unwrap();
    assert!(output.status.success(), "{words:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
}
