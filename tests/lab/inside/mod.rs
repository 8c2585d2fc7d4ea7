//! Tests of the tools from the inside. They are compiled with the library, and so can reach what it does not export.

mod circulating;
mod code;
mod entries;
mod problem_toml;
mod proof;
#[cfg(unix)]
#[path = "../python/mod.rs"]
mod python;
mod reading;
#[path = "../snapshot.rs"]
mod snapshot;
mod syllabus;
mod typing;

use std::fs;

pub use self::snapshot::snapshot;

/// The text of a file in the repository.
pub fn file(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}
