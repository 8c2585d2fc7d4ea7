//! A slow solution that follows the statement, with its type erased.

use super::Answer;
use crate::lab::format::Case;
use crate::lab::scan::counted::{self, Concrete, Counted, Round};

/// Connects a `naive.rs` to a [`Case`].
pub trait Naive {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T>;
}

/// A vector or an array of answers, each a `T` or an `Option<T>`.
pub trait Answers<T>: IntoIterator<Item: Into<Option<T>>> {}

impl<T, List: IntoIterator<Item: Into<Option<T>>>> Answers<T> for List {}

pub struct Reference {
    run: fn(&Case) -> Vec<Answer>,
    run_counted: fn(&Case) -> Vec<Answer>,
}

impl Reference {
    pub const fn of<N: Naive>() -> Self {
        Self { run: run::<i64, N>, run_counted: run::<Counted, N> }
    }

    pub(super) fn answers(&self, case: &Case) -> Vec<Answer> {
        (self.run)(case)
    }

    pub(super) fn operations(&self, case: &Case) -> u64 {
        counted::count(|| drop((self.run_counted)(case)))
    }

    /// The work of each turn of the outer loop.
    pub fn rounds(&self, case: &Case) -> Vec<Round> {
        counted::record(|| drop((self.run_counted)(case)))
    }
}

fn run<T: Concrete, N: Naive>(case: &Case) -> Vec<Answer> {
    N::solve::<T>(case).into_iter().map(|answer| answer.into().map(T::into)).collect()
}
