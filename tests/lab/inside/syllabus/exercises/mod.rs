//! The tests that every exercise gets.

mod answers;
mod book;

pub use answers::*;
pub use book::*;
