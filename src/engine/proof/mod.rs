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
mod sifting;
mod solver;
pub(crate) mod terms;
mod unrolling;
mod verdict;
mod vocabulary;
mod witness;

pub use cost::Allowance;
pub use lemmas::Lemma;
pub use obligations::{Obligation, Proof, Subject};
pub use sifting::{FIRST_GUESS, Sifted, Standing, guess_on};
pub use solver::{Printed, Solver};
pub use verdict::Verdict;
pub use witness::Witness;
