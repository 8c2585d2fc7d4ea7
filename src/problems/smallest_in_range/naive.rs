//! Asks of each box whether any suitable box is smaller: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(boxes: &[T], low: T, high: T) -> T {
    let will_do = |size: T| (low..=high).contains(&size);
    for k in rounds(1..=boxes.len()) {
        let size = boxes[k - 1];
        if will_do(size) && !boxes.iter().any(|&other| will_do(other) && other < size) {
            return size;
        }
    }
    0.into()
}
// ANCHOR_END: naive
