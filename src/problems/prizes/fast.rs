//! Carries the top two along the row: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The two most valuable prizes so far. Equal prizes count separately.
pub struct TopTwo<T> {
    pub best: T,
    pub second: T,
}

impl<T: Value> Scan<T> for TopTwo<T> {
    type Answer = T;
    const STARTS_WITH: i64 = 2;

    fn start(a: &impl Input<T>) -> Self {
        let (one, other) = (a.at(1.into()), a.at(2.into()));
        Self { best: one.max(other), second: one.min(other) }
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        let prize = a.at(k);
        if prize > self.best {
            self.second = self.best;
            self.best = prize;
        } else if prize > self.second {
            self.second = prize;
        }
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.second
    }
}
// ANCHOR_END: fast

state!(TopTwo { best, second });
