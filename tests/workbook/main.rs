//! The workbook. Edit the files in `exercises/`, in order, and have each one marked:
//!
//! ```sh
//! cargo test --test workbook e01
//! ```

#[macro_use]
mod invariant;

#[allow(unused, reason = "a blank exercise has no use yet for what it is given")]
mod exercises;
#[path = "../inputs/mod.rs"]
#[allow(dead_code, reason = "only a few of the inputs are needed")]
mod inputs;
mod marking;
mod marks;
