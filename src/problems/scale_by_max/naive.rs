//! Finds the maximum afresh for each element: O(n²).

use std::hint::black_box;

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(levels: &[T]) -> Vec<T> {
    let mut played = Vec::new();
    for k in rounds(1..=levels.len()) {
        // `black_box` stops the optimiser from moving the search out of the loop for us.
        let maximum = *black_box(levels).iter().max().expect("there is a sample");
        played.push(levels[k - 1] * maximum);
    }
    played
}
// ANCHOR_END: naive
