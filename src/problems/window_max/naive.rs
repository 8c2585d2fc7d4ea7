//! Searches each window in full: O(n · width), which is O(n²) when the window is half the row.

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(readings: &[T], width: usize) -> Vec<T> {
    let highest = |window: &[T]| *window.iter().max().expect("a window is not empty");
    rounds(width..=readings.len()).map(|k| highest(&readings[k - width..k])).collect()
}
// ANCHOR_END: naive
