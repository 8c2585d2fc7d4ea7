/// The area of the largest poster on the fence, by trying every run of boards with the tallest poster that fits on it.
///
/// # Limits
///
/// Each height is from 0 to 10⁹.
///
/// # Panics
///
/// In a debug build, if an area overflows.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::histogram::naive;
///
/// assert_eq!(naive(&[2, 6, 4, 5, 1, 3]), 12);
/// ```
// ANCHOR: naive
pub fn naive(boards: &[i64]) -> i64 {
    let mut largest = 0;
    for left in 0..boards.len() {
        let mut lowest = boards[left];
        for (further, &board) in boards[left..].iter().enumerate() {
            lowest = lowest.min(board);
            largest = largest.max(lowest * (further + 1) as i64);
        }
    }
    largest
}
// ANCHOR_END: naive
