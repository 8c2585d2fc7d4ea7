/// The smallest size from `low` to `high`, or 0, by asking of each box whether a suitable one is smaller.
///
/// # Limits
///
/// 1 ≤ `low` ≤ `high`, so that 0 is never a size that will do.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::smallest_in_range::naive;
///
/// assert_eq!(naive(16, 255, &[300, 40, 7, 18]), 18);
/// assert_eq!(naive(16, 255, &[300, 7]), 0);
/// ```
// ANCHOR: naive
pub fn naive(low: i64, high: i64, boxes: &[i64]) -> i64 {
    for &size in boxes {
        if low <= size && size <= high {
            let mut is_undercut = false;
            for &other in boxes {
                if low <= other && other < size {
                    is_undercut = true;
                    break;
                }
            }
            if !is_undercut {
                return size;
            }
        }
    }
    0
}
// ANCHOR_END: naive
