//! Machine proofs: a function's tree becomes claims, and z3 checks each of them for every input.

mod cost;
mod formulas;
mod input;
mod lemmas;
mod loops;
mod obligations;
mod paths;
mod query;
mod sharing;
mod solver;
pub(crate) mod terms;
mod unrolling;
mod verdict;
mod vocabulary;
mod witness;

pub use cost::PER_TURN;
pub use lemmas::Lemma;
pub use obligations::{Obligation, Proof, Subject};
pub use solver::{Printed, Solver};
pub use verdict::Verdict;
pub use witness::Witness;
