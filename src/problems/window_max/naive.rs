/// The highest reading in each window of `width` neighbours, by searching each window in full.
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
/// O(n · `width`) time, which is O(n²) when the window is half the row.
///
/// # Example
///
/// ```
/// use linear_lab::window_max::naive;
///
/// assert_eq!(naive(3, &[4, 9, 6, 2, 1, 5, 5, 3]), [9, 9, 6, 5, 5, 5]);
/// ```
// ANCHOR: naive
pub fn naive(width: usize, readings: &[i64]) -> Vec<i64> {
    let mut maxima = Vec::new();
    for last in width - 1..readings.len() {
        let mut highest = readings[last];
        for &reading in &readings[last + 1 - width..last] {
            highest = highest.max(reading);
        }
        maxima.push(highest);
    }
    maxima
}
// ANCHOR_END: naive
