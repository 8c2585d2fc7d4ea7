//! Rescans each prefix twice: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(prizes: &[T]) -> Vec<T> {
    rounds(2..=prizes.len()).map(|k| sure_value(&prizes[..k])).collect()
}

/// The host takes a most valuable prize, and the player takes the best of the rest.
fn sure_value<T: Value>(offered: &[T]) -> T {
    let removed = (0..offered.len()).max_by_key(|&i| offered[i]).expect("k ≥ 2");
    let rest = offered[..removed].iter().chain(&offered[removed + 1..]);
    *rest.max().expect("a prize is left")
}
// ANCHOR_END: naive
