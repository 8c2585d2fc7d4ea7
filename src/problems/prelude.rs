//! The names that a problem's `entry.rs` is written with.

pub use crate::lab::cases::{Draw, Shape};
pub use crate::lab::catalogue::Meaning::{Amount, Position};
pub use crate::lab::catalogue::{Frame, Game, Mistake, Problem, Stepper, Subtask};
pub(crate) use crate::lab::catalogue::{compiled, solution};
pub use crate::lab::code::Move;
pub use crate::lab::format::{Bound, Case, Elements, Format, Limit, Output};
pub use crate::lab::proof::Lemma;
