//! Compares each score with the record alone: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The highest score so far.
pub struct Record<T> {
    pub best: T,
}

impl<T: Value> Scan<T> for Record<T> {
    type Answer = T;
    const STARTS_WITH: i64 = 1;

    fn start(a: &impl Input<T>) -> Self {
        Self { best: a.at(1.into()) }
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        self.best = self.best.max(a.at(k));
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.best
    }
}
// ANCHOR_END: fast

state!(Record { best });
