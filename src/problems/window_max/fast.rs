use std::collections::VecDeque;

/// The highest reading in each window of `width` neighbours. A deque keeps the window's maximum and its heirs.
///
/// # Limits
///
/// 1 ≤ `width` ≤ n. Any readings will do.
///
/// # Panics
///
/// Perhaps if `width` is 0.
///
/// # Complexity
///
/// O(n) time, since each reading is pushed once and popped at most once. O(`width`) memory besides the answers.
///
/// # Example
///
/// ```
/// use linear_lab::window_max::fast;
///
/// assert_eq!(fast(3, &[4, 9, 6, 2, 1, 5, 5, 3]), [9, 9, 6, 5, 5, 5]);
/// ```
// ANCHOR: fast
pub fn fast(width: usize, readings: &[i64]) -> Vec<i64> {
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
        if deque[0] + width == i {
            deque.pop_front();
        }
        if i + 1 >= width {
            maxima.push(readings[deque[0]]);
        }
        invariant!(are_heirs(width, readings, &deque, i + 1) && deque.back() == Some(&i));
        invariant!(statement(width, &readings[..=i], &maxima));
    }
    maxima
}
// ANCHOR_END: fast
