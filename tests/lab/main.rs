//! The tools, as their users meet them. `cargo test-all` runs these, and those in `inside/` with the library's own.

mod book;
mod commands;
#[cfg(unix)]
mod judge;
mod rooms;
mod snapshot;
mod wasm;
