//! Adds up every run: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(squares: &[T]) -> T {
    let mut best = squares[0];
    for last in rounds(1..=squares.len()) {
        let mut sum = T::from(0);
        for first in (1..=last).rev() {
            sum += squares[first - 1];
            best = best.max(sum);
        }
    }
    best
}
// ANCHOR_END: naive
