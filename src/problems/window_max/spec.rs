//! The deque is a line of succession: each reading in it is the maximum once those before it have gone.

use std::collections::VecDeque;

// ANCHOR: statement
/// Each whole window has an answer. It is a reading there, and none there is higher.
pub fn statement(width: usize, readings: &[i64], maxima: &[i64]) -> bool {
    maxima.len() == (readings.len() + 1).saturating_sub(width)
        && (0..maxima.len())
            .all(|first| is_highest(&readings[..first + width], first, maxima[first]))
}

fn is_highest(readings: &[i64], first: usize, highest: i64) -> bool {
    (first..readings.len()).any(|i| readings[i] == highest)
        && (first..readings.len()).all(|i| readings[i] <= highest)
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// What the deque holds after the first k readings.
pub fn are_heirs(width: usize, readings: &[i64], deque: &VecDeque<usize>, k: usize) -> bool {
    let oldest = k.saturating_sub(width);
    // Each heir is in the window, and is higher than every later reading.
    deque.iter().all(|&heir| oldest <= heir && heir < k && is_above_later(&readings[..k], heir))
        // They are in order, and no reading since the previous heir is above any of them.
        && deque.front().is_none_or(|&front| none_above(readings, oldest, front))
        && (0..deque.len()).all(|q| {
            (0..q).all(|p| deque[p] < deque[q] && (p + 1 < q || none_above(readings, deque[p] + 1, deque[q])))
        })
}

fn is_above_later(readings: &[i64], heir: usize) -> bool {
    (heir + 1..readings.len()).all(|i| readings[i] < readings[heir])
}

/// No reading from index `first` up to `peak` is above that one.
pub fn none_above(readings: &[i64], first: usize, peak: usize) -> bool {
    (first..peak).all(|i| readings[i] <= readings[peak])
}
// ANCHOR_END: invariant
