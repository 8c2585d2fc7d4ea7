//! The names that a problem's `mod.rs` and `mistakes.rs` are written with.

pub use crate::lab::cases::Shape;
pub use crate::lab::catalogue::{
    Algorithm, Answers, Extras, Fast, Game, Mistake, Naive, Problem, Reference, Subtask, Variant,
};
pub use crate::lab::format::{Bound, Case, Elements, Format, Limit, Output};
pub use crate::lab::scan::counted::Concrete;
pub use crate::lab::scan::{Input, Value};
