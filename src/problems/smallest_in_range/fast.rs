//! Keeps the smallest suitable box, once there is one: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The smallest box so far that will do, or `None` if none will.
pub struct Choice<T> {
    pub smallest: Option<T>,
}

impl<T: Value> Scan<T> for Choice<T> {
    type Answer = T;

    fn start(_: &impl Input<T>) -> Self {
        Self { smallest: None }
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        let [low, high] = a.parameters();
        let size = a.at(k);
        let will_do = low <= size && size <= high;
        if will_do && self.smallest.is_none_or(|smallest| size < smallest) {
            self.smallest = Some(size);
        }
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.smallest.unwrap_or(0.into())
    }
}
// ANCHOR_END: fast

state!(Choice { smallest });
