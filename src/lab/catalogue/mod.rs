//! A problem of the course, in the one form that every tool works with.

mod mistake;
mod problem;
mod proving;
mod solution;
mod stepper;
mod trace;

pub use mistake::Mistake;
pub use problem::{Game, Problem, Subtask};
pub use proving::{Candidate, ProofReport};
pub use solution::{Compiled, Signature, Solution};
pub(crate) use solution::{compiled, solution};
pub use stepper::{Frame, Meaning, Shown, Stepper, Work};
