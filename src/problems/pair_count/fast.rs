/// How many pairs of loads weigh at most `limit` together, by two pointers that meet.
///
/// # Limits
///
/// The loads never decrease, and each is from −10⁹ to 10⁹.
///
/// # Panics
///
/// If `loads` is empty. In a debug build, also if a sum overflows.
///
/// # Complexity
///
/// O(n) time, since each turn brings the pointers one place closer. O(1) memory.
///
/// # Example
///
/// ```
/// use linear_lab::pair_count::fast;
///
/// assert_eq!(fast(6, &[-1, 2, 4, 5]), 4);
/// ```
// ANCHOR: fast
pub fn fast(limit: i64, loads: &[i64]) -> u64 {
    let (mut left, mut right) = (0, loads.len() - 1);
    let mut pairs = 0;
    while left < right {
        if loads[left] + loads[right] <= limit {
            pairs += (right - left) as u64;
            left += 1;
        } else {
            right -= 1;
        }
        invariant!(are_counted(limit, loads, left, right, pairs));
    }
    pairs
}
// ANCHOR_END: fast
