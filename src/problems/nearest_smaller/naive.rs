//! Walks left from each tower until it meets a lower one: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(towers: &[T]) -> Vec<T> {
    let mut ends = Vec::new();
    for k in rounds(1..=towers.len()) {
        let nearest = (1..k).rev().find(|&i| towers[i - 1] < towers[k - 1]);
        ends.push(T::from(nearest.unwrap_or(0) as i64));
    }
    ends
}
// ANCHOR_END: naive
