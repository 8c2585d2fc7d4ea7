//! Copies what an earlier match already tells, and compares only what is new: O(n).

use crate::lab::scan::{Input, List, Scan, Value, state};

// ANCHOR: fast
/// The answers so far, and the furthest match: from `left` to just before `stop`.
pub struct Matches<T: Value> {
    pub z: List<T>,
    pub left: T,
    pub stop: T,
    /// How many letters are known to agree at the first position that has no answer yet.
    pub known: T,
}

impl<T: Value> Scan<T> for Matches<T> {
    type Answer = T;
    const STARTS_WITH: i64 = 1;

    fn start(a: &impl Input<T>) -> Self {
        let mut z = List::new();
        z.push(a.n());
        Self { z, left: 2.into(), stop: 2.into(), known: 0.into() }
    }

    fn must_adjust(&self, a: &impl Input<T>, k: T) -> bool {
        k + self.known <= a.n() && a.at(k + self.known) == a.at(self.known + 1)
    }

    fn adjust(&mut self, _: &impl Input<T>, _: T) {
        self.known += 1;
    }

    fn step(&mut self, _: &impl Input<T>, k: T) {
        self.z.push(self.known);
        if k + self.known > self.stop {
            (self.left, self.stop) = (k, k + self.known);
        }
        // Inside the match, the next position has a twin near the start of the word.
        let next = k + 1;
        self.known = if next < self.stop {
            let (twin, room) = (next - self.left + 1, self.stop - next);
            self.z.at(twin).min(room)
        } else {
            0.into()
        };
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.z.last()
    }
}
// ANCHOR_END: fast

state!(Matches { z, left: Position, stop: Position, known });
