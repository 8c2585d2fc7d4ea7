//! Finds the maximum in one pass, and multiplies in a second: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The greatest level surveyed, and in the second pass the current level times that.
pub struct Amplifier<T> {
    pub maximum: T,
    pub scaled: T,
}

impl<T: Value> Scan<T> for Amplifier<T> {
    type Answer = T;
    const SURVEYS: bool = true;

    fn start(a: &impl Input<T>) -> Self {
        Self { maximum: a.at(1.into()), scaled: 0.into() }
    }

    fn survey(&mut self, a: &impl Input<T>, k: T) {
        self.maximum = self.maximum.max(a.at(k));
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        self.scaled = a.at(k) * self.maximum;
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.scaled
    }
}
// ANCHOR_END: fast

state!(Amplifier { maximum, scaled });
