//! Adds up every run, and keeps the longest that fits: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(songs: &[T], budget: T) -> usize {
    let mut best = 0;
    for last in rounds(1..=songs.len()) {
        let mut sum = T::from(0);
        for first in (1..=last).rev() {
            sum += songs[first - 1];
            if sum <= budget {
                best = best.max(last - first + 1);
            }
        }
    }
    best
}
// ANCHOR_END: naive
