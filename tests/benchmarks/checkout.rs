//! A clean clone of this repository, so that an earlier release can be measured beside today's code. Needs git.

use std::process::Command;

use tempfile::TempDir;

pub const RELEASE: &str = "e3b9805";

pub struct Checkout(pub TempDir);

impl Checkout {
    pub fn of(revision: &str) -> Self {
        let checkout = Self(tempfile::tempdir().unwrap());
        checkout.run(&["git", "clone", "--quiet", env!("CARGO_MANIFEST_DIR"), "."]);
        checkout.run(&["git", "checkout", "--quiet", revision]);
        checkout
    }

    pub fn run(&self, words: &[&str]) {
        let mut command = Command::new(words[0]);
        let output = command.args(&words[1..]).current_dir(&self.0).env_remove("CARGO_TARGET_DIR").output().unwrap();
        assert!(output.status.success(), "{words:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    }
}
