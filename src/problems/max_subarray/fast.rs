//! Kadane's algorithm, which extends the run or starts a new one: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The greatest score of a run that ends at the current square, and of any run so far.
pub struct Runs<T> {
    pub ending_here: T,
    pub best: T,
}

impl<T: Value> Scan<T> for Runs<T> {
    type Answer = T;
    const STARTS_WITH: i64 = 1;

    fn start(a: &impl Input<T>) -> Self {
        let points = a.at(1.into());
        Self { ending_here: points, best: points }
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        let points = a.at(k);
        self.ending_here = points.max(self.ending_here + points);
        self.best = self.best.max(self.ending_here);
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.best
    }
}
// ANCHOR_END: fast

state!(Runs { ending_here, best });
