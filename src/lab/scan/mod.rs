//! What every fast solution is made of: a state, a step and an answer, and the one driver that runs them.

pub mod counted;
mod list;
mod state;
mod value;

use std::fmt;

pub use list::{Cells, List};
pub(crate) use state::state;
pub use state::{Field, Meaning, Part, Slot, State, Supply};
pub(crate) use value::operators;
pub use value::{Arithmetic, Value};

/// The input as a fast solution sees it. Positions run from 1 to n, as they do in the statements and the proofs.
pub trait Input<T: Value> {
    /// The number of elements.
    fn n(&self) -> T;

    /// The numbers that follow n on the first line.
    fn parameters<const N: usize>(&self) -> [T; N];

    /// The element at `position`, when an element is several numbers.
    fn row<const N: usize>(&self, position: T) -> [T; N];

    /// The element at `position`.
    #[inline]
    fn at(&self, position: T) -> T {
        let [element] = self.row(position);
        element
    }
}

// ANCHOR: scan
/// A state that takes in the elements one by one, and knows the answer for those that it has seen.
///
/// # Laws
///
/// The state has an invariant, a fact about the first k elements. `start` establishes it, `step` carries it from
/// k − 1 to k, and it implies that `answer` is right. No method may depend on which type `T` is.
pub trait Scan<T: Value>: State<T> {
    /// `T`, or `Option<T>` where the statement allows `none`.
    type Answer: Into<Option<T>>;

    /// How many elements `start` takes in by itself.
    const STARTS_WITH: i64 = 0;

    /// Whether `survey` goes over the whole input before the first step.
    const SURVEYS: bool = false;

    /// How many steps follow the last element, to finish work that is still pending.
    const CLOSING_STEPS: i64 = 0;

    /// The state after the first [`Self::STARTS_WITH`] elements.
    fn start(a: &impl Input<T>) -> Self;

    /// Takes in element k on the first of two passes.
    fn survey(&mut self, _a: &impl Input<T>, _k: T) {}

    /// The condition of an inner loop that runs before step k.
    fn must_adjust(&self, _a: &impl Input<T>, _k: T) -> bool {
        false
    }

    /// The body of that inner loop.
    fn adjust(&mut self, _a: &impl Input<T>, _k: T) {}

    /// Takes in element k.
    fn step(&mut self, a: &impl Input<T>, k: T);

    /// The answer for the elements taken in so far.
    fn answer(&self, a: &impl Input<T>) -> Self::Answer;
}
// ANCHOR_END: scan

/// Which method of a [`Scan`] has just run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Start,
    Survey,
    Adjust,
    Step,
}

impl Move {
    /// Whether the invariant holds after this move, so that an answer may be read off.
    pub fn settles(self) -> bool {
        matches!(self, Self::Start | Self::Step)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Runs a scan over n elements, and shows `visit` the state after every move.
#[inline(always)]
// ANCHOR: driver
pub fn drive<T: Value, S: Scan<T>>(a: &impl Input<T>, n: i64, mut visit: impl FnMut(Move, i64, &S)) {
    const { assert!(!S::SURVEYS || S::STARTS_WITH == 0, "nothing is taken in before a survey") };
    let mut state = S::start(a);
    visit(Move::Start, S::STARTS_WITH, &state);
    if S::SURVEYS {
        for k in 1..=n {
            state.survey(a, k.into());
            visit(Move::Survey, k, &state);
        }
    }
    for k in S::STARTS_WITH + 1..=n + S::CLOSING_STEPS {
        while state.must_adjust(a, k.into()) {
            state.adjust(a, k.into());
            visit(Move::Adjust, k, &state);
        }
        state.step(a, k.into());
        visit(Move::Step, k, &state);
    }
}
// ANCHOR_END: driver
