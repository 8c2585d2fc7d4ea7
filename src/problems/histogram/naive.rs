//! Tries every run of boards, with the tallest poster that fits on it: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(boards: &[T]) -> T {
    let mut largest = T::from(0);
    for left in rounds(1..=boards.len()) {
        let mut lowest = boards[left - 1];
        for (width, &board) in (1_i64..).zip(&boards[left - 1..]) {
            lowest = lowest.min(board);
            largest = largest.max(lowest * width);
        }
    }
    largest
}
// ANCHOR_END: naive
