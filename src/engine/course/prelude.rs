//! The names that entries are written with.

pub use super::entry::Entry;
pub(super) use super::entry::{entry, exercise, mistake, solution, text};
pub(super) use super::words;
pub use crate::engine::cases::{Draw, SHORT_RANGES, Shape};
pub use crate::engine::catalogue::{Compiled, Frame, Game, Prediction, Signature, Solution, Way};
pub use crate::engine::code::Move;
pub use crate::engine::format::Case;

pub const BILLION: i64 = 1_000_000_000;
