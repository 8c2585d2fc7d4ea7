//! Measures each board's poster at the moment that the board leaves the stack: O(n).

use crate::lab::scan::{Input, List, Scan, Value, state};

// ANCHOR: fast
/// The boards whose posters may still grow, lowest first, and the best area measured.
pub struct OpenPosters<T: Value> {
    pub stack: List<T>,
    pub best: T,
}

impl<T: Value> Scan<T> for OpenPosters<T> {
    type Answer = T;
    /// The end of the fence, at k = n + 1, stops every poster that is still open.
    const CLOSING_STEPS: i64 = 1;

    fn start(_: &impl Input<T>) -> Self {
        Self { stack: List::new(), best: 0.into() }
    }

    fn must_adjust(&self, a: &impl Input<T>, k: T) -> bool {
        !self.stack.is_empty() && (k > a.n() || a.at(self.stack.last()) >= a.at(k))
    }

    fn adjust(&mut self, a: &impl Input<T>, k: T) {
        let height = a.at(self.stack.pop());
        let wall = if self.stack.is_empty() { 0.into() } else { self.stack.last() };
        self.best = self.best.max(height * (k - wall - 1));
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        if k <= a.n() {
            self.stack.push(k);
        }
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.best
    }
}
// ANCHOR_END: fast

state!(OpenPosters { stack: Position, best });
