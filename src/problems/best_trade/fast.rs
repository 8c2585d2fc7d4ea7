//! Carries the lowest price along, and tries selling on each day: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The lowest price so far, and the greatest profit so far.
pub struct Trader<T> {
    pub cheapest: T,
    pub best: T,
}

impl<T: Value> Scan<T> for Trader<T> {
    type Answer = T;
    const STARTS_WITH: i64 = 1;

    fn start(a: &impl Input<T>) -> Self {
        Self { cheapest: a.at(1.into()), best: 0.into() }
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        let price = a.at(k);
        self.best = self.best.max(price - self.cheapest);
        self.cheapest = self.cheapest.min(price);
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.best
    }
}
// ANCHOR_END: fast

state!(Trader { cheapest, best });
