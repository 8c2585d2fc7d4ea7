//! An exercise of a chapter that asks for a program.

use super::solution::Compiled;
use crate::engine::cases::Shape;
use crate::engine::format::{Format, Output};

pub struct Exercise {
    pub name: &'static str,
    pub title: &'static str,
    /// The question, the input and the output, in Markdown. The limits come from `format`.
    pub statement: &'static str,
    pub format: Format,
    pub output: Output,
    /// An input, and its answer as worked out from the statement.
    pub sample: (&'static str, &'static str),
    /// Shapes beyond the common ones.
    pub own_shapes: &'static [Shape],
    pub naive: Compiled,
    pub fast: Compiled,
}
