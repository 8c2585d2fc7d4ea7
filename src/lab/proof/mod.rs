//! Machine proofs: the real fast solution runs on symbols, and z3 checks the induction for every n.

mod behaviour;
mod obligations;
mod preamble;
mod query;
mod solver;
mod symbol;
#[cfg(test)]
mod tests;
mod verdict;
mod witness;

pub use behaviour::Behaviour;
pub use obligations::{Obligation, Subject, obligations};
pub use query::{FieldTerms, Scene};
pub use solver::Solver;
pub use symbol::{Path, Symbol};
pub use verdict::{Expectation, Verdict, check};
pub use witness::Witness;

/// What a person has to tell z3: the statement, and why the fast solution meets it.
///
/// Each text is an SMT-LIB term. It may use `n`, the parameters by name, and each column as a function of a position:
/// `(a i)`. Terms about a state also have its fields by name. An `Option` field `x` comes with `x.found`, and a `List`
/// field `x` is an array whose items are at `x.first` to `x.last`. A product is written `(times x y)`.
pub struct Proof {
    /// Sums over prefixes of the input, which every other text may use.
    pub totals: &'static [Total],
    /// Any `define-fun` commands that make the other texts shorter.
    pub definitions: &'static str,
    /// That `answer` is right for the first `k` elements. Where the answer may be `none`, `found` says that it isn't.
    pub statement: &'static str,
    /// Facts about the input that z3 needs and cannot see without an induction of their own.
    pub lemmas: &'static [Lemma],
    /// Numbers that the invariants may name, and hold for whatever they are: "take any poster". This says what a
    /// `forall` round each invariant would say, and is far easier for z3.
    pub arbitrary: &'static [&'static str],
    /// What holds of the state once `k` elements have been surveyed.
    pub survey: &'static str,
    /// What holds of the state once `k` elements have been taken in.
    pub invariant: &'static str,
    pub inner_loop: Option<InnerLoop>,
}

impl Proof {
    /// The base for a proof that lists only the parts it needs. On its own it proves nothing.
    pub const EMPTY: Self = Self {
        totals: &[],
        definitions: "",
        statement: "false",
        lemmas: &[],
        arbitrary: &[],
        survey: "false",
        invariant: "false",
        inner_loop: None,
    };
}

/// Defines `(name k)`, or `(name k x)`, as the sum of `term` for i from 1 to k.
pub struct Total {
    pub name: &'static str,
    /// The name of the further argument, if there is one.
    pub argument: Option<&'static str>,
    pub term: &'static str,
}

/// A claim about `k`, proved for 0 to n by induction. Later lemmas and all other obligations may use it.
///
/// If any lemma is about `times`, the other obligations know nothing of products beyond what the lemmas say. That
/// keeps z3 away from non-linear arithmetic, where it can wander for ever.
pub struct Lemma {
    pub name: &'static str,
    pub about: &'static str,
    pub claim: &'static str,
}

pub struct InnerLoop {
    /// What holds of the state before each turn of the loop that precedes step `k`.
    pub invariant: &'static str,
    /// The most turns that can still happen, in all, once `k` elements have been taken in.
    pub turns_left: &'static str,
}
