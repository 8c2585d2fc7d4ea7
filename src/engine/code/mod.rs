//! A small part of Rust as a typed tree, which the laboratory runs, proves and prints.
//!
//! rustc compiles the same text, and tests hold everything here to the compiled function.

mod cpp;
mod interpreter;
mod memory;
mod order;
mod read;
mod tree;
mod types;
mod usage;

pub use cpp::in_cpp;
pub use interpreter::{Cause, Event, Interpreter, Stop};
pub use memory::{Datum, Memory, PRINTED};
pub use read::{LARGEST_SOURCE, Refusal, Refusals};
pub use tree::*;
pub use types::{Integer, Type};
