//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

use std::collections::VecDeque;

/// A reading leaves the deque one step too late.
pub fn expires_late(width: usize, readings: &[i64]) -> Vec<i64> {
    let mut deque: VecDeque<usize> = VecDeque::new();
    let mut maxima = Vec::new();
    for i in 0..readings.len() {
        while let Some(&back) = deque.back()
            && readings[back] <= readings[i]
        {
            invariant!(are_heirs(width, readings, &deque, i));
            invariant!(none_above(readings, back, i));
            deque.pop_back();
        }
        deque.push_back(i);
        // ANCHOR: expires-late
        if deque[0] + width < i {
            deque.pop_front();
        }
        // ANCHOR_END: expires-late
        if i + 1 >= width {
            maxima.push(readings[deque[0]]);
        }
        invariant!(are_heirs(width, readings, &deque, i + 1) && deque.back() == Some(&i));
        invariant!(statement(width, &readings[..=i], &maxima));
    }
    maxima
}

/// The deque's length is taken for the window's.
pub fn expires_by_length(width: usize, readings: &[i64]) -> Vec<i64> {
    let mut deque: VecDeque<usize> = VecDeque::new();
    let mut maxima = Vec::new();
    for i in 0..readings.len() {
        while let Some(&back) = deque.back()
            && readings[back] <= readings[i]
        {
            invariant!(are_heirs(width, readings, &deque, i));
            invariant!(none_above(readings, back, i));
            deque.pop_back();
        }
        deque.push_back(i);
        // ANCHOR: expires-by-length
        if deque.len() > width {
            deque.pop_front();
        }
        // ANCHOR_END: expires-by-length
        if i + 1 >= width {
            maxima.push(readings[deque[0]]);
        }
        invariant!(are_heirs(width, readings, &deque, i + 1) && deque.back() == Some(&i));
        invariant!(statement(width, &readings[..=i], &maxima));
    }
    maxima
}

/// The front is dropped when an equal reading leaves the window.
pub fn expires_by_value(width: usize, readings: &[i64]) -> Vec<i64> {
    let mut deque: VecDeque<usize> = VecDeque::new();
    let mut maxima = Vec::new();
    for i in 0..readings.len() {
        while let Some(&back) = deque.back()
            && readings[back] <= readings[i]
        {
            invariant!(are_heirs(width, readings, &deque, i));
            invariant!(none_above(readings, back, i));
            deque.pop_back();
        }
        // ANCHOR: expires-by-value
        if i >= width && !deque.is_empty() && readings[deque[0]] == readings[i - width] {
            deque.pop_front();
        }
        deque.push_back(i);
        // ANCHOR_END: expires-by-value
        if i + 1 >= width {
            maxima.push(readings[deque[0]]);
        }
        invariant!(are_heirs(width, readings, &deque, i + 1) && deque.back() == Some(&i));
        invariant!(statement(width, &readings[..=i], &maxima));
    }
    maxima
}
