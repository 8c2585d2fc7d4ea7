//! Looks through every prefix from its beginning: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(scores: &[T]) -> Vec<T> {
    let mut shown = Vec::new();
    for k in rounds(1..=scores.len()) {
        shown.push(*scores[..k].iter().max().expect("someone has played"));
    }
    shown
}
// ANCHOR_END: naive
