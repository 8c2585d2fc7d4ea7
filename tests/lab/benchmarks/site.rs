//! The site against its budgets. It needs what `cargo site` and the browser tests need.

use std::process::Command;

use walkdir::WalkDir;

const COMMAND: &str = env!("CARGO_BIN_EXE_linear-lab");

fn main() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new(COMMAND).arg("site").arg(folder.path()).status().unwrap().success());
    let bytes: u64 = WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().metadata().unwrap().len()).sum();
    println!("the folder: {:.1} MB, against a budget of 35", bytes as f64 / 1e6);

    for (browser, program) in [("chromium", "chromium"), ("firefox", "firefox-esr")] {
        let mut node = Command::new("node");
        node.arg("tests/lab/browser/site/benchmark.js").current_dir(env!("CARGO_MANIFEST_DIR"));
        node.args([browser, which::which(program).unwrap().to_str().unwrap(), COMMAND]).arg(folder.path());
        assert!(node.status().unwrap().success());
    }
}
