//! Refusals. Reading goes on after one, so that a file's are all reported at once.

use std::fmt;

use itertools::Itertools;
use syn::spanned::Spanned;

use super::inference::Unknown;
use super::{Reader, Result, line_of};
use crate::engine::code::types::Type;

#[derive(Debug, serde::Deserialize, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct Refusal {
    pub line: usize,
    pub reason: String,
}

/// Every line of a file that is refused, in order.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().format("\n"))]
pub struct Refusals(pub Vec<Refusal>);

/// The reason for a refusal that only follows from another, and so is not reported.
pub const FOLLOWS_FROM_ANOTHER: &str = "";

impl From<syn::Error> for Refusal {
    fn from(error: syn::Error) -> Self {
        Self { line: error.span().start().line.max(1), reason: format!("this is not Rust: {error}") }
    }
}

impl Refusals {
    /// Keeps the first that each line has.
    pub(super) fn of(found: Vec<Refusal>) -> Self {
        let reported = found.into_iter().filter(|refusal| refusal.reason != FOLLOWS_FROM_ANOTHER);
        Self(reported.unique_by(|refusal| refusal.line).sorted_by_key(|refusal| refusal.line).collect())
    }
}

pub fn refusal(text: &impl Spanned, reason: impl fmt::Display) -> Refusal {
    Refusal { line: line_of(text), reason: reason.to_string() }
}

pub fn refuse<T>(text: &impl Spanned, reason: impl fmt::Display) -> Result<T> {
    Err(refusal(text, reason))
}

/// Refuses a piece of text by quoting its beginning.
pub fn outside<T>(text: &impl Spanned) -> Result<T> {
    let source = text.span().source_text().unwrap_or_default();
    let quoted = crate::engine::format::text::clip(source.lines().next().unwrap_or_default(), 48);
    refuse(text, format_args!("`{quoted}` is outside the part of Rust that can be proved"))
}

impl Reader<'_> {
    /// Notes a refusal. The tree will be thrown away, so the caller may go on with anything in place of the value.
    pub(super) fn noted<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|refusal| self.refusals.push(refusal)).ok()
    }

    /// Notes a refusal that rests on which type a number has. Only the second reading knows that, and it must not stop
    /// here, because it has to meet the same unknowns as the first.
    pub(super) fn object(&mut self, integer: Unknown, text: &impl Spanned, reason: impl fmt::Display) {
        let a_refused_line_may_settle_it = self.types.is_incomplete && self.types.is_left_open(Type::Integer(integer));
        if self.types.is_settled && !a_refused_line_may_settle_it {
            self.refusals.push(refusal(text, reason));
        }
    }
}
