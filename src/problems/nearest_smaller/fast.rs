//! Keeps only the towers that can still be an answer, on a stack: O(n).

use crate::lab::scan::{Input, List, Scan, Value, state};

// ANCHOR: fast
/// The latest tower is on top of the stack, and each tower lies on its nearest lower one.
pub struct Skyline<T: Value> {
    pub stack: List<T>,
    /// The answer for the latest tower.
    pub nearest: T,
}

impl<T: Value> Scan<T> for Skyline<T> {
    type Answer = T;

    fn start(_: &impl Input<T>) -> Self {
        Self { stack: List::new(), nearest: 0.into() }
    }

    fn must_adjust(&self, a: &impl Input<T>, k: T) -> bool {
        !self.stack.is_empty() && a.at(self.stack.last()) >= a.at(k)
    }

    fn adjust(&mut self, _: &impl Input<T>, _: T) {
        self.stack.pop();
    }

    fn step(&mut self, _: &impl Input<T>, k: T) {
        self.nearest = if self.stack.is_empty() { 0.into() } else { self.stack.last() };
        self.stack.push(k);
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.nearest
    }
}
// ANCHOR_END: fast

state!(Skyline { stack: Position, nearest: Position });
