/// The smallest size from `low` to `high`, or 0, by keeping the smallest suitable box once there is one.
///
/// # Limits
///
/// 1 ≤ `low` ≤ `high`, so that 0 is never a size that will do.
///
/// # Complexity
///
/// O(n) time, and O(1) memory.
///
/// # Example
///
/// ```
/// use linear_lab::smallest_in_range::fast;
///
/// assert_eq!(fast(16, 255, &[300, 40, 7, 18]), 18);
/// assert_eq!(fast(16, 255, &[300, 7]), 0);
/// ```
// ANCHOR: fast
pub fn fast(low: i64, high: i64, boxes: &[i64]) -> i64 {
    let mut smallest = None;
    for i in 0..boxes.len() {
        let size = boxes[i];
        let will_do = low <= size && size <= high;
        if will_do && smallest.is_none_or(|so_far| size < so_far) {
            smallest = Some(size);
        }
        invariant!(is_best_choice(low, high, &boxes[..=i], smallest));
    }
    smallest.unwrap_or(0)
}
// ANCHOR_END: fast
