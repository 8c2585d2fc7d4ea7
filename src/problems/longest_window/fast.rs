//! Two pointers: each song enters the window at most once and leaves it at most once: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The window is the longest run that ends at the current song and fits.
/// It starts at `left` and lasts `sum` seconds. The longest so far had `best` songs.
pub struct Window<T> {
    pub left: T,
    pub sum: T,
    pub best: T,
}

impl<T: Value> Scan<T> for Window<T> {
    type Answer = T;

    fn start(_: &impl Input<T>) -> Self {
        Self { left: 1.into(), sum: 0.into(), best: 0.into() }
    }

    fn must_adjust(&self, a: &impl Input<T>, k: T) -> bool {
        let [budget] = a.parameters();
        self.left < k && self.sum + a.at(k) > budget
    }

    fn adjust(&mut self, a: &impl Input<T>, _: T) {
        self.sum -= a.at(self.left);
        self.left += 1;
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        let [budget] = a.parameters();
        if a.at(k) <= budget {
            self.sum += a.at(k);
            self.best = self.best.max(k - self.left + 1);
        } else {
            self.left = k + 1; // Song k is too long even alone.
        }
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.best
    }
}
// ANCHOR_END: fast

state!(Window { left: Position, sum, best });
