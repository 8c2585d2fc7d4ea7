//! Rust.

use super::checks::Checking;
use super::recipe::{BIG_STACK, EXECUTABLE, Recipe, Stack, launch_native, words};
use super::source::Source;
use crate::engine::judge::MEMORY_LIMIT;

pub fn recipe(source: &Source) -> Recipe {
    let file = "solution.rs";
    // The pupil's `rustc` is the one that built us, so it has the same linker.
    let stack =
        if cfg!(target_env = "msvc") { vec![format!("/STACK:{MEMORY_LIMIT}")] } else { Stack::here().arguments() };
    let mut arguments = words(&["-Awarnings", "--cfg=ONLINE_JUDGE", "-o", EXECUTABLE, file]);
    arguments.extend(stack.iter().map(|argument| format!("-Clink-arg={argument}")));
    Recipe {
        file: file.to_owned(),
        contents: source.text.clone().into(),
        support: &[BIG_STACK],
        dialects: &[
            ("Rust 2021", Some("--edition=2021")),
            ("Rust 2024", Some("--edition=2024")),
            ("Rust 2018", Some("--edition=2018")),
        ],
        as_judged: &["-O"],
        checked: |_, checks| Checking::only_for_clues(checks, &["-O", "-Coverflow-checks"]),
        arguments,
        trivial: "fn main() {}".to_owned(),
        foreign: |_, _| None,
        launch: launch_native,
    }
}
