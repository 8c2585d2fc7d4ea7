//! Keeps the window's maximum and its heirs, in a deque: O(n).

use crate::lab::scan::{Input, List, Scan, Value, state};

// ANCHOR: fast
/// The readings in the window that are higher than every later one, oldest first.
pub struct Heirs<T: Value> {
    pub deque: List<T>,
}

impl<T: Value> Scan<T> for Heirs<T> {
    type Answer = T;

    fn start(_: &impl Input<T>) -> Self {
        Self { deque: List::new() }
    }

    fn must_adjust(&self, a: &impl Input<T>, k: T) -> bool {
        !self.deque.is_empty() && a.at(self.deque.last()) <= a.at(k)
    }

    fn adjust(&mut self, _: &impl Input<T>, _: T) {
        self.deque.pop();
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        let [width] = a.parameters();
        self.deque.push(k);
        if self.deque.first() == k - width {
            self.deque.pop_first();
        }
    }

    fn answer(&self, a: &impl Input<T>) -> T {
        a.at(self.deque.first())
    }
}
// ANCHOR_END: fast

state!(Heirs { deque: Position });
